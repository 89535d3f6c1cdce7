package check

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/watch"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
)

const watchCardID = "watch-card"

// watchCard chooses a case, and shows the user's code running on it.
type watchCard struct {
	app.Compo
	Frame ui.Frame
	View  *View
}

// watchCard is nil while there is no code to watch.
func (v *View) watchCard() app.UI {
	if v.recording == nil && (v.code.Empty() || !runsInPage(v.code.Language())) {
		return nil
	}
	return &watchCard{Frame: v.shared.Frame, View: v}
}

func (c *watchCard) Render() app.UI {
	hint := words.WatchHint
	if w := c.View.watched(); w != nil {
		hint = words.WatchPlace(w)
	}
	parts := append([]app.UI{c.caseChoice()}, c.body()...)
	return ui.Card(c.Frame, "watch", words.WatchCode, hint, parts...).ID(watchCardID)
}

func (c *watchCard) caseChoice() app.UI {
	v, number := c.View, -1
	if v.recording != nil {
		number = v.recording.number
	}
	smallest, next := v.failureAfter(0), v.failureAfter(number)
	typed := func(e app.Event) {
		if text := e.Get("target").Get("value").String(); text != "" {
			number, _ := strconv.Atoi(text)
			v.watchCase(number)
		}
	}
	watchNext := func() {
		if next > 0 {
			v.watchCase(next)
		}
	}
	return ui.ButtonGroup(c.Frame, words.WatchOn,
		ui.Button(c.Frame, "watch-smallest", words.WatchSmallest, func() { v.watchCase(smallest) }).Aria("pressed", number == smallest).Hidden(smallest == 0),
		ui.EnabledIf(next > 0, ui.Button(c.Frame, "watch-next-failure", words.WatchNextFailure, watchNext)).Hidden(smallest == 0),
		ui.Button(c.Frame, "watch-drawing", words.WatchDrawing, v.watchDrawing).Aria("pressed", number == 0),
		app.Input().ID("watch-case").Type("number").Min(1).Placeholder(c.Frame.Say(words.WatchNumber)).
			Aria("label", c.Frame.Say(words.WatchNumber)).OnChange(c.Frame.On(typed)),
	)
}

func (c *watchCard) body() []app.UI {
	v, r := c.View, c.View.recording
	switch {
	case r == nil:
		return nil
	case r.err != nil:
		title, detail := runtimeProblem(r.language, r.err)
		return []app.UI{app.P().Class("remarks").Text(c.Frame.Say(locale.Join(". ", title, detail)))}
	case r.trace == nil:
		waiting := words.WatchRecording
		if v.runtimes.downloading() {
			waiting = words.DownloadingRuntime(r.language, v.runtimes.done, v.runtimes.total)
		}
		return []app.UI{app.Div().Class("buttons watch-waiting").Body(
			app.Span().Class("hint").Text(c.Frame.Say(waiting)), ui.Button(c.Frame, "watch-stop", words.StopCheck, v.dropRecording))}
	}
	name := words.WatchDrawing
	if r.number > 0 {
		name = words.CaseName(r.number)
	}
	parts := []app.UI{app.Div().ID("watch-outcome").Body(ui.Summary(c.Frame, r.puzzle, name, words.WatchOutcome(r.trace, r.puzzle.Opens())))}
	if r.watch != nil {
		parts = append(parts, c.findings(r.watch), &watchStep{Frame: c.Frame, View: v, Recording: r})
	} else if r.trace.Problem.Kind == "" {
		parts = append(parts, app.P().Class("hint").Text(c.Frame.Say(words.WatchNoSteps)))
	}
	if r.source != v.code.Text() {
		parts = append(parts, app.Div().Class("remarks buttons").Body(
			app.Span().Text(c.Frame.Say(words.WatchStale)),
			ui.Button(c.Frame, "watch-again", words.WatchAgain, func() { v.watchBox(r.puzzle, r.number) }),
		))
	}
	return parts
}

func (c *watchCard) findings(w *watch.Watch) app.UI {
	var items []app.UI
	for _, finding := range words.WatchFindings(w) {
		items = append(items, app.P().Text(c.Frame.Say(finding)))
	}
	if w.Summary.FitTry > 0 {
		items = append(items, ui.Button(c.Frame, "watch-fit", words.WatchFitTry, c.View.onWatch(func(w *watch.Watch) { w.SeekTry(w.Summary.FitTry - 1) })))
	}
	return app.Div().ID("watch-summary").Class("findings").Body(items...)
}
