package check

import (
	"context"
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/fix"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
)

// fixCard shows the search for a fix. It is nil if the results on screen have none.
func (v *checkView) fixCard() app.UI {
	s, f := v.fixing.search, v.shared.Frame
	if s == nil || v.run == nil {
		return nil
	}
	card := app.Section().Class("card fix").Aria("label", f.Say(locale.FixTitle))
	if s.run != v.run {
		if v.run.source != s.fix.Source {
			return nil
		}
		// The fixed code has been checked, and the change can still be taken back.
		return card.Body(v.fixHead(locale.FixApplied(s.fix.Diff.Lines()), locale.Text{}, v.undoFixButton()))
	}
	card.ID("fix").DataSet("state", s.state())
	switch {
	case !s.done:
		return card.Body(v.fixHead(locale.FixSearching, locale.FixPatience, app.Progress().Aria("label", f.Say(locale.FixTitle))))
	case s.err != nil:
		return card.Body(v.noFix(s))
	}
	lines := s.fix.Diff.Lines()
	return card.DataSet("line", lines[0]).Body(
		v.fixHead(locale.FixFound(lines), locale.FixEvidence(diagnose.CaseCount(), s.fix.Puzzles),
			ui.Button(f, "fix-line", locale.GoToLine(lines[0]), func() { v.goToLine(lines[0]) }),
			ui.Button(f, "show-fix", locale.ShowFix, func() {
				s.shown = !s.shown
				v.pointAtFix()
			}).Aria("expanded", s.shown),
		),
		v.change(s),
	)
}

func (v *checkView) fixHead(headline, hint locale.Text, controls ...app.UI) app.UI {
	f := v.shared.Frame
	return app.Div().Class("fix-head").Body(
		app.P().Role("status").Body(app.Strong().Text(f.Say(headline)), app.Span().Class("hint").Text(f.Say(hint))),
		app.Div().Class("buttons").Body(controls...),
	)
}

// noFix says why there is no fix, and what to do next.
func (v *checkView) noFix(s *fixSearch) app.UI {
	f := v.shared.Frame
	headline, hint := whyNoFix(s.err), locale.WatchInstead
	var buttons []app.UI
	if s.canGoOn() {
		buttons = append(buttons, ui.Button(f, "fix-more", locale.KeepSearching, func() { v.keepSearching(s) }))
	}
	if p := s.search.Prospect; len(p.Lines) > 0 {
		headline, hint = locale.FixProspect(p.Lines, p.Passed)
		buttons = append(buttons, ui.Button(f, "fix-line", locale.GoToLine(p.Lines[0]), func() { v.goToLine(p.Lines[0]) }))
	}
	return v.fixHead(headline, hint, append(buttons, ui.Button(f, "fix-watch", locale.GoToWatch, func() { reveal(watchCardID) }))...)
}

func whyNoFix(err error) locale.Text {
	switch {
	case errors.Is(err, fix.ErrNone):
		return locale.NoFix
	case errors.Is(err, fix.ErrOutOfTime):
		return locale.NoFixInTime
	case errors.Is(err, context.Canceled):
		return locale.FixStopped
	default:
		return locale.FixBrokeDown
	}
}

// change shows the diff and its buttons. It is nil until the user asks for it.
func (v *checkView) change(s *fixSearch) app.UI {
	if !s.shown {
		return nil
	}
	f := v.shared.Frame
	var status locale.Text
	switch {
	case v.fixApplied():
		status = locale.FixInCode
	case !v.canApplyFix():
		status = locale.FixOutdated
	}
	return app.Div().Class("fix-change").Body(
		diffListing(f, s.fix.Diff),
		app.Div().Class("buttons").Body(
			ui.EnabledIf(v.canApplyFix(), ui.Button(f, "apply-fix", locale.ApplyFix, v.applyFix).Class("primary")),
			v.undoFixButton(),
			ui.Button(f, "check-fix", locale.CheckFixed, v.startRun).Hidden(!v.edited()),
		),
		app.P().ID("fix-status").Class("hint").Role("status").Text(f.Say(status)),
	)
}

func (v *checkView) undoFixButton() app.UI {
	return ui.EnabledIf(v.fixApplied(), ui.Button(v.shared.Frame, "undo-fix", locale.UndoFix, v.undoFix))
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
			sign.Role("img").Aria("label", f.Say(locale.FixRemoved)).Text("−")
		case fix.Added:
			sign.Role("img").Aria("label", f.Say(locale.FixAdded)).Text("+")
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
