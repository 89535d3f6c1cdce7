package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// A Slider chooses a whole number from Min to Max.
type Slider struct {
	app.Compo
	Frame           Frame
	ID              string
	Label           locale.Text // for screen readers
	Min, Max, Value int
	Set             func(int)
}

// go-app sets attributes in any order, and the browser clips a value that comes
// before its limits. So the value is set again after every render.
func (s *Slider) OnMount(ctx app.Context)  { ctx.Defer(s.showValue) }
func (s *Slider) OnUpdate(ctx app.Context) { ctx.Defer(s.showValue) }

func (s *Slider) showValue(app.Context) {
	if s.Mounted() {
		s.JSValue().Set("value", s.Value)
	}
}

func (s *Slider) Render() app.UI {
	return app.Input().ID(s.ID).Class("slider").Type("range").Aria("label", s.Frame.Say(s.Label)).
		Min(s.Min).Max(s.Max).Value(s.Value).OnInput(s.Frame.On(s.input))
}

func (s *Slider) input(e app.Event) {
	s.Value, _ = strconv.Atoi(e.Get("target").Get("value").String())
	s.Set(s.Value)
}
