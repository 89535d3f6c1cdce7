package app

import (
	"strings"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/check"
	"example.com/lockkey/app/internal/view/learn"
	"example.com/lockkey/app/internal/workspace"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
)

// viewEntry names a view's address in the tab's storage. The address bar holds
// only the view on screen, so these entries carry the others over a reload.
func viewEntry(name address.View) string { return "lockkey.view." + name.ID() }

// pendingEntry holds the address bar's query and the one that is about to replace
// it, with a space between. The bar is written only twice a second.
const pendingEntry = "lockkey.pending"

// latestQuery returns the query to open. After a reload that caught the address
// bar lagging, that is the one which the bar was about to get.
func (env Env) latestQuery() string {
	pending, _ := env.tab.Get(pendingEntry)
	if inBar, latest, ok := strings.Cut(pending, " ?"); ok && env.reloaded && inBar == env.query {
		return latest
	}
	return env.query
}

// savePending writes the entry that latestQuery reads.
func (f *frame) savePending(inBar string) {
	_ = f.env.tab.Set(pendingEntry, inBar+" "+f.address().String())
}

// restore makes the workspace and the views, from the link and from storage.
func (f *frame) restore(link address.Address) {
	drawings := shelf.New(f.env.local)
	f.workspace = workspace.New(f.firstPuzzle(link, drawings), drawings, f.env.local, f.env.tab)
	f.printer = dialog.NewPrinter(f.ui)
	if link.View.Edits() && link.HasPuzzle() {
		f.workspace.NoteLink()
	}
	shared := view.Shared{
		Frame:     f.ui,
		Workspace: f.workspace,
		Local:     f.env.local,
		Tab:       f.env.tab,
		Site:      f.env.site,
		Code:      dialog.NewCode(f.ui),
		Printer:   f.printer,
		OpenPaste: f.openPaste,
		OpenHelp:  f.openHelp,
		OfferCode: func(code string) { f.views[address.Check].(*check.View).Offer(code) },
		Review:    learn.Review,
	}
	for _, tab := range tabs {
		v := tab.newView(shared)
		v.Restore(view.Start{Link: link, Damaged: f.linkDamaged, Last: f.lastAddress(tab.name)})
		f.views[tab.name] = v
	}
}

// firstPuzzle decides what the editor starts with.
func (f *frame) firstPuzzle(link address.Address, drawings *shelf.Shelf) solver.Puzzle {
	beforeReload := f.lastAddress(address.Explain)
	switch {
	case link.View.Edits() && link.HasPuzzle():
		return link.Puzzle
	case link.View.Edits() && f.linkDamaged:
		return example.Contest // the last drawing could be mistaken for the link's puzzle
	case !link.View.Edits() && beforeReload.HasPuzzle():
		return beforeReload.Puzzle
	}
	if last, ok := drawings.LastDrawing(); ok {
		return last
	}
	return example.Contest
}

// lastAddress returns the address that a view had before the tab was reloaded, or zero.
func (f *frame) lastAddress(name address.View) address.Address {
	query, _ := f.env.tab.Get(viewEntry(name))
	last, _ := address.Parse(strings.TrimPrefix(query, "?"))
	return last
}

// saveAddresses writes the entries that lastAddress reads. Without storage, a
// reload resets the views that are not on screen.
func (f *frame) saveAddresses() {
	for _, tab := range tabs {
		_ = f.env.tab.Set(viewEntry(tab.name), f.addressOf(tab.name).String())
	}
}
