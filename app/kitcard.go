package app

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/check"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/solver/diagnose"
)

// kitCard is the way to a report: a kit and how to run it, or the quick cases.
type kitCard struct {
	app.Compo
	Env

	problem locale.Text // with the text in the box
}

func (c *kitCard) Render() app.UI {
	title, size, body := locale.CheckFirst, diagnose.CaseCount(), c.steps
	if c.check.Diagnosis() != nil {
		title = locale.CheckAgain
	}
	if c.check.Kit == check.Quick {
		size, body = len(diagnose.QuickCases()), c.quickCases
	}
	buttons := make([]app.UI, len(check.Kits))
	for i, kit := range check.Kits {
		buttons[i] = c.button("kit-"+string(kit), locale.KitName(kit), func() { c.chooseKit(kit) }).Aria("pressed", kit == c.check.Kit)
	}
	return c.card("kit", title, locale.CaseCount(size),
		app.Div().Class("buttons").Role("group").Aria("label", c.say(locale.Language)).Body(buttons...),
		body(),
	)
}

func (s *session) chooseKit(kit diagnose.Language) {
	s.check.Kit, s.codeFormat, s.copied = kit, formatFor(kit), copyResult{}
}

func (c *kitCard) steps() app.UI {
	kit := c.check.Kit
	step := func(title locale.Text, id string, body ...app.UI) app.UI {
		return app.Li().Body(app.H3().ID(id).Text(c.say(title)), app.Div().Class("stack").Body(body...))
	}
	return app.Ol().Class("steps").Body(
		step(locale.PlaceKit(kit), "place-kit",
			app.P().Class("hint").Text(c.say(locale.PrepareFile(kit))),
			c.copyBlock("kit", kit.Kit(c.site)),
		),
		step(locale.RunKit, "run-kit", app.Div().Body(
			c.copyField("command", locale.Posix, kit.Setup().Command),
			c.copyField("windows-command", locale.Windows, kit.Setup().WindowsCommand),
			app.P().Class("hint").Text(c.say(locale.RunKitHint)),
		)),
		step(locale.PasteOutput, "paste-output",
			app.Textarea().ID("output").Rows(4).Spellcheck(false).Aria("labelledby", "paste-output").OnInput(c.on(c.readOutput)),
			app.P().ID("output-problem").Class("aside").Role("status").Body(app.If(c.problem != locale.Text{}, app.Text(c.say(c.problem)))),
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
		c.showReport(report)
	} else if strings.TrimSpace(text) != "" {
		c.problem = locale.ReportProblem(err)
	}
}

func (c *kitCard) quickCases() app.UI {
	var items []app.UI
	for i, quick := range diagnose.QuickCases() {
		id := "quick-" + strconv.Itoa(i+1)
		tick := func(e app.Event) { c.tick(i, e.Get("target").Get("checked").Bool()) }
		items = append(items, app.Li().Body(
			app.Label().Body(
				app.Input().ID(id).Type("checkbox").Checked(c.check.Ticked(i)).OnChange(c.on(tick), id),
				c.summary(choice{quick.Puzzle, locale.CaseName(i + 1), locale.TickIfFailed}),
			),
			c.caseAsCode(id, quick.Puzzle),
		))
	}
	return app.Div().Class("stack").Body(
		app.P().Text(c.say(locale.QuickHint)),
		app.Div().Body(app.P().Class("hint").Text(c.say(locale.WrittenFor)), c.formatButtons("quick-format")),
		app.Ol().Class("quick").Body(items...),
		app.Div().Class("buttons").Body(c.button("diagnose", locale.Diagnose, func() { c.showReport(c.check.TickReport()) }).Class("primary")),
	)
}
