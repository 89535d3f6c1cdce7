package draw

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/app/internal/workspace"
)

// caseList shows the cases of a paste with their verdicts, to go through one by one.
func (v *drawView) caseList() app.UI {
	f, work := v.shared.Frame, v.shared.Workspace
	// go-app matches children by position. If the list were left out when empty,
	// the grids after it would be rebuilt and lose the focus.
	list := app.Div().ID("cases").Class("cases").Hidden(work.Cases == nil)
	if work.Cases == nil {
		return list
	}
	shown := work.Editor.Puzzle()
	items := make([]app.UI, len(work.Cases))
	for i := range work.Cases {
		c := &work.Cases[i]
		number := strconv.Itoa(i + 1)
		label := locale.Join(" ", locale.Literal(number+"."), pastewords.CaseVerdict(*c))
		items[i] = ui.Button(f, "case-"+number, label, func() { work.Load(c.Puzzle) }).
			Aria("pressed", c.Puzzle == shown).DataSet("contradicted", c.Contradicted())
	}
	return list.Body(
		app.Strong().Text(f.Say(pastewords.Cases(len(work.Cases)))),
		ui.Button(f, "swap-cases", pastewords.SwapSides, func() { swapCases(work) }),
		ui.Button(f, "save-cases", words.SaveAll, func() { saveCases(f, work) }).Hidden(f.Embedded()),
		ui.Button(f, "cases-to-set", words.AddAllToSet, func() { v.addAll(work.CasePuzzles()...) }).Hidden(f.Embedded()),
		ui.SignButton(f, "close-cases", "×", locale.Close, func() { work.Cases = nil }),
		app.Div().Class("buttons").Body(items...),
	)
}

func saveCases(f ui.Frame, work *workspace.Workspace) {
	if err := work.SaveAll(work.CasePuzzles()); err != nil {
		f.Notify(locale.NotSaved)
		return
	}
	dialog.OpenRecent(f, work)
}

// swapCases swaps key and lock in every case, and stays at the one on screen.
func swapCases(work *workspace.Workspace) {
	if len(work.Cases) == 0 {
		return
	}
	at := slices.IndexFunc(work.Cases, func(c paste.Case) bool { return c.Puzzle == work.Editor.Puzzle() })
	work.Cases = paste.Swapped(work.Cases)
	work.Load(work.Cases[max(at, 0)].Puzzle)
}
