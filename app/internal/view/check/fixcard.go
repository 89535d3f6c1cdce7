package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/state"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// fixCard shows the search for a fix. It is nil if the results on screen have none.
func (v *View) fixCard() app.UI {
	s, f := v.check.Fix, v.shared.Frame
	if s == nil || v.check.Run == nil {
		return nil
	}
	card := app.Section().Class("card fix").Aria("label", f.Say(words.FixTitle))
	if s.Run != v.check.Run {
		if v.check.Run.Source != s.Source {
			return nil
		}
		// The fixed code has been checked, and the change can still be taken back.
		return card.Body(v.fixHead(words.FixApplied(s.Lines), locale.Text{}, v.undoFixButton()))
	}
	card.ID("fix")
	switch s.State {
	case protocol.Searching:
		headline, hint := words.FixSearching(s.Search)
		return card.DataSet("state", "searching").Body(v.fixHead(headline, hint, app.Progress().Aria("label", f.Say(words.FixTitle))))
	case protocol.Found:
		return card.DataSet("state", "found").DataSet("line", s.Lines[0]).Body(
			v.fixHead(words.FixFound(s.Lines), words.FixEvidence(diagnose.CaseCount(), s.Puzzles),
				ui.Button(f, "fix-line", words.GoToLine(s.Lines[0]), func() { v.goToLine(s.Lines[0]) }),
				ui.Button(f, "show-fix", words.ShowFix, v.check.ToggleFix).Aria("expanded", s.Shown),
			),
			v.change(s),
		)
	default:
		watch := ui.Button(f, "fix-watch", words.GoToWatch, func() { reveal(watchCardID) })
		return card.DataSet("state", "none").Body(v.fixHead(words.NoFix[s.State], words.WatchInstead, watch))
	}
}

func (v *View) fixHead(headline, hint locale.Text, controls ...app.UI) app.UI {
	f := v.shared.Frame
	return app.Div().Class("fix-head").Body(
		app.P().Role("status").Body(app.Strong().Text(f.Say(headline)), app.Span().Class("hint").Text(f.Say(hint))),
		app.Div().Class("buttons").Body(controls...),
	)
}

// change shows the diff and its buttons. It is nil until the user asks for it.
func (v *View) change(s *state.Fix) app.UI {
	if !s.Shown {
		return nil
	}
	f := v.shared.Frame
	var status locale.Text
	switch {
	case v.check.FixApplied():
		status = words.FixInCode
	case !v.check.CanApplyFix():
		status = words.FixOutdated
	}
	return app.Div().Class("fix-change").Body(
		diffListing(f, s.Diff),
		app.Div().Class("buttons").Body(
			ui.EnabledIf(v.check.CanApplyFix(), ui.Button(f, "apply-fix", words.ApplyFix, v.check.ApplyFix).Class("primary")),
			v.undoFixButton(),
			ui.Button(f, "check-fix", words.CheckFixed, v.startRun).Hidden(!v.check.Stale()),
		),
		app.P().ID("fix-status").Class("hint").Role("status").Text(f.Say(status)),
	)
}

func (v *View) undoFixButton() app.UI {
	return ui.EnabledIf(v.check.FixApplied(), ui.Button(v.shared.Frame, "undo-fix", words.UndoFix, v.check.UndoFix))
}

// diffListing draws a diff without the indent that all its lines share.
func diffListing(f ui.Frame, diff protocol.Diff) app.UI {
	indent := diff.Indent()
	rows := make([]app.UI, len(diff))
	for i, line := range diff {
		number, sign := app.Span().Class("number"), app.Span().Class("sign")
		switch line.Change {
		case protocol.Kept:
			number.Text(line.Number)
		case protocol.Removed:
			number.Text(line.Number)
			sign.Role("img").Aria("label", f.Say(words.FixRemoved)).Text("−")
		case protocol.Added:
			sign.Role("img").Aria("label", f.Say(words.FixAdded)).Text("+")
		case protocol.Skipped:
			number.Text("⋮")
		}
		start := min(indent, len(line.Text))
		from, to := max(start, line.From), max(start, line.To)
		rows[i] = app.Div().DataSet("change", line.Change).Body(number, sign, app.Code().Body(
			app.Span().Text(line.Text[start:from]), app.Mark().Text(line.Text[from:to]), app.Span().Text(line.Text[to:]),
		))
	}
	return app.Div().ID("fix-diff").Class("diff").Attr("translate", "no").Body(rows...)
}
