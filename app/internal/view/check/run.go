package check

import (
	"context"
	"errors"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// progressInterval is the least time between two redraws that show only progress.
const progressInterval = 150 * time.Millisecond

// A codeRun is one press of Check.
type codeRun struct {
	source   string
	language diagnose.Language
	sandbox  *runner.Sandbox
	ctx      context.Context // ends with Stop, or when another run or report takes this one's place
	cancel   context.CancelFunc

	progress runner.Progress
	reported int // how many answers the diagnosis on screen rests on
	done     bool
	err      error // why it ended early
}

func (r *codeRun) running() bool { return r != nil && !r.done }
func (r *codeRun) stopped() bool { return r != nil && errors.Is(r.err, context.Canceled) }

// couldNotRun reports whether the page lacks a runtime or a module that the code needs.
func (r *codeRun) couldNotRun() bool {
	return r != nil && (r.progress.Problem.Kind == runner.MissingImport || r.err != nil && !r.stopped())
}

// readyCode cleans the code in the box, and reports whether there is any to run. If not, it says why.
func (v *View) readyCode() bool {
	switch {
	case v.code.Empty():
		v.shared.Frame.Notify(words.NoCode)
		browser.Tell(sourceID, "focus")
		return false
	case v.code.TooLong():
		v.shared.Frame.Notify(words.CodeTooLong)
		return false
	}
	v.shared.Frame.Notify(locale.Text{})
	if cleaned := source.Clean(v.code.Text()); cleaned != v.code.Text() {
		v.code.Rewrite(cleaned)
	}
	return true
}

// startRun checks the code in the box.
func (v *View) startRun() {
	if !v.code.Empty() {
		v.dropRun()
		v.check.Read(diagnose.Report{})
	}
	if !v.readyCode() {
		return
	}
	language := v.code.Language()
	if !runsInPage(language) {
		v.showOtherWay()
		return
	}
	r := &codeRun{source: v.code.Text(), language: language, sandbox: v.runtimes.sandbox(language)}
	r.ctx, r.cancel = context.WithCancel(context.Background())
	v.run = r
	go func() {
		progress, err := runner.Check(r.ctx, r.sandbox, r.source, func(p runner.Progress) { v.advance(r, p) })
		r.done, r.err = true, err
		v.advance(r, progress)
	}()
}

// dropRun ends the run and takes its results away.
func (v *View) dropRun() {
	v.stopRun()
	v.dropRecording()
	v.run, v.pointer = nil, pointer{}
}

func (v *View) stopRun() {
	if v.run != nil {
		v.run.cancel()
	}
}

// advance shows a run's progress. The diagnosis is made at the first failure,
// again once the small cases are done, and at the end.
func (v *View) advance(r *codeRun, p runner.Progress) {
	if v.run != r {
		return
	}
	r.progress = p
	small, first := diagnose.SmallCaseCount(), r.reported == 0
	due := p.Reportable && (first || r.reported < small && len(p.Answers) >= small)
	if !due && !r.done {
		v.redrawSoon()
		return
	}
	if p.Reportable {
		v.check.Read(p.Report())
		r.reported = len(p.Answers)
		v.watchFirstFailure(r)
	} else {
		v.check.Read(diagnose.Report{})
	}
	if r.couldNotRun() && !v.needsProgram() {
		v.openOtherWays()
	}
	v.shared.Frame.Redraw()
	if first && !r.stopped() {
		v.shared.Frame.AfterRender(revealResults)
	}
}

// redrawSoon redraws within progressInterval, however often it is called.
func (v *View) redrawSoon() {
	if v.redrawPending {
		return
	}
	v.redrawPending = true
	time.AfterFunc(progressInterval, func() {
		v.redrawPending = false
		v.shared.Frame.Redraw()
	})
}

// edited reports whether the code in the box differs from the code of the results.
func (v *View) edited() bool { return v.run != nil && v.run.source != v.code.Text() }

// showOtherWay leads to the program or else to the kit, for code that the page cannot run.
func (v *View) showOtherWay() {
	if v.needsProgram() {
		v.shared.Frame.AfterRender(revealResults)
		return
	}
	v.openOtherWays()
	v.shared.Frame.AfterRender(func() { reveal(otherWays + "-fold") })
}

func (v *View) openOtherWays() {
	v.chooseKit(v.code.Language())
	v.shared.Frame.SetUnfolded(otherWays, true)
}

func revealResults() { reveal(resultsID) }

// reveal scrolls an element to the top of the window, unless it starts in the upper half already.
func reveal(id string) {
	browser.With(id, func(element app.Value) {
		top := browser.BoxOf(element).Top
		if top < 0 || top > app.Window().Get("innerHeight").Float()/2 {
			element.Call("scrollIntoView")
		}
	})
}
