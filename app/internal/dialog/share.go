package dialog

import (
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
)

// OpenShare offers links to what is on screen. It takes the address from the
// caller, since the address bar may lag behind.
//
// A puzzle in the editor can be sent with its answer or as a challenge, so the
// user chooses. Where there is only one link, it is copied at once.
func OpenShare(f ui.Frame, shared address.Address, title string) {
	shared.Lang = "" // the reader's browser chooses the language
	page := sharedLink{"share-link", words.ShareLink, title, browser.Link(shared.String())}
	links := []sharedLink{page}
	if shared.View.Edits() {
		challenge := address.Address{Puzzle: shared.Puzzle, View: address.Play}
		page.label = words.ShareWithAnswer
		if shared.Hide.Verdict {
			page.label = words.ShareHidden
		}
		links = []sharedLink{{"share-challenge", words.ShareAsChallenge, f.Say(locale.AppName), browser.Link(challenge.String())}, page}
	}
	f.OpenDialog(locale.Share, func() app.UI {
		var parts []app.UI
		for _, link := range links {
			parts = append(parts, link.render(f))
		}
		return app.Div().Class("stack share").Body(append(parts,
			ui.CopyField(f, "share-embed", words.EmbedCode, iframe(shared, f.Say(locale.AppName))),
			app.P().Class("hint").Text(f.Say(words.LinkHoldsAll)),
		)...)
	})
	if len(links) == 1 {
		ui.Copy(f, page.id, page.url)
	}
}

// A sharedLink is one of the links on offer.
type sharedLink struct {
	id    string
	label locale.Text
	title string // for the system's share sheet
	url   string
}

func (l sharedLink) render(f ui.Frame) app.UI {
	send := ui.Button(f, l.id+"-send", locale.ShareSheet, func() { browser.ShareSheet(l.title, l.url) })
	return app.Div().Class("link").Body(
		ui.CopyField(f, l.id, l.label, l.url),
		send.Aria("label", f.Say(locale.Join(" ", locale.ShareSheet, l.label))).Hidden(!browser.HasShareSheet()),
	)
}

func iframe(shared address.Address, title string) string {
	shared.Embed = true
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="720" style="border:0" loading="lazy" allow="clipboard-write"></iframe>`,
		html.EscapeString(browser.Link(shared.String())), html.EscapeString(title))
}
