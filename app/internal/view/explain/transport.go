package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/explain/walk"
	"example.com/lockkey/app/internal/view/explain/words"
)

// transport has the controls that move through the tries.
type transport struct {
	app.Compo
	Frame ui.Frame
	Walk  *walk.Walk
	Last  int // the step at the end of the slider
}

func (t *transport) Render() app.UI {
	w := t.Walk
	later, earlier, label := w.Step() < w.Steps(), w.Step() > 1, words.Run
	if w.Playing() {
		label = words.Pause
	}
	speeds := make([]app.UI, len(walk.Speeds))
	for i, speed := range walk.Speeds {
		speeds[i] = app.Option().Selected(speed == w.Speed()).Text(t.Frame.Say(words.PerSecond(speed)))
	}
	return app.Div().Class("transport").Body(
		app.Div().Class("buttons").Body(
			ui.EnabledIf(w.Steps() > 1, ui.Button(t.Frame, "play", label, w.TogglePlay).Class("primary")),
			ui.EnabledIf(earlier, ui.SignButton(t.Frame, "first-try", "«", words.FirstTry, func() { w.Seek(1) })),
			ui.EnabledIf(earlier, ui.SignButton(t.Frame, "previous-try", "‹", words.PreviousTry, func() { w.Seek(w.Step() - 1) })),
			ui.EnabledIf(later, ui.SignButton(t.Frame, "next-try", "›", words.NextTry, func() { w.Seek(w.Step() + 1) })),
			ui.EnabledIf(later, ui.SignButton(t.Frame, "last-try", "»", words.LastTry, func() { w.Seek(w.Steps()) })),
		),
		app.Div().Class("buttons").Body(
			ui.EnabledIf(later, ui.Button(t.Frame, "next-turn", words.NextTurn, w.NextTurn)),
			app.Select().ID("speed").Aria("label", t.Frame.Say(words.Speed)).Body(speeds...).
				OnChange(t.Frame.On(func(e app.Event) { w.SetSpeed(e.Get("target").Get("selectedIndex").Int()) })),
		),
		&ui.Slider{Frame: t.Frame, ID: "scrubber", Label: words.Scrubber, Min: min(1, t.Last), Max: t.Last,
			Value: w.Step(), Set: w.Seek},
	)
}

// walkKeys are the keyboard's equivalents of the transport's controls.
func walkKeys(w *walk.Walk) ui.Keymap {
	const usesArrows, usesSpace = "input, select, pre", "button, select"
	return ui.Keymap{Where: words.InExplain, Shortcuts: []ui.Shortcut{
		{Keys: "Space", Label: words.RunOrPause, Do: ui.Just(w.TogglePlay), Except: usesSpace},
		{Keys: "P", Label: words.RunOrPause, Do: ui.Just(w.TogglePlay)},
		{Keys: "←", Label: words.PreviousTry, Do: ui.Just(func() { w.Seek(w.Step() - 1) }), Except: usesArrows},
		{Keys: "→", Label: words.NextTry, Do: ui.Just(func() { w.Seek(w.Step() + 1) }), Except: usesArrows},
		{Keys: "N", Label: words.NextTurn, Do: ui.Just(w.NextTurn)},
		{Keys: "Home", Label: words.FirstTry, Do: ui.Just(func() { w.Seek(1) }), Except: usesArrows},
		{Keys: "End", Label: words.LastTry, Do: ui.Just(func() { w.Seek(w.Steps()) }), Except: usesArrows},
		{Keys: "−", Label: words.Slower, Do: ui.Just(func() { w.ShiftSpeed(-1) })},
		{Keys: "+", Label: words.Faster, Do: ui.Just(func() { w.ShiftSpeed(+1) })},
	}}
}
