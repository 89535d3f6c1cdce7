package dialog

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/dialog/snippet"
	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// webEditor is the index after snippet.Formats. It stands for the three input
// boxes of the contest's web editor.
var webEditor = len(snippet.Formats)

// Code writes cases as code. A page has one, so the chosen format holds everywhere.
type Code struct {
	frame  ui.Frame
	format int // an index into snippet.Formats, or webEditor
}

// NewCode returns a Code that starts with the first format.
func NewCode(f ui.Frame) *Code { return &Code{frame: f} }

// UseLanguage chooses the format for a kit's language, or else the web editor's.
func (c *Code) UseLanguage(language diagnose.Language) {
	if i := slices.IndexFunc(snippet.Formats, func(f snippet.Format) bool { return f.ID == string(language) }); i >= 0 {
		c.choose(i)
	} else {
		c.choose(webEditor)
	}
}

func (c *Code) choose(format int) {
	c.format = format
	ui.ClearCopyStatus(c.frame)
}

// Open shows the Copy as code dialog.
func (c *Code) Open(p solver.Puzzle) {
	c.frame.OpenDialog(locale.CopyAsCode, func() app.UI {
		return app.Div().Class("stack").Body(c.FormatButtons("format"), c.Case("code", p))
	})
}

// OpenSet is Open for a whole set. The web editor takes one case at a time.
func (c *Code) OpenSet(s set.Set) {
	c.frame.OpenDialog(locale.CopyAsCode, func() app.UI {
		parts := []app.UI{c.FormatButtons("format")}
		if c.format != webEditor {
			return app.Div().Class("stack").
				Body(append(parts, ui.CopyBlock(c.frame, "code-text", snippet.Formats[c.format].WriteSet(s)))...)
		}
		for i, p := range s.Puzzles {
			parts = append(parts, app.H3().Text(i+1), c.Case("code-"+strconv.Itoa(i+1), p))
		}
		return app.Div().Class("stack").Body(parts...)
	})
}

// FormatButtons returns a button for each format. Their ids start with id.
func (c *Code) FormatButtons(id string) app.UI {
	var buttons []app.UI
	for i := range webEditor + 1 {
		name := words.ContestSite
		if i != webEditor {
			name = locale.Literal(snippet.Formats[i].Name)
		}
		buttons = append(buttons, ui.Button(c.frame, id+"-"+strconv.Itoa(i), name, func() { c.choose(i) }).
			Aria("pressed", i == c.format))
	}
	return ui.ButtonGroup(c.frame, locale.Language, buttons...)
}

// Case shows a case in the chosen format, ready to copy.
func (c *Code) Case(id string, p solver.Puzzle) app.UI {
	if c.format != webEditor {
		return ui.CopyBlock(c.frame, id+"-text", snippet.Formats[c.format].Write(p))
	}
	var fields []app.UI
	for _, field := range snippet.Fields(p) {
		fields = append(fields, ui.CopyField(c.frame, id+"-"+field.Name, locale.Literal(field.Name), field.Text))
	}
	return app.Section().Body(fields...)
}
