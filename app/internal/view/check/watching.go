package check

import (
	"context"
	"runtime"
	"slices"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/watch"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A recording is the user's code being watched on one puzzle.
type recording struct {
	source    string
	language  diagnose.Language
	puzzle    solver.Puzzle
	number    int // of the case, from 1, or 0 for the puzzle in Draw
	cancel    context.CancelFunc
	untouched bool // it opened by itself, and the user has not stepped through it

	// Until the run is recorded, none of these is set.
	trace *runner.Trace
	watch *watch.Watch // nil if no line ran
	err   error
}

// watchCase records the code in the box on a case, which is numbered from 1.
func (v *View) watchCase(number int) {
	if number < 1 || number > diagnose.CaseCount() {
		v.shared.Frame.Notify(words.NoSuchCase())
		return
	}
	v.watchBox(diagnose.Cases()[number-1].Puzzle, number)
}

func (v *View) watchDrawing() { v.watchBox(v.shared.Workspace.Editor.Puzzle(), 0) }

func (v *View) watchBox(p solver.Puzzle, number int) {
	if v.readyCode() && runsInPage(v.code.Language()) {
		v.pointer = pointer{}
		v.record(&recording{source: v.code.Text(), language: v.code.Language(), puzzle: p, number: number})
	}
}

// watchFirstFailure opens the watch on a run's smallest failing case, unless that was only slow.
func (v *View) watchFirstFailure(r *codeRun) {
	failure, failed := v.check.Smallest()
	// More results can bring a better case. It takes over unless the user has started to look.
	replaceable := v.recording == nil || v.recording.untouched && v.recording.number != failure.Number
	if failed && replaceable && !v.check.Diagnosis().OnlySlow() {
		v.record(&recording{source: r.source, language: r.language, puzzle: failure.Puzzle, number: failure.Number, untouched: true})
		runtime.Gosched() // Let the recording take the sandbox before the large cases do.
	}
}

func (v *View) record(r *recording) {
	v.dropRecording()
	ctx, cancel := context.WithCancel(context.Background())
	v.recording, r.cancel = r, cancel
	go func() {
		call := runner.Call{Source: r.source, Puzzle: r.puzzle, Limit: runner.Limit(r.puzzle), MaxSteps: runner.MaxSteps}
		trace, err := v.runtimes.sandbox(r.language).Trace(ctx, call)
		if err == nil && len(trace.Steps) > 0 {
			r.watch = watch.New(trace, r.puzzle, browser.Paced(func() bool { return ctx.Err() == nil }))
		}
		r.trace, r.err = trace, err
		v.shared.Frame.Redraw()
	}()
}

func (v *View) dropRecording() {
	if v.recording != nil {
		v.recording.cancel()
		v.recording = nil
	}
}

// watched returns the watch on screen, or nil.
func (v *View) watched() *watch.Watch {
	if v.recording == nil {
		return nil
	}
	return v.recording.watch
}

// onWatch makes an action that does nothing once the watch is gone.
func (v *View) onWatch(act func(*watch.Watch)) func() {
	return func() {
		if w := v.watched(); w != nil {
			v.recording.untouched, v.pointer = false, pointer{}
			act(w)
		}
	}
}

func previousLine(w *watch.Watch) { w.Seek(w.Step() - 1) }
func nextLine(w *watch.Watch)     { w.Seek(w.Step() + 1) }

func (v *View) watchKeys() ui.Keymap {
	key := func(keys string, label locale.Text, act func(*watch.Watch)) ui.Shortcut {
		return ui.Shortcut{Keys: keys, Label: label, Do: ui.Just(v.onWatch(act)), Except: "select, pre"}
	}
	return ui.Keymap{Where: words.WatchCode, Off: v.watched() == nil, Shortcuts: []ui.Shortcut{
		key("←", words.WatchLineBack, previousLine),
		key("→", words.WatchLineOn, nextLine),
		key("Shift+←", words.WatchTryBack, (*watch.Watch).PreviousTry),
		key("Shift+→", words.WatchTryOn, (*watch.Watch).NextTry),
	}}
}

// failureAfter returns the number of the failing case that the diagnosis lists
// after a case, or 0 after the last. After any other number, it is the first.
func (v *View) failureAfter(number int) int {
	d := v.check.Diagnosis()
	if d == nil {
		return 0
	}
	if next := 1 + slices.IndexFunc(d.Failures, func(f diagnose.Failure) bool { return f.Number == number }); next < len(d.Failures) {
		return d.Failures[next].Number
	}
	return 0
}
