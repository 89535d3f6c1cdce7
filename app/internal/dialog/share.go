package dialog

import (
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
)

// OpenShare offers links to what is on screen, and copies the first. It takes
// the address from the caller, since the address bar may lag behind.
func OpenShare(f ui.Frame, shared address.Address, title string) {
	shared.Lang = "" // the reader's browser chooses the language
	link := browser.Link(shared.String())
	challenge := browser.Link(address.Address{Puzzle: shared.Puzzle, View: address.Play}.String())
	f.OpenDialog(locale.Share, func() app.UI {
		return app.Div().Class("stack").Body(
			ui.CopyField(f, "share-link", locale.ShareLink, link),
			ui.Button(f, "share-sheet", locale.ShareSheet, func() { browser.ShareSheet(title, link) }).Hidden(!browser.HasShareSheet()),
			app.If(shared.View.Edits(), ui.CopyField(f, "share-challenge", locale.ChallengeLink, challenge)),
			ui.CopyField(f, "share-embed", locale.EmbedCode, iframe(shared, f.Say(locale.AppName))),
			app.P().Class("hint").Text(f.Say(locale.LinkHoldsAll)),
		)
	})
	ui.Copy(f, "share-link", link)
}

func iframe(shared address.Address, title string) string {
	shared.Embed = true
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="720" style="border:0" loading="lazy" allow="clipboard-write"></iframe>`,
		html.EscapeString(browser.Link(shared.String())), html.EscapeString(title))
}
