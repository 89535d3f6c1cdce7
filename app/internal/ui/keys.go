package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Keymap lists the shortcuts that work in one place. The same table handles
// the keys and makes the Help dialog, so the two cannot disagree.
type Keymap struct {
	Where     locale.Text
	Shortcuts []Shortcut
	// NeedsFocus marks the keys of a board, which handles them itself while it
	// has the focus. A view lists such a keymap only for Help.
	NeedsFocus bool
	// Off leaves the keys to the browser for now. Help still lists them.
	Off bool
}

// A Shortcut is an action with its keys and its label.
type Shortcut struct {
	Keys  string // as Help shows them, with spaces between: "Ctrl+Y Ctrl+Shift+Z"
	Label locale.Text
	Do    func(browser.Key) // nil for a key that the browser handles
	// Except is a CSS selector for the elements that need these keys themselves.
	Except string
}

// Arrows are the four arrow keys. [browser.Key.Arrow] gives the direction.
const Arrows = "← ↑ ↓ →"

// Just adapts an action that does not ask which of its keys was pressed.
func Just(act func()) func(browser.Key) { return func(browser.Key) { act() } }

// Handle runs the shortcut for a keydown event, and reports whether there was one.
func (m Keymap) Handle(e app.Event) bool {
	key := browser.KeyOf(e)
	shortcut, found := m.Find(key)
	if m.Off || !found || shortcut.Except != "" && browser.Within(e, shortcut.Except) {
		return false
	}
	e.PreventDefault()
	shortcut.Do(key)
	return true
}

// Find returns the shortcut for a key. Shift is ignored unless a shortcut names
// it, since "?" and "+" need it on most keyboards.
func (m Keymap) Find(key browser.Key) (Shortcut, bool) {
	for _, label := range []string{keyLabel(key.Name, key.Shift), keyLabel(key.Name, false)} {
		for _, shortcut := range m.Shortcuts {
			if shortcut.Do != nil && slices.Contains(strings.Fields(shortcut.Keys), label) {
				return shortcut, true
			}
		}
	}
	return Shortcut{}, false
}

// keyLabels gives the keys that Help writes differently from the browser. "="
// shares its key with "+", and a Mac's Delete key sends Backspace.
var keyLabels = map[string]string{
	"ArrowLeft": "←", "ArrowUp": "↑", "ArrowDown": "↓", "ArrowRight": "→",
	" ": "Space", "-": "−", "=": "+", "Backspace": "Delete", "Escape": "Esc",
}

func keyLabel(name string, shift bool) string {
	modifiers := ""
	name, control := strings.CutPrefix(name, "Ctrl+")
	if control {
		modifiers += "Ctrl+"
	}
	if shift {
		modifiers += "Shift+"
	}
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	return modifiers + cmp.Or(keyLabels[name], name)
}

// PlacementKeys are the shortcuts that move and turn the key from at.
func PlacementKeys(at solver.Placement, place func(solver.Placement)) []Shortcut {
	return []Shortcut{
		{Keys: Arrows, Label: locale.MoveKey, Do: func(key browser.Key) {
			down, right := key.Arrow()
			place(puzzle.Moved(at, down, right))
		}},
		{Keys: "R", Label: locale.TurnKey, Do: Just(func() { place(puzzle.Turned(at)) })},
	}
}
