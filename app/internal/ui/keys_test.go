package ui

import (
	"testing"

	"example.com/lockkey/app/internal/browser"
)

func TestFindMatchesAKeyAsHelpWritesIt(t *testing.T) {
	var keymap Keymap
	for _, keys := range []string{"Ctrl+Z", "Ctrl+Y Ctrl+Shift+Z", "R", "?", Arrows, "Space Enter", "+", "−", "Delete"} {
		keymap.Shortcuts = append(keymap.Shortcuts, Shortcut{Keys: keys, Do: Just(func() {})})
	}
	keymap.Shortcuts = append(keymap.Shortcuts, Shortcut{Keys: "Tab"})
	for key, want := range map[browser.Key]string{
		{Name: "Ctrl+z"}:               "Ctrl+Z",
		{Name: "Ctrl+z", Shift: true}:  "Ctrl+Y Ctrl+Shift+Z",
		{Name: "r"}:                    "R",
		{Name: "?", Shift: true}:       "?",
		{Name: "ArrowUp", Shift: true}: Arrows,
		{Name: " "}:                    "Space Enter",
		{Name: "="}:                    "+",
		{Name: "-"}:                    "−",
		{Name: "Backspace"}:            "Delete",
		{Name: "Ctrl+r"}:               "",
		{Name: "Tab"}:                  "", // listed, but left to the browser
		{}:                             "",
	} {
		if got, _ := keymap.Find(key); got.Keys != want {
			t.Errorf("%+v finds %q; want %q", key, got.Keys, want)
		}
	}
}
