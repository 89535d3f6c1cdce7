package check

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// step is one numbered instruction of the kit's card or the program's.
func step(f ui.Frame, id string, title locale.Text, body ...app.UI) app.UI {
	return app.Li().Body(app.H3().ID(id).Text(f.Say(title)), app.Div().Class("stack").Body(body...))
}

func hint(f ui.Frame, text locale.Text) app.UI { return app.P().Class("hint").Text(f.Say(text)) }

// outputBox takes what a kit or a program printed, and shows its report.
type outputBox struct {
	app.Compo
	Frame ui.Frame
	View  *View
	ID    string // its step's heading has the id "paste-"+ID

	problem locale.Text // with the text in the box
}

func (b *outputBox) Render() app.UI {
	return app.Div().Class("stack").Body(
		app.Textarea().ID(b.ID).Rows(3).Spellcheck(false).Aria("labelledby", "paste-"+b.ID).OnInput(b.Frame.On(b.read)),
		app.P().ID(b.ID+"-problem").Class("aside").Role("status").
			Body(app.If(b.problem != locale.Text{}, app.Text(b.Frame.Say(b.problem)))),
	)
}

// read empties the box once it has given a report, ready for the next run's.
func (b *outputBox) read(e app.Event) {
	box := e.Get("target")
	text := box.Get("value").String()
	if len(text) > paste.MaxBytes {
		b.problem = pastewords.PasteProblem(&paste.Problem{Kind: paste.TooLong})
		return
	}
	b.problem = locale.Text{}
	report, err := diagnose.FindReport(text)
	if err == nil {
		box.Set("value", "")
		b.View.showReport(report, text)
	} else if strings.TrimSpace(text) != "" {
		b.problem = words.ReportProblem(err)
	}
}
