package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A SizeField is the size of the key or the lock, between buttons for one less and one more.
type SizeField struct {
	app.Compo
	Frame  Frame
	Editor *editor.Editor
	Side   puzzle.Side
}

func (s *SizeField) Render() app.UI {
	f, size := s.Frame, s.size()
	step := func(name, sign string, label locale.Text, by int, change editor.Change) app.UI {
		return EnabledIf(puzzle.ValidSize(size+by),
			SignButton(f, string(s.Side)+"-"+name, sign, locale.OnGrid(s.Side, label),
				func() { s.Editor.Apply(s.Side, change) }).Class("quiet"))
	}
	return app.Div().Class("stepper").Body(
		step("shrink", "−", locale.Smaller, -1, editor.Shrink),
		app.Input().ID(string(s.Side)+"-size").Type("number").Attr("inputmode", "numeric").Min(1).Max(solver.MaxSize).
			Value(size).DataSet("size", size).Aria("label", f.Say(locale.OnGrid(s.Side, locale.Size))).
			OnChange(f.On(s.resize)).OnKeyDown(f.On(s.keyDown)).OnFocus(Quietly(selectAll)),
		app.Label().For(string(s.Side)+"-size").Aria("hidden", true).Text("×"+strconv.Itoa(size)),
		step("grow", "+", locale.Larger, +1, editor.Grow),
	)
}

// selectAll lets the next digit replace the size, and not join it.
func selectAll(e app.Event) { e.Get("target").Call("select") }

func (s *SizeField) size() int { return s.Editor.Grid(s.Side).Size() }

func (s *SizeField) resize(e app.Event) {
	field := e.Get("target")
	if size, err := strconv.Atoi(field.Get("value").String()); err == nil && puzzle.ValidSize(size) {
		s.Editor.Apply(s.Side, editor.Resize(size))
	} else {
		s.Frame.Notify(locale.BadSize)
	}
	field.Set("value", s.size())
}

// keyDown sends Undo and Redo to the editor. The browser's own undo would bring back an earlier
// size without its cells. A number that is still being typed is dropped.
func (s *SizeField) keyDown(e app.Event) {
	field, keys := e.Get("target"), UndoKeys(s.Editor)
	if _, isUndo := keys.Find(browser.KeyOf(e)); !isUndo {
		return
	}
	e.PreventDefault()
	if !isBeingTyped(field) {
		keys.Handle(e)
	}
	field.Set("value", s.size())
}

func isBeingTyped(field app.Value) bool {
	return field.Call("matches", "input[data-size]").Bool() &&
		field.Get("value").String() != field.Get("dataset").Get("size").String()
}

// KeepsPaste reports whether pasted text belongs to the field that has the focus.
// A size takes only a number. For anything else, which may be a puzzle, it drops what was being typed.
func KeepsPaste(e app.Event, text string) bool {
	_, err := strconv.Atoi(strings.TrimSpace(text))
	if browser.Within(e, "input[data-size]") && (err != nil || len(text) > 3) {
		field := e.Get("target")
		field.Set("value", field.Get("dataset").Get("size"))
		field.Call("blur")
		return false
	}
	return browser.InTextField(e)
}

// confirmTypedSize applies a size that was typed without Enter, and reports
// whether there was one. The press that does so must not draw: the user aimed it
// at a grid that is about to change.
func confirmTypedSize() bool {
	field := browser.Document().Get("activeElement")
	typed := field.Truthy() && isBeingTyped(field)
	if typed {
		field.Call("blur")
	}
	return typed
}
