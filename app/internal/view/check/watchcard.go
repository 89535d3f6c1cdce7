package check

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/state"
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
	if v.check.Watch == nil && (v.check.Code.Empty() || !language.RunsInPage(v.check.Code.Language())) {
		return nil
	}
	return &watchCard{Frame: v.shared.Frame, View: v}
}

func (c *watchCard) Render() app.UI {
	hint := words.WatchHint
	if w := c.View.check.Watch; w.HasStep() {
		hint = words.WatchPlace(w.Recording, w.Step)
	}
	parts := append([]app.UI{c.caseChoice()}, c.body()...)
	return ui.Card(c.Frame, "watch", words.WatchCode, hint, parts...).ID(watchCardID)
}

func (c *watchCard) caseChoice() app.UI {
	v, number := c.View, -1
	if v.check.Watch != nil {
		number = v.check.Watch.Case
	}
	smallest, next := v.check.FailureAfter(0), v.check.FailureAfter(number)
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
	v, r := c.View, c.View.check.Watch
	switch {
	case r == nil:
		return nil
	case r.Failure != nil:
		title, detail := words.RunFailure(r.Language, r.Failure)
		return []app.UI{app.P().Class("remarks").Text(c.Frame.Say(locale.Join(". ", title, detail)))}
	case r.Recording == nil || r.Recording.Steps > 0 && r.Step == nil:
		waiting := words.WatchRecording
		if loading := v.link.download; loading.underWay() {
			waiting = words.Downloading(loading.language, loading.done, loading.total)
		}
		return []app.UI{app.Div().Class("buttons watch-waiting").Body(
			app.Span().Class("hint").Text(c.Frame.Say(waiting)), ui.Button(c.Frame, "watch-stop", words.StopCheck, v.check.DropWatch))}
	}
	name := words.WatchDrawing
	if r.Case > 0 {
		name = words.CaseName(r.Case)
	}
	parts := []app.UI{app.Div().ID("watch-outcome").Body(ui.Summary(c.Frame, r.Puzzle, name, words.WatchOutcome(r.Recording, r.Puzzle.Opens())))}
	if r.HasStep() {
		parts = append(parts, c.findings(r), &watchStep{Frame: c.Frame, View: v, Watch: r})
	} else if r.Recording.Problem.Kind == "" {
		parts = append(parts, app.P().Class("hint").Text(c.Frame.Say(words.WatchNoSteps)))
	}
	if r.Source != v.check.Code.Text() {
		parts = append(parts, app.Div().Class("remarks buttons").Body(
			app.Span().Text(c.Frame.Say(words.WatchStale)),
			ui.Button(c.Frame, "watch-again", words.WatchAgain, func() { v.watchBox(r.Puzzle, r.Case) }),
		))
	}
	return parts
}

func (c *watchCard) findings(w *state.Watch) app.UI {
	var items []app.UI
	for _, finding := range words.WatchFindings(w.Recording, w.Puzzle) {
		items = append(items, app.P().Text(c.Frame.Say(finding)))
	}
	if try := w.Recording.Summary.FitTry; try > 0 {
		items = append(items, ui.Button(c.Frame, "watch-fit", words.WatchFitTry, c.View.mover(state.To(w.Recording.Tries[try-1].Shown))))
	}
	return app.Div().ID("watch-summary").Class("findings").Body(items...)
}
