package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/snippet"
	"example.com/lockkey/solver"
)

// fieldsFormat follows snippet.Formats: it is the boxes of the contest's web editor.
var fieldsFormat = len(snippet.Formats)

func (s *session) openCode() {
	p := s.editor.Puzzle()
	s.openDialog(locale.CopyAsCode, func() app.UI {
		return app.Div().Class("stack").Body(s.formatButtons(), s.caseAsCode("code", p))
	})
}

func (s *session) formatButtons() app.UI {
	var buttons []app.UI
	for i := range fieldsFormat + 1 {
		name := locale.ContestSite
		if i < fieldsFormat {
			name = locale.Literal(snippet.Formats[i].Name)
		}
		choose := func() { s.codeFormat, s.copied = i, copyResult{} }
		buttons = append(buttons, s.button("format-"+strconv.Itoa(i), name, choose).Aria("pressed", i == s.codeFormat))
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
