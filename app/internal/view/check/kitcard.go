package check

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/check"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
)

// kitCard is the way to a report: a kit and how to run it, or the quick cases.
type kitCard struct {
	app.Compo
	Frame ui.Frame
	View  *checkView

	problem locale.Text // with the text in the box
}

func (c *kitCard) Render() app.UI {
	title, size, body := locale.CheckFirst, diagnose.CaseCount(), c.steps
	if c.View.check.Diagnosis() != nil {
		title = locale.CheckAgain
	}
	if c.View.check.Kit == check.Quick {
		size, body = len(diagnose.QuickCases()), c.quickCases
	}
	buttons := make([]app.UI, len(check.Kits))
	for i, kit := range check.Kits {
		buttons[i] = ui.Button(c.Frame, "kit-"+string(kit), locale.KitName(kit), func() { c.View.chooseKit(kit) }).Aria("pressed", kit == c.View.check.Kit)
	}
	return ui.Card(c.Frame, "kit", title, locale.CaseCount(size),
		ui.ButtonGroup(c.Frame, locale.Language, buttons...),
		body(),
	)
}

func (c *kitCard) steps() app.UI {
	kit := c.View.check.Kit
	step := func(title locale.Text, id string, body ...app.UI) app.UI {
		return app.Li().Body(app.H3().ID(id).Text(c.Frame.Say(title)), app.Div().Class("stack").Body(body...))
	}
	return app.Ol().Class("steps").Body(
		step(locale.PlaceKit(kit), "place-kit",
			app.P().Class("hint").Text(c.Frame.Say(locale.PrepareFile(kit))),
			ui.CopyBlock(c.Frame, "kit", kit.Kit(c.View.shared.Site)),
		),
		step(locale.RunKit, "run-kit", app.Div().Body(
			ui.CopyField(c.Frame, "command", locale.Posix, kit.Setup().Command),
			ui.CopyField(c.Frame, "windows-command", locale.Windows, kit.Setup().WindowsCommand),
			app.P().Class("hint").Text(c.Frame.Say(locale.RunKitHint)),
		)),
		step(locale.PasteOutput, "paste-output",
			app.Textarea().ID("output").Rows(4).Spellcheck(false).Aria("labelledby", "paste-output").OnInput(c.Frame.On(c.readOutput)),
			app.P().ID("output-problem").Class("aside").Role("status").Body(app.If(c.problem != locale.Text{}, app.Text(c.Frame.Say(c.problem)))),
		),
	)
}

// readOutput empties the box once it has given a report, ready for the next run's.
func (c *kitCard) readOutput(e app.Event) {
	box := e.Get("target")
	text := box.Get("value").String()
	if len(text) > paste.MaxBytes {
		c.problem = locale.PasteProblem(&paste.Problem{Kind: paste.TooLong})
		return
	}
	c.problem = locale.Text{}
	if report, err := diagnose.FindReport(text); err == nil {
		box.Set("value", "")
		c.View.showReport(report)
	} else if strings.TrimSpace(text) != "" {
		c.problem = locale.ReportProblem(err)
	}
}

func (c *kitCard) quickCases() app.UI {
	var items []app.UI
	for i, quick := range diagnose.QuickCases() {
		id := "quick-" + strconv.Itoa(i+1)
		tick := func(e app.Event) { c.View.tickQuickCase(i, e.Get("target").Get("checked").Bool()) }
		items = append(items, app.Li().Body(
			app.Label().Body(
				app.Input().ID(id).Type("checkbox").Checked(c.View.check.Ticked(i)).OnChange(c.Frame.On(tick), id),
				ui.Summary(c.Frame, quick.Puzzle, locale.CaseName(i+1), locale.TickIfFailed),
			),
			c.View.shared.Code.Case(id, quick.Puzzle),
		))
	}
	return app.Div().Class("stack").Body(
		app.P().Text(c.Frame.Say(locale.QuickHint)),
		app.Div().Body(app.P().Class("hint").Text(c.Frame.Say(locale.WrittenFor)), c.View.shared.Code.FormatButtons("quick-format")),
		app.Ol().Class("quick").Body(items...),
		app.Div().Class("buttons").Body(ui.Button(c.Frame, "diagnose", locale.Diagnose, func() { c.View.showReport(c.View.check.TickReport()) }).Class("primary")),
	)
}
