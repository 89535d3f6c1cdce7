package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/walk"
)

// transport has the controls that move through the tries.
type transport struct {
	app.Compo
	Env
}

// go-app sets attributes in any order, and a value that comes before its max is
// clipped. So the scrubber is set once more when both are there.
func (t *transport) OnMount(app.Context)  { t.setScrubber() }
func (t *transport) OnUpdate(app.Context) { t.setScrubber() }

func (t *transport) setScrubber() {
	browser.With("scrubber", func(scrubber app.Value) { scrubber.Set("value", t.walk.Step()) })
}

func (t *transport) Render() app.UI {
	w := t.walk
	later, earlier, label := w.Step() < w.Steps(), w.Step() > 1, locale.Play
	if w.Playing() {
		label = locale.Pause
	}
	speeds := make([]app.UI, len(walk.Speeds))
	for i, speed := range walk.Speeds {
		speeds[i] = app.Option().Selected(speed == w.Speed()).Text(t.say(locale.PerSecond(speed)))
	}
	return app.Div().Class("transport").Body(
		app.Div().Class("buttons").Body(
			enabledIf(w.Steps() > 1, t.button("play", label, w.TogglePlay).Class("primary")),
			enabledIf(earlier, t.signButton("first-try", "«", locale.FirstTry, func() { w.Seek(1) })),
			enabledIf(earlier, t.signButton("previous-try", "‹", locale.PreviousTry, func() { w.Seek(w.Step() - 1) })),
			enabledIf(later, t.signButton("next-try", "›", locale.NextTry, func() { w.Seek(w.Step() + 1) })),
			enabledIf(later, t.signButton("last-try", "»", locale.LastTry, func() { w.Seek(w.Steps()) })),
		),
		app.Div().Class("buttons").Body(
			enabledIf(later, t.button("next-turn", locale.NextTurn, w.NextTurn)),
			app.Select().ID("speed").Aria("label", t.say(locale.Speed)).Body(speeds...).
				OnChange(t.on(func(e app.Event) { w.SetSpeed(e.Get("target").Get("selectedIndex").Int()) })),
		),
		app.Input().ID("scrubber").Type("range").Aria("label", t.say(locale.Scrubber)).
			Min(min(1, w.Steps())).Max(w.Steps()).Value(w.Step()).OnInput(t.on(t.scrub)),
	)
}

func (t *transport) scrub(e app.Event) {
	step, _ := strconv.Atoi(e.Get("target").Get("value").String())
	t.walk.Seek(step)
}

// walkShortcut handles a key of the Explain view, and reports whether it was one.
func (s *session) walkShortcut(key browser.Key, e app.Event) bool {
	w := s.walk
	ownsArrows, ownsSpace := browser.Within(e, "input, select, pre"), browser.Within(e, "button, select")
	switch name := key.Name; {
	case name == "p", name == " " && !ownsSpace:
		w.TogglePlay()
	case name == "n":
		w.NextTurn()
	case name == "-":
		w.ShiftSpeed(-1)
	case name == "+", name == "=":
		w.ShiftSpeed(+1)
	case ownsArrows:
		return false
	case name == "ArrowLeft":
		w.Seek(w.Step() - 1)
	case name == "ArrowRight":
		w.Seek(w.Step() + 1)
	case name == "Home":
		w.Seek(1)
	case name == "End":
		w.Seek(w.Steps())
	default:
		return false
	}
	return true
}
