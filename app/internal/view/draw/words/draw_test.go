package words

import "testing"

func TestWaysCountFromOne(t *testing.T) {
	if got, want := Way(0, 64516), (Text{"Way 1 of 64,516", "맞는 배치 1/64,516"}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
