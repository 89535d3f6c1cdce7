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

// currentFix returns the search of the run on screen, or nil.
func (v *View) currentFix() *state.Fix {
	if s := v.check.Fix; s != nil && s.Run == v.check.Run {
		return s
	}
	return nil
}

// fixStatus tells how the search stands, and holds the change once it is asked for.
func (v *View) fixStatus() app.UI {
	s, f := v.currentFix(), v.shared.Frame
	if s == nil {
		return nil
	}
	status := func(text locale.Text) app.UI { return app.P().Class("hint").Role("status").Text(f.Say(text)) }
	fix := app.Div().ID("fix").Class("fix")
	switch s.State {
	case protocol.Searching:
		return fix.DataSet("state", "searching").Body(status(words.FixSearching(s.Search)))
	case protocol.Found:
		return fix.DataSet("state", "found").DataSet("line", s.Lines[0]).
			Body(status(words.FixFound(s.Search, diagnose.CaseCount())), v.change(s))
	default:
		return fix.DataSet("state", "none").Body(status(words.NoFix(s.Search)))
	}
}

// showFixButton keeps its place during the search, so that no button moves from under a finger.
func (v *View) showFixButton() app.UI {
	s := v.currentFix()
	if s == nil {
		return nil
	}
	if s.State != protocol.Found {
		return ui.EnabledIf(false, ui.Button(v.shared.Frame, "no-fix", words.ShowFix, func() {}))
	}
	return ui.Button(v.shared.Frame, "show-fix", words.ShowFix, v.check.ToggleFix).Class("primary").Aria("expanded", s.Shown)
}

// appliedFix lets a change be taken back after the fixed code has been checked. It is nil at any other time.
func (v *View) appliedFix() app.UI {
	s := v.check.Fix
	if s == nil || v.check.Run == nil || s.Run == v.check.Run || v.check.Run.Source != s.Source {
		return nil
	}
	return app.Div().Class("remarks buttons fix").
		Body(app.Span().Text(v.shared.Frame.Say(words.FixApplied(s.Lines))), v.undoFixButton())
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
