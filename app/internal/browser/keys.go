package browser

import (
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Key is a key press.
type Key struct {
	Name  string // such as "r", "?", " ", "ArrowUp", or "Ctrl+z" for Ctrl or ⌘
	Shift bool
}

// Composing reports whether a key press belongs to an input method. Safari ends the
// composition before the Enter that confirms it, and marks that only with the key code 229.
func Composing(e app.Event) bool {
	code := e.Get("keyCode")
	return e.Get("isComposing").Truthy() || code.Truthy() && code.Int() == 229
}

// KeyOf reads a keyboard event. Presses with Alt belong to the browser, and
// have no name.
func KeyOf(e app.Event) Key {
	held := func(modifier string) bool { return e.Get(modifier).Truthy() }
	key := Key{Shift: held("shiftKey")}
	// AltGr, which some layouts need for [ and ], may come as Ctrl+Alt.
	altGraph := held("altKey") && held("ctrlKey")
	if held("altKey") && !altGraph {
		return key
	}
	key.Name = keyName(e.Get("key").String(), e.Get("code").String(), key.Shift)
	if held("metaKey") || held("ctrlKey") && !altGraph {
		key.Name = "Ctrl+" + key.Name
	}
	return key
}

// usLayout gives the characters of the keys that have a shortcut, without and with Shift.
var usLayout = map[string][2]string{
	"Space": {" ", " "}, "Slash": {"/", "?"}, "Minus": {"-", "_"}, "Equal": {"=", "+"},
	"BracketLeft": {"[", "{"}, "BracketRight": {"]", "}"},
}

// keyName names a key by the character that it types. With a Korean input method
// that is a Hangul letter or "Process", so the key's physical code is used instead.
func keyName(typed, code string, shift bool) string {
	foreign := typed == "Process" || typed == "Unidentified" || utf8.RuneCountInString(typed) != len(typed)
	if !foreign {
		if len(typed) == 1 {
			return strings.ToLower(typed)
		}
		return typed
	}
	if letter, ok := strings.CutPrefix(code, "Key"); ok {
		return strings.ToLower(letter)
	}
	if signs, ok := usLayout[code]; ok && shift {
		return signs[1]
	} else if ok {
		return signs[0]
	}
	return code
}

// Arrow returns the direction of an arrow key, or zeros for any other key.
func (k Key) Arrow() (down, right int) {
	switch k.Name {
	case "ArrowUp":
		down = -1
	case "ArrowDown":
		down = 1
	case "ArrowLeft":
		right = -1
	case "ArrowRight":
		right = 1
	}
	return down, right
}

// Within reports whether an event happened in an element that matches selector.
func Within(e app.Event, selector string) bool {
	target := e.Get("target")
	return target.Get("closest").Truthy() && target.Call("closest", selector).Truthy()
}

// InTextField reports whether an event belongs to a field that takes text.
func InTextField(e app.Event) bool {
	return Within(e, "textarea, input:not([type=range], [type=checkbox], [type=radio])")
}

// Modified reports whether a click came with a key that asks for a new tab or window.
func Modified(e app.Event) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("shiftKey").Truthy()
}
