package dialog

import (
	"fmt"
	"html"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// OpenShare offers links to what is on screen. It takes the address from the
// caller, since the address bar may lag behind.
//
// A puzzle in the editor can be sent with its answer or as a challenge, so the
// user chooses. Where there is only one link, it is copied at once.
func OpenShare(f ui.Frame, shared address.Address, title string) {
	shared.Lang = "" // the reader's browser chooses the language
	page := sharedLink{"share-link", words.ShareLink, title, browser.Link(shared.String())}
	switch {
	case shared.Set != "":
		page.label = words.ShareSet
	case shared.View.Edits() && shared.Hide.Verdict:
		page.label = words.ShareHidden
	case shared.View.Edits():
		page.label = words.ShareWithAnswer
	}
	challenge := set.Set{Puzzles: []solver.Puzzle{shared.Puzzle}}
	f.OpenDialog(locale.Share, func() app.UI {
		var parts []app.UI
		if shared.View.Edits() {
			parts = append(parts, challengeLink(f, &challenge))
		}
		return app.Div().Class("stack share").Body(append(parts,
			page.render(f),
			ui.CopyField(f, "share-embed", words.EmbedCode, iframe(shared, f.Say(locale.AppName))),
			app.P().Class("hint").Text(f.Say(words.LinkHoldsAll)),
		)...)
	})
	if !shared.View.Edits() {
		ui.Copy(f, page.id, page.url)
	}
}

// challengeLink offers one puzzle to be played, with a title and a choice of marks.
func challengeLink(f ui.Frame, challenge *set.Set) app.UI {
	title := f.Say(locale.Join(" · ", locale.Literal(challenge.Title), locale.AppName))
	link := sharedLink{"share-challenge", words.ShareAsChallenge, title, browser.Link(address.ToPlay(*challenge).String())}
	retitle := func(title string) {
		challenge.Title = title
		ui.ClearCopyStatus(f)
	}
	flipMarks := func() {
		challenge.Blind = !challenge.Blind
		ui.ClearCopyStatus(f)
	}
	return link.render(f,
		&ui.TitleField{Frame: f, ID: "challenge-title", Title: challenge.Title, Set: retitle},
		ui.Checkbox(f, "challenge-blind", locale.BlindMarks, challenge.Blind, flipMarks),
	)
}

// A sharedLink is one of the links on offer.
type sharedLink struct {
	id    string
	label locale.Text
	title string // for the system's share sheet, and over the QR code
	url   string
}

func (l sharedLink) render(f ui.Frame, options ...app.UI) app.UI {
	name := func(label locale.Text) string { return f.Say(locale.Join(": ", label, l.label)) }
	return app.Div().Class("offer").Body(
		ui.CopyField(f, l.id, l.label, l.url),
		app.Div().Class("buttons").Body(append(options,
			ui.Button(f, l.id+"-qr", words.QRCode, func() { l.openQR(f) }).Aria("label", name(words.QRCode)),
			ui.SendButton(f, l.id, l.title, l.url).Aria("label", name(locale.ShareSheet)),
		)...),
	)
}

// openQR shows the link as large as the window allows.
func (l sharedLink) openQR(f ui.Frame) {
	code, scannable := picture.QR(l.url)
	if !scannable {
		ui.SetCopyStatus(f, l.id, words.TooLongToScan)
		return
	}
	f.OpenLargeDialog(locale.Literal(l.title), func() app.UI {
		return app.Div().ID("qr").Role("img").Aria("label", f.Say(words.QRCode)).Body(ui.SVG(code).DataSet("role", "qr"))
	})
}

func iframe(shared address.Address, title string) string {
	shared.Embed = true
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="100%%" height="720" style="border:0" loading="lazy" allow="clipboard-write"></iframe>`,
		html.EscapeString(browser.Link(shared.String())), html.EscapeString(title))
}
