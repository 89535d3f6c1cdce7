package check

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// kitCard shows a kit and how to run it, or the quick cases.
type kitCard struct {
	app.Compo
	Frame ui.Frame
	View  *View
}

func (c *kitCard) Render() app.UI {
	title, size, body := words.CheckFirst, diagnose.CaseCount(), c.steps
	if c.View.check.Diagnosis() != nil {
		title = words.CheckAgain
	}
	if c.View.check.Kit == address.QuickKit {
		size, body = len(diagnose.QuickCases()), c.quickCases
	}
	buttons := make([]app.UI, len(address.Kits))
	for i, kit := range address.Kits {
		buttons[i] = ui.Button(c.Frame, "kit-"+string(kit), words.KitName(kit), func() { c.View.chooseKit(kit) }).
			Aria("pressed", kit == c.View.check.Kit)
	}
	return ui.Card(c.Frame, "kit", title, locale.CaseCount(size),
		ui.ButtonGroup(c.Frame, locale.Language, buttons...),
		body(),
	)
}

// again reports whether the diagnosis on screen may have come from a kit.
func (c *kitCard) again() bool {
	d := c.View.check.Diagnosis()
	return d != nil && !d.Quick && c.View.check.Run == nil
}

func (c *kitCard) steps() app.UI {
	f, kit := c.Frame, c.View.check.Kit
	return app.Ol().Class("steps").Body(
		step(f, "place-kit", words.PlaceKit(kit, c.again()),
			hint(f, words.PrepareFile(kit, c.again())),
			ui.CopyBlock(f, "kit", kit.Kit(c.View.shared.Site)),
		),
		step(f, "run-kit", words.RunKit, app.Div().Body(
			ui.CopyField(f, "command", words.Posix, kit.Setup().Command),
			ui.CopyField(f, "windows-command", words.Windows, kit.Setup().WindowsCommand),
			hint(f, words.RunKitHint),
		)),
		step(f, "paste-output", words.PasteOutput, &outputBox{Frame: f, View: c.View, ID: "output"}),
	)
}

func (c *kitCard) quickCases() app.UI {
	var items []app.UI
	for i, quick := range diagnose.QuickCases() {
		id := "quick-" + strconv.Itoa(i+1)
		tick := func(e app.Event) { c.View.check.Tick(i, e.Get("target").Get("checked").Bool()) }
		items = append(items, app.Li().Body(
			app.Label().Body(
				app.Input().ID(id).Type("checkbox").Checked(c.View.check.Ticked(i)).OnChange(c.Frame.On(tick), id),
				ui.Summary(c.Frame, quick.Puzzle, words.CaseName(i+1), words.TickIfFailed),
			),
			c.View.shared.Code.Case(id, quick.Puzzle),
		))
	}
	return app.Div().Class("stack").Body(
		app.P().Text(c.Frame.Say(words.QuickHint)),
		app.Div().Body(hint(c.Frame, words.WrittenFor), c.View.shared.Code.FormatButtons("quick-format")),
		app.Ol().Class("quick").Body(items...),
		app.Div().Class("buttons").Body(ui.Button(c.Frame, "diagnose", words.Diagnose,
			func() { c.View.showReport(c.View.check.TickReport(), "") }).Class("primary")),
	)
}
