package check

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/language"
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
	languages := append(slices.Clip(diagnose.Languages), source.Swift)
	options := make([]app.UI, len(languages))
	for i, l := range languages {
		options[i] = app.Option().Value(l).Selected(l == v.check.Code.Language()).Text(c.Frame.Say(words.KitName(l)))
	}
	choose := func(e app.Event) { v.check.Code.Choose(diagnose.Language(e.Get("target").Get("value").String())) }
	return app.Section().Class("card code-card").Aria("labelledby", "your-code-title").Body(
		app.Div().Class("code-head").Body(
			app.H2().ID("your-code-title").Text(c.Frame.Say(words.YourCode)),
			app.Select().ID("source-language").Aria("label", c.Frame.Say(words.CodeLanguage)).
				OnChange(c.Frame.On(choose)).Body(options...),
			ui.Button(c.Frame, "run", words.RunCheck, v.startRun).Class("primary").Aria("keyshortcuts", "Control+Enter"),
		),
		c.status(),
		app.Div().Class("code-frame").Body(
			&codeBox{Frame: c.Frame, View: v},
			ui.Button(c.Frame, "sample", words.TrySample, c.offerSample).Hidden(!v.check.Code.Empty()),
		),
		app.Div().Class("buttons").Body(
			ui.Button(c.Frame, "paste-source", words.PasteToBox, c.pasteFromClipboard),
			ui.EnabledIf(v.check.Code.Text() != "",
				ui.Button(c.Frame, "clear-source", words.ClearCode, func() { v.check.Code.Replace("") })),
			ui.Button(c.Frame, "previous-source", words.PreviousCode, v.check.Code.SwapBack).Hidden(!v.check.Code.CanSwapBack()),
			c.earlierMenu(),
			ui.Button(c.Frame, "undo-cleaning", words.UndoCleaning, v.check.Code.UndoCleaning).
				Hidden(!v.check.Code.CanUndoCleaning()),
			app.Span().ID("code-keys").Class("hint").Text(c.Frame.Say(words.CodeBoxKeys)),
		),
	)
}

// earlierMenu brings back code that was replaced before the last time, or in another tab.
func (c *codeCard) earlierMenu() app.UI {
	code := c.View.check.Code
	var items []app.UI
	for i, text := range code.Earlier() {
		items = append(items, ui.MenuItem(c.Frame, "earlier-source-"+strconv.Itoa(i+1), words.CodeSummary(text, code.Text()),
			func() { code.Replace(text) }))
	}
	return ui.TextMenu(c.Frame, "earlier-source", words.EarlierCode, items...).Hidden(items == nil)
}

// status is the line under Check. It keeps its height, so that the box stays put.
func (c *codeCard) status() app.UI {
	text, share := c.View.status()
	running := c.View.check.Run.Running()
	return app.Div().ID("run-status").Class("run-status").DataSet("running", running).Body(
		app.Span().Class("hint").Text(c.Frame.Say(text)),
		app.Progress().Aria("label", c.Frame.Say(text)).Value(share).Hidden(!running),
		ui.Button(c.Frame, "stop", words.StopCheck, c.View.check.Stop).Hidden(!running),
	)
}

// status says what is going on, and what share of it is done.
func (v *View) status() (text locale.Text, share float64) {
	r, loading := v.check.Run, v.link.download
	switch {
	case r.Running() && r.Ran > 0:
		return words.RunningCase(r.Ran), float64(r.Ran) / float64(diagnose.CaseCount())
	case r.Running() && loading.underWay():
		return words.Downloading(loading.language, loading.done, loading.total), float64(loading.done) / float64(loading.total)
	case r.Running():
		return words.StartingRuntime(r.Language), 0
	case v.check.Code.Unsaved():
		return words.CodeNotSaved, 0
	case v.check.Stale() && v.check.Diagnosis() == nil:
		return words.CodeChanged, 0
	case v.check.FromElsewhere() && !v.check.Stale():
		return words.ResultFromElsewhere, 0
	case v.check.LostItsRun():
		return words.CheckAgainForFix, 0
	case !language.RunsInPage(v.check.Code.Language()):
		return words.RunsElsewhere(v.check.Code.Language()), 0
	case r != nil && r.Stopped:
		return words.CheckStopped(r.Ran), 0
	default:
		return words.StaysHere, 0
	}
}

func (c *codeCard) offerSample() {
	c.View.check.Code.Offer(cmp.Or(language.Of(c.View.check.Code.Language()).Sample, language.Of(diagnose.Python).Sample))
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
	browser.With("source-language", func(choice app.Value) { choice.Set("value", string(c.View.check.Code.Language())) })
}
