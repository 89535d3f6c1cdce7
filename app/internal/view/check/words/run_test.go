package words

import (
	"testing"

	"example.com/lockkey/app/internal/locale"
)

func TestOlderCodeIsNamedByALineOfItsOwn(t *testing.T) {
	got := CodeSummary("def solution(key, lock):\n    return True\n", "def solution(key, lock):\n    return False")
	if want := "return True… (2 lines)"; got.In(locale.English) != want {
		t.Errorf("got %q; want %q", got.In(locale.English), want)
	}
}
