package check

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/fix"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// fixCard shows the search for a fix. It is nil if the results on screen have none.
func (v *View) fixCard() app.UI {
	s, f := v.fixing.search, v.shared.Frame
	if s == nil || v.run == nil {
		return nil
	}
	card := app.Section().Class("card fix").Aria("label", f.Say(words.FixTitle))
	if s.run != v.run {
		if v.run.source != s.fix.Source {
			return nil
		}
		// The fixed code has been checked, and the change can still be taken back.
		return card.Body(v.fixHead(words.FixApplied(s.fix.Diff.Lines()), locale.Text{}, v.undoFixButton()))
	}
	card.ID("fix").DataSet("state", s.state())
	switch {
	case !s.done:
		return card.Body(v.fixHead(words.FixSearching, words.FixPatience, app.Progress().Aria("label", f.Say(words.FixTitle))))
	case s.err != nil:
		return card.Body(v.noFix(s))
	}
	lines := s.fix.Diff.Lines()
	return card.DataSet("line", lines[0]).Body(
		v.fixHead(words.FixFound(lines), words.FixEvidence(diagnose.CaseCount(), s.fix.Puzzles),
			ui.Button(f, "fix-line", words.GoToLine(lines[0]), func() { v.goToLine(lines[0]) }),
			ui.Button(f, "show-fix", words.ShowFix, func() {
				s.shown = !s.shown
				v.pointAtFix()
			}).Aria("expanded", s.shown),
		),
		v.change(s),
	)
}

func (v *View) fixHead(headline, hint locale.Text, controls ...app.UI) app.UI {
	f := v.shared.Frame
	return app.Div().Class("fix-head").Body(
		app.P().Role("status").Body(app.Strong().Text(f.Say(headline)), app.Span().Class("hint").Text(f.Say(hint))),
		app.Div().Class("buttons").Body(controls...),
	)
}

// noFix says why there is no fix, and what to do next.
func (v *View) noFix(s *fixSearch) app.UI {
	f := v.shared.Frame
	headline, hint := whyNoFix(s.err), words.WatchInstead
	var buttons []app.UI
	if s.canGoOn() {
		buttons = append(buttons, ui.Button(f, "fix-more", words.KeepSearching, func() { v.keepSearching(s) }))
	}
	if p := s.search.Prospect; len(p.Lines) > 0 {
		headline, hint = words.FixProspect(p.Lines, p.Passed)
		buttons = append(buttons, ui.Button(f, "fix-line", words.GoToLine(p.Lines[0]), func() { v.goToLine(p.Lines[0]) }))
	}
	return v.fixHead(headline, hint, append(buttons, ui.Button(f, "fix-watch", words.GoToWatch, func() { reveal(watchCardID) }))...)
}

func whyNoFix(err error) locale.Text {
	switch {
	case errors.Is(err, fix.ErrNone):
		return words.NoFix
	case errors.Is(err, fix.ErrOutOfTime):
		return words.NoFixInTime
	case errors.Is(err, context.Canceled):
		return words.FixStopped
	default:
		return words.FixBrokeDown
	}
}

// change shows the diff and its buttons. It is nil until the user asks for it.
func (v *View) change(s *fixSearch) app.UI {
	if !s.shown {
		return nil
	}
	f := v.shared.Frame
	var status locale.Text
	switch {
	case v.fixApplied():
		status = words.FixInCode
	case !v.canApplyFix():
		status = words.FixOutdated
	}
	return app.Div().Class("fix-change").Body(
		diffListing(f, s.fix.Diff),
		app.Div().Class("buttons").Body(
			ui.EnabledIf(v.canApplyFix(), ui.Button(f, "apply-fix", words.ApplyFix, v.applyFix).Class("primary")),
			v.undoFixButton(),
			ui.Button(f, "check-fix", words.CheckFixed, v.startRun).Hidden(!v.edited()),
		),
		app.P().ID("fix-status").Class("hint").Role("status").Text(f.Say(status)),
	)
}

func (v *View) undoFixButton() app.UI {
	return ui.EnabledIf(v.fixApplied(), ui.Button(v.shared.Frame, "undo-fix", words.UndoFix, v.undoFix))
}

// diffListing draws a diff without the indent that all its lines share.
func diffListing(f ui.Frame, diff fix.Diff) app.UI {
	indent := diff.Indent()
	rows := make([]app.UI, len(diff))
	for i, line := range diff {
		number, sign := app.Span().Class("number"), app.Span().Class("sign")
		switch line.Change {
		case fix.Kept:
			number.Text(line.Number)
		case fix.Removed:
			number.Text(line.Number)
			sign.Role("img").Aria("label", f.Say(words.FixRemoved)).Text("−")
		case fix.Added:
			sign.Role("img").Aria("label", f.Say(words.FixAdded)).Text("+")
		case fix.Skipped:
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
