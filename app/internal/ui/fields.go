package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle/set"
)

// A TitleField edits the title of a set or a challenge.
type TitleField struct {
	app.Compo
	Frame Frame
	ID    string
	Title string
	Set   func(title string)
}

func (t *TitleField) OnMount(ctx app.Context)  { ctx.Defer(t.showTitle) }
func (t *TitleField) OnUpdate(ctx app.Context) { ctx.Defer(t.showTitle) }

// showTitle leaves alone what is being typed, which may have a space at its end or half a Korean syllable.
func (t *TitleField) showTitle(app.Context) {
	if t.Mounted() && set.CleanTitle(t.JSValue().Get("value").String()) != t.Title {
		t.JSValue().Set("value", t.Title)
	}
}

func (t *TitleField) Render() app.UI {
	f := t.Frame
	typed := func(e app.Event) {
		t.Title = set.CleanTitle(e.Get("target").Get("value").String())
		t.Set(t.Title)
	}
	return app.Input().ID(t.ID).Type("text").Class("title-field").MaxLength(set.MaxTitle).AutoComplete(false).
		Placeholder(f.Say(locale.GiveATitle)).Aria("label", f.Say(locale.Title)).OnInput(f.On(typed))
}

// Checkbox returns a button that is on or off.
func Checkbox(f Frame, id string, label locale.Text, on bool, flip func()) app.HTMLButton {
	return Button(f, id, label, flip).Role("checkbox").Aria("checked", on)
}
