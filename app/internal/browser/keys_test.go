package browser

import "testing"

func TestKeyName(t *testing.T) {
	for _, test := range []struct {
		typed, code string
		shift       bool
		want        string
	}{
		{"r", "KeyR", false, "r"},
		{"R", "KeyR", true, "r"},
		{"ㄱ", "KeyR", false, "r"},
		{"Process", "KeyZ", false, "z"},
		{"Process", "Slash", true, "?"},
		{"Process", "Space", false, " "},
		{"Process", "ArrowUp", false, "ArrowUp"},
		{"z", "KeyY", false, "z"}, // a German keyboard
		{"Delete", "Delete", false, "Delete"},
	} {
		if got := keyName(test.typed, test.code, test.shift); got != test.want {
			t.Errorf("%+v is named %q", test, got)
		}
	}
}
