package check

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
)

const watchFold = "watching"

// watchCard chooses a case, and shows the user's code running on it.
type watchCard struct {
	app.Compo
	Frame ui.Frame
	View  *View
}

// watchFold is nil while there is no code to watch. Folded, it keeps #watch on the page, for scripts.
func (v *View) watchFold() app.UI {
	f, w := v.shared.Frame, v.check.Watch
	if w == nil && (v.check.Code.Empty() || !language.RunsInPage(v.check.Code.Language())) {
		return nil
	}
	hint, folded := words.WatchHint, app.Div().Hidden(true)
	switch {
	case w.HasStep() && v.isWatching():
		hint = words.WatchPlace(w.Recording, w.Step)
	case w.HasStep():
		folded.Body(&watchStep{Frame: f, View: v, Watch: w})
	}
	return app.Div().Body(ui.Fold(f, watchFold, words.WatchCode, hint,
		func() app.UI { return &watchCard{Frame: f, View: v} }), folded)
}

func (c *watchCard) Render() app.UI {
	return app.Div().ID("watch-card").Class("stack").Body(append([]app.UI{c.caseChoice()}, c.body()...)...)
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
		ui.Button(c.Frame, "watch-smallest", words.WatchSmallest, func() { v.watchCase(smallest) }).
			Aria("pressed", number == smallest).Hidden(smallest == 0),
		ui.EnabledIf(next > 0, ui.Button(c.Frame, "watch-next-failure", words.WatchNextFailure, watchNext)).
			Hidden(smallest == 0),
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
			app.Span().Class("hint").Text(c.Frame.Say(waiting)),
			ui.Button(c.Frame, "watch-stop", words.StopCheck, v.check.DropWatch))}
	}
	name := words.WatchDrawing
	if r.Case > 0 {
		name = words.CaseName(r.Case)
	}
	parts := []app.UI{app.Div().ID("watch-outcome").
		Body(ui.Summary(c.Frame, r.Puzzle, name, words.WatchOutcome(r.Recording, r.Puzzle.Opens())))}
	if r.HasStep() {
		parts = append(parts, app.P().ID("watch-cut").Class("remarks").Text(c.Frame.Say(words.WatchCut(r.Recording))),
			&watchStep{Frame: c.Frame, View: v, Watch: r})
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
