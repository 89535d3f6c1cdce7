package check

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
)

// A pointer is a line that the user has asked to see. It holds until they edit the code or use the watch.
type pointer struct {
	line   int
	source string
}

func (v *View) pointAt(line int) { v.pointer = pointer{line, v.code.Text()} }

// markedLine returns the line to mark in the code box, or 0.
func (v *View) markedLine() int {
	if v.pointer.line > 0 && v.pointer.source == v.code.Text() {
		return v.pointer.line
	}
	if w := v.watched(); w != nil && v.recording.source == v.code.Text() {
		return w.Line()
	}
	if v.run == nil || v.edited() {
		return 0
	}
	return v.run.progress.Problem.Line
}

// goToLine marks a line of the code, and puts the cursor at its end.
func (v *View) goToLine(line int) {
	v.pointAt(line)
	browser.With(sourceID, func(element app.Value) {
		lines := strings.Split(element.Get("value").String(), "\n")
		browser.TextArea{Element: element}.Select(strings.Join(lines[:min(line, len(lines))], "\n"), "")
		element.Call("focus")
		scrollToLine(line)
	})
}
