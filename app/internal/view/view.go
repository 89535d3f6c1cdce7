// Package view is the contract between the page's frame and the views in it.
// Each view is a package below this one, and imports no other view.
package view

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/workspace"
)

// A View is one tab of the page: its state, and the components that show it.
// The frame makes every view at the start and keeps it while others are on screen.
type View interface {
	// Restore sets the state when the page loads. The server calls it too.
	Restore(Start)
	// Enter is called when the view comes on screen. The server calls it too.
	Enter()
	// Update is called after every action while the view is on screen. It is
	// the place to save state and to start background work.
	Update()
	// Leave is called when the view goes off screen.
	Leave()
	// Revisit is called when Back, Forward or another view leads to an address of this view.
	Revisit(address.Address)

	// Render returns the view's root component.
	Render() app.UI
	// Address returns the parameters that a link needs to show what is on
	// screen. The frame adds the view's name, the language and the embed flag.
	Address() address.Address
	// Headline says what is on screen, for the window's title and a link's preview.
	Headline() locale.Text
	// Preview draws the picture that a chat app shows for the link.
	Preview(width, height int) picture.Scene
	// Keys returns the view's keyboard shortcuts. Help is made from them.
	Keys() []ui.Keymap
	// Paste offers pasted or dropped text, and reports whether the view took it.
	// The view on screen is asked first, and the others if the text holds no puzzle.
	Paste(text string) bool
}

// A Sender is a view whose link for other people differs from its own address.
type Sender interface {
	ToSend() (link address.Address, headline locale.Text)
}

// Shared is what the frame gives every view.
type Shared struct {
	Frame     ui.Frame
	Workspace *workspace.Workspace
	Local     storage.Storage // lasts, and is shared by all tabs
	Tab       storage.Storage // lasts as long as the tab, reloads included
	Site      string          // the page's URL without a query
	Code      *dialog.Code
	Printer   *dialog.Printer
	OpenPaste func()
	OpenHelp  func()

	// OfferCode puts code into Check my code, and shows that view.
	OfferCode func(code string)
	// Review returns a link to the part of Learn that teaches how to avoid a mistake, if one does.
	Review func(mistake string) (label locale.Text, to address.Address, ok bool)
}

// Start is what a view can restore its state from.
type Start struct {
	// Link is the page's address. It may be that of another view.
	Link address.Address
	// Damaged is set if the link's puzzle or report could not be read.
	Damaged bool
	// Last is the view's own address before the tab was reloaded, or zero.
	Last address.Address
}
