package check

import (
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/state"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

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
	if v.readyCode() && language.RunsInPage(v.check.Code.Language()) {
		v.check.WatchBox(p, number)
	}
}

// watchSuspect opens the watch at the try that the answer is about.
func (v *View) watchSuspect() {
	v.check.WatchSuspect()
	v.revealWatch()
}

func (v *View) revealWatch() {
	v.shared.Frame.SetUnfolded(watchFold, true)
	v.shared.Frame.AfterRender(func() {
		browser.Focus(watchFold + "-title")
		reveal(watchFold + "-fold")
	})
}

func (v *View) isWatching() bool { return v.shared.Frame.IsUnfolded(watchFold) }

// mover returns the action that makes a move in the watch.
func (v *View) mover(move state.Move) func() { return func() { v.check.Move(move) } }

func (v *View) watchKeys() ui.Keymap {
	key := func(keys string, label locale.Text, move state.Move) ui.Shortcut {
		return ui.Shortcut{Keys: keys, Label: label, Do: ui.Just(v.mover(move)), Except: "select, pre"}
	}
	return ui.Keymap{Where: words.WatchCode, Off: !v.check.Watch.HasStep() || !v.isWatching(), Shortcuts: []ui.Shortcut{
		key("←", words.WatchLineBack, state.PreviousLine),
		key("→", words.WatchLineOn, state.NextLine),
		key("Shift+←", words.WatchTryBack, state.PreviousTry),
		key("Shift+→", words.WatchTryOn, state.NextTry),
	}}
}
