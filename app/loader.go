//go:build !js

package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
)

// Shell returns the page that stands for every link, on a static host or
// offline. It shows no puzzle, since that would not be the link's. For an address
// without a puzzle, loader.js swaps in the example from one of its templates.
func Shell() Prerendered {
	english, korean := Names()
	shell := app.Div().ID("shell").Body(
		app.Header().Body(app.H1().Body(inBoth(locale.AppName)...)),
		app.Main().Body(app.P().Class("rules").Body(inBoth(locale.Rules)...)),
	)
	body := safeHTML(shell)
	for _, lang := range []locale.Lang{locale.English, locale.Korean} {
		example := &page{frame: newFrame(envWithoutStorage("", "", string(lang)))}
		body += safeHTML(app.Template().ID("example-in-" + string(lang)).Body(example))
	}
	return Prerendered{
		Lang:        string(locale.English),
		View:        address.Draw.ID(),
		Title:       english + " · " + korean,
		Description: locale.Rules.In(locale.English),
		Body:        body + safeHTML(loader()),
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

// loader holds the messages that the page's scripts show while the app is not
// running, and the offer of a new release.
func loader() app.UI {
	button := func(id string, label locale.Text) app.UI {
		return app.Button().ID(id).Type("button").Body(inBoth(label)...)
	}
	failure := func(id string, text locale.Text) app.UI { return app.P().ID(id).Hidden(true).Body(inBoth(text)...) }
	return app.Aside().ID("loader").Body(
		app.Label().ID("loading").Hidden(true).Body(append(inBoth(locale.Loading), app.Progress().ID("progress"))...),
		app.Div().ID("failure").Role("alert").Hidden(true).Body(
			failure("too-old", locale.BrowserTooOld),
			failure("stalled", locale.LoadStalled),
			failure("load-failed", locale.LoadFailed),
			failure("crashed", locale.Crashed),
			button("reload", locale.Reload),
		),
		app.Div().Role("status").Body(app.Div().ID("update").Hidden(true).Body(
			app.P().Body(inBoth(locale.NewRelease)...),
			button("update-now", locale.UpdateNow),
			button("update-later", locale.UpdateLater),
		)),
		app.Template().ID("pending-verdict").
			Body(app.Div().Class("pending").Role("status").Body(inBoth(locale.VerdictPending)...)),
		app.NoScript().Body(app.P().Body(inBoth(locale.NeedsScript)...)),
	)
}
