package words

import (
	"testing"
	"time"
)

func TestAgesRoundDown(t *testing.T) {
	if got, want := Ago(90*time.Minute), (Text{"1 hour ago", "1시간 전"}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
