package check

import (
	"errors"
	"math/rand/v2"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/fix"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver/diagnose"
)

// fixing is the view's search for a fix.
type fixing struct {
	search *fixSearch // the latest, or nil
	// The search has workers of its own, so that it holds up neither a check nor the watch.
	sandboxes map[diagnose.Language]*runner.Sandbox
}

// A fixSearch is the search for a fix of one failed run. It ends when that run's context does.
type fixSearch struct {
	run    *codeRun
	search *fix.Search
	done   bool // it has ended, or is out of time and can go on
	fix    fix.Fix
	err    error // why there is no fix
	shown  bool  // the user has asked to see the change
}

// state returns the value of #fix's data-state.
func (s *fixSearch) state() string {
	switch {
	case !s.done:
		return "searching"
	case s.err != nil:
		return "none"
	default:
		return "found"
	}
}

// searchForFix starts a search once a run has failed, unless it was only too slow.
func (v *View) searchForFix() {
	r, diagnosis := v.run, v.check.Diagnosis()
	if r == nil || diagnosis == nil || v.fixing.search != nil && v.fixing.search.run == r {
		return
	}
	if len(diagnosis.Failures) == 0 || diagnosis.OnlySlow() {
		return
	}
	s := &fixSearch{run: r}
	v.fixing.search = s
	paced := browser.Paced(func() bool { return true })
	request := fix.Request{
		Source: r.source, Language: r.language, Failures: diagnosis.Failures,
		Runner: v.fixSandbox(r.language), Seed: rand.Uint64(),
		// A hidden tab does not yield the thread: nobody is waiting for it, and each yield would take a second.
		Proceed: func() bool { return (browser.Document().Get("hidden").Truthy() || paced()) && r.ctx.Err() == nil },
	}
	v.shared.Frame.AfterRender(func() { // The counterexample comes first.
		s.search = fix.NewSearch(r.ctx, request)
		go v.awaitFix(s)
	})
}

func (v *View) awaitFix(s *fixSearch) {
	s.fix, s.err = s.search.Run()
	s.done = true
	v.shared.Frame.Redraw()
}

// canGoOn reports whether the search ran out of time, and has not been stopped since.
func (s *fixSearch) canGoOn() bool {
	return s.done && errors.Is(s.err, fix.ErrOutOfTime) && s.run.ctx.Err() == nil
}

func (v *View) keepSearching(s *fixSearch) {
	if s.canGoOn() {
		s.done = false
		go v.awaitFix(s)
	}
}

func (v *View) fixSandbox(language diagnose.Language) *runner.Sandbox {
	if v.fixing.sandboxes == nil {
		v.fixing.sandboxes = map[diagnose.Language]*runner.Sandbox{}
	}
	if v.fixing.sandboxes[language] == nil {
		v.fixing.sandboxes[language] = v.runtimes.newSandbox(language)
	}
	return v.fixing.sandboxes[language]
}

// canApplyFix reports whether the box still holds the code for which a fix was found.
func (v *View) canApplyFix() bool {
	s := v.fixing.search
	return s != nil && s.state() == "found" && v.code.Text() == s.run.source
}

// fixApplied reports whether the box holds the fixed code, and nothing has been typed since.
func (v *View) fixApplied() bool {
	s := v.fixing.search
	return s != nil && s.state() == "found" && v.code.Text() == s.fix.Source
}

func (v *View) applyFix() {
	if v.canApplyFix() {
		v.code.Rewrite(v.fixing.search.fix.Source)
		v.pointAtFix()
	}
}

func (v *View) undoFix() {
	if v.fixApplied() {
		v.code.Rewrite(v.fixing.search.run.source)
		v.pointAtFix()
	}
}

// pointAtFix marks the first line of the change, unless the code has been edited since.
func (v *View) pointAtFix() {
	if v.canApplyFix() || v.fixApplied() {
		v.pointAt(v.fixing.search.fix.Diff.Lines()[0])
	}
}
