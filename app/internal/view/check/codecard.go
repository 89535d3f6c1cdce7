package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// codeCard is the code box with its language, Check, and the progress of a run.
type codeCard struct {
	app.Compo
	Frame ui.Frame
	View  *View
}

func (c *codeCard) Render() app.UI {
	v := c.View
	options := make([]app.UI, len(diagnose.Languages))
	for i, language := range diagnose.Languages {
		options[i] = app.Option().Value(language).Selected(language == v.code.Language()).Text(c.Frame.Say(words.KitName(language)))
	}
	choose := func(e app.Event) { v.code.Choose(diagnose.Language(e.Get("target").Get("value").String())) }
	return app.Section().Class("card code-card").Aria("labelledby", "your-code-title").Body(
		app.Div().Class("code-head").Body(
			app.H2().ID("your-code-title").Text(c.Frame.Say(words.YourCode)),
			app.Select().ID("source-language").Aria("label", c.Frame.Say(words.CodeLanguage)).OnChange(c.Frame.On(choose)).Body(options...),
			ui.Button(c.Frame, "run", words.RunCheck, v.startRun).Class("primary").Aria("keyshortcuts", "Control+Enter"),
		),
		c.status(),
		app.Div().Class("code-frame").Body(
			&codeBox{Frame: c.Frame, View: v},
			ui.Button(c.Frame, "sample", words.TrySample, c.offerSample).Hidden(!v.code.Empty()),
		),
		app.Div().Class("buttons").Body(
			ui.Button(c.Frame, "paste-source", words.PasteToBox, c.pasteFromClipboard),
			ui.EnabledIf(v.code.Text() != "", ui.Button(c.Frame, "clear-source", words.ClearCode, func() { v.code.Replace("") })),
			ui.Button(c.Frame, "previous-source", words.PreviousCode, v.code.SwapBack).Hidden(!v.code.CanSwapBack()),
			app.Span().ID("code-keys").Class("hint").Text(c.Frame.Say(words.CodeBoxKeys)),
		),
	)
}

// status is the line under Check. It keeps its height, so that the box stays put.
func (c *codeCard) status() app.UI {
	text, share := c.View.status()
	running := c.View.run.running()
	return app.Div().ID("run-status").Class("run-status").DataSet("running", running).Body(
		app.Span().Class("hint").Text(c.Frame.Say(text)),
		app.Progress().Aria("label", c.Frame.Say(text)).Value(share).Hidden(!running),
		ui.Button(c.Frame, "stop", words.StopCheck, c.View.stopRun).Hidden(!running),
	)
}

// status says what is going on, and what share of it is done.
func (v *View) status() (text locale.Text, share float64) {
	r := v.run
	switch {
	case r.running() && v.runtimes.downloading():
		return words.DownloadingRuntime(r.language, v.runtimes.done, v.runtimes.total), float64(v.runtimes.done) / float64(v.runtimes.total)
	case r.running() && len(r.progress.Answers) == 0:
		return words.StartingRuntime(r.language), 0
	case r.running():
		return words.RunningCase(len(r.progress.Answers)), float64(len(r.progress.Answers)) / float64(diagnose.CaseCount())
	case v.code.TooLong():
		return words.CodeTooLong, 0
	case v.code.Unsaved():
		return words.CodeNotSaved, 0
	case !runsInPage(v.code.Language()):
		return words.RunsElsewhere(v.code.Language()), 0
	case v.edited():
		return words.CodeChanged, 0
	case r.stopped():
		return words.CheckStopped(len(r.progress.Answers)), 0
	default:
		return words.StaysHere, 0
	}
}

func (c *codeCard) offerSample() {
	c.View.code.Offer(source.Sample(c.View.code.Language()))
	browser.Tell("run", "focus") // The button that had the focus is about to be hidden.
}

func (c *codeCard) pasteFromClipboard() {
	browser.ReadClipboard(func(text string, ok bool) {
		if ok && text != "" {
			c.View.takeCode(text)
		} else {
			c.Frame.Notify(words.NoClipboard)
		}
		c.Frame.Redraw()
	})
}

// The options' selected attribute no longer counts once the user has chosen one.
func (c *codeCard) OnUpdate(app.Context) {
	browser.With("source-language", func(choice app.Value) { choice.Set("value", string(c.View.code.Language())) })
}
