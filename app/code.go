package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/snippet"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// fieldsFormat follows snippet.Formats: it is the boxes of the contest's web editor.
var fieldsFormat = len(snippet.Formats)

// formatFor returns the format that suits those who use a kit.
func formatFor(kit diagnose.Language) int {
	name := locale.KitName(kit).In(locale.English)
	if i := slices.IndexFunc(snippet.Formats, func(f snippet.Format) bool { return f.Name == name }); i >= 0 {
		return i
	}
	return fieldsFormat
}

func (s *session) openCode(p solver.Puzzle) {
	s.openDialog(locale.CopyAsCode, func() app.UI {
		return app.Div().Class("stack").Body(s.formatButtons("format"), s.caseAsCode("code", p))
	})
}

func (s *session) formatButtons(id string) app.UI {
	var buttons []app.UI
	for i := range fieldsFormat + 1 {
		name := locale.ContestSite
		if i < fieldsFormat {
			name = locale.Literal(snippet.Formats[i].Name)
		}
		choose := func() { s.codeFormat, s.copied = i, copyResult{} }
		buttons = append(buttons, s.button(id+"-"+strconv.Itoa(i), name, choose).Aria("pressed", i == s.codeFormat))
	}
	return app.Div().Class("buttons").Role("group").Aria("label", s.say(locale.Language)).Body(buttons...)
}

// caseAsCode shows a case in the chosen format, ready to copy.
func (s *session) caseAsCode(id string, p solver.Puzzle) app.UI {
	if s.codeFormat < fieldsFormat {
		return s.copyBlock(id+"-text", snippet.Formats[s.codeFormat].Write(p))
	}
	var fields []app.UI
	for _, field := range snippet.Fields(p) {
		fields = append(fields, s.copyField(id+"-"+field.Name, locale.Literal(field.Name), field.Text))
	}
	return app.Section().Body(fields...)
}
