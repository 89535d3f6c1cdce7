//go:build !js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// Shell returns the page that stands for every link, on a static host or
// offline. It shows no puzzle, since that would not be the link's.
func Shell() Prerendered {
	english, korean := Names()
	shell := app.Div().ID("shell").Body(
		app.Header().Body(app.H1().Body(inBoth(locale.AppName)...)),
		app.Main().Body(app.P().Class("rules").Body(inBoth(locale.Rules)...)),
	)
	return Prerendered{
		Lang:        string(locale.English),
		Title:       english + " · " + korean,
		Description: locale.Rules.In(locale.English),
		Body:        safeHTML(shell) + safeHTML(loader()),
	}
}

// inBoth writes a message in both languages, for parts of the page that the wasm
// does not render. The stylesheet shows the one that matches the page.
func inBoth(text locale.Text) []app.UI {
	return []app.UI{
		app.Span().Lang(string(locale.English)).Text(text.In(locale.English)),
		app.Span().Lang(string(locale.Korean)).Text(text.In(locale.Korean)),
	}
}

// loader holds the messages that boot.js shows while the app is not running, and
// the offer of a new release.
func loader() app.UI {
	button := func(id string, label locale.Text) app.UI {
		return app.Button().ID(id).Type("button").Body(inBoth(label)...)
	}
	return app.Aside().ID("loader").Body(
		app.Label().ID("loading").Hidden(true).Body(append(inBoth(locale.Loading), app.Progress().ID("progress"))...),
		app.Div().ID("failure").Role("alert").Hidden(true).Body(
			app.P().ID("load-failed").Hidden(true).Body(inBoth(locale.LoadFailed)...),
			app.P().ID("crashed").Hidden(true).Body(inBoth(locale.Crashed)...),
			button("reload", locale.Reload),
		),
		app.Div().Role("status").Body(app.Div().ID("update").Hidden(true).Body(
			app.P().Body(inBoth(locale.NewRelease)...),
			button("update-now", locale.UpdateNow),
			button("update-later", locale.UpdateLater),
		)),
		app.NoScript().Body(app.P().Body(inBoth(locale.NeedsScript)...)),
	)
}
