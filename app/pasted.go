package app

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// casesEntry names the list of pasted cases in the tab's storage.
const casesEntry = "lockkey.cases.v1"

// pasted is what the frame remembers of the last paste.
type pasted struct {
	cases []paste.Case // until the offer to swap them is dismissed
	saved []paste.Case // the list that is in storage
}

// loadCases opens the first case, and lists them in Draw if there are several.
// An embed has no way back from another view, so it stays in its own.
func (f *frame) loadCases(cases []paste.Case) {
	f.ui.CloseDialog()
	staysInView := f.current == address.Draw || f.current.Edits() && (len(cases) == 1 || f.embedded)
	if !staysInView && f.embedded {
		f.ui.Notify(pastewords.PasteInFullApp)
		return
	}
	if !staysInView {
		f.Show(address.Draw)
	}
	f.pasted.cases, f.workspace.Cases = cases, nil
	if len(cases) > 1 {
		f.workspace.Cases = cases
	}
	f.workspace.Load(cases[0].Puzzle)
	f.reportDrawing() // now, since saving clears the notice
	if f.ui.Notice() != locale.NotSaved || cases[0].Contradicted() {
		f.ui.Notify(pastewords.Contradictions(cases))
	}
}

// takeSets keeps pasted sets as the user's own, and opens the first. A backup has other cases beside them.
func (f *frame) takeSets(sets []set.Set, cases []paste.Case) {
	if f.embedded {
		f.ui.Refuse(pastewords.PasteInFullApp)
		return
	}
	f.Show(address.Draw)
	if len(cases) > 0 {
		f.loadCases(cases)
	}
	for _, s := range slices.Backward(sets) {
		if f.workspace.Sets.Take(s) != nil {
			f.ui.Notify(locale.NotSaved)
		}
	}
	f.AfterRender(func() { browser.Reveal("set-card") })
}

// restoreBackup saves more puzzles than a list of cases can hold, and shows them under Recent.
func (f *frame) restoreBackup(text string, puzzles []solver.Puzzle) {
	sets, _ := set.Find(text)
	f.takeSets(sets, nil)
	if err := f.workspace.SaveAll(puzzles); err != nil {
		f.ui.Refuse(locale.NotSaved)
		return
	}
	dialog.OpenRecent(f.ui, f.workspace)
}

// swapOffer floats over the page until the pasted puzzle is changed. Draw's
// list of cases has a button of its own.
func (f *frame) swapOffer() app.UI {
	cases := f.pasted.cases
	shown := len(cases) > 0 && f.current.Edits() && cases[0].Puzzle == f.workspace.Editor.Puzzle() &&
		(len(cases) == 1 || f.current != address.Draw && f.embedded)
	offer := app.Aside().ID("pasted").Class("pasted").Aria("label", f.ui.Say(pastewords.Pasted(1))).Hidden(!shown)
	if !shown {
		return offer
	}
	return offer.Body(
		app.Span().Text(f.ui.Say(pastewords.Pasted(len(cases)))),
		ui.Button(f.ui, "swap-pasted", pastewords.SwapSides, func() {
			if len(f.pasted.cases) > 0 {
				f.loadCases(paste.Swapped(f.pasted.cases))
			}
		}),
		ui.SignButton(f.ui, "close-pasted", "×", locale.Close, func() { f.pasted.cases = nil }),
	)
}

func (f *frame) restoreCases() {
	saved, _ := f.env.tab.Get(casesEntry)
	f.workspace.Cases = paste.ParseCases(saved)
	f.pasted.saved = f.workspace.Cases
}

// saveCases saves the list if it has been replaced. Without storage, a reload just closes it.
func (f *frame) saveCases() {
	cases, saved := f.workspace.Cases, f.pasted.saved
	if len(cases) == len(saved) && (len(cases) == 0 || &cases[0] == &saved[0]) {
		return
	}
	f.pasted.saved = cases
	f.env.tab.Remove(casesEntry)
	if len(cases) > 0 {
		_ = f.env.tab.Set(casesEntry, paste.FormatCases(cases))
	}
}
