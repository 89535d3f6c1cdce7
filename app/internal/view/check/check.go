// Package check is the view that finds the case on which someone's code fails.
package check

import (
	"errors"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/state"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// A View is the Check my code tab.
type View struct {
	shared view.Shared
	check  *state.Check
	link   link
	typing typing

	redrawPending bool
}

// New returns the Check my code view.
func New(shared view.Shared) view.View {
	v := &View{shared: shared}
	v.check = state.New(shared.Tab, shared.Local, v.link.send)
	v.link.onReply = func(r protocol.Reply) { v.show(v.check.Receive(r)) }
	v.link.onFailure = func(f *protocol.Failure) { v.show(v.check.Fail(f)) }
	v.link.onProgress = v.redrawSoon
	return v
}

func (v *View) Restore(start view.Start) {
	from := start.Link
	if start.Link.View != address.Check && start.Last.View == address.Check {
		from = start.Last
	}
	v.check.Open(from.Kit, from.Report)
	v.shared.Code.UseLanguage(v.check.Kit)
	// For a damaged report link, offer the kit's card, where the output can be pasted instead.
	v.shared.Frame.SetUnfolded(otherWays,
		from.Kit != "" || v.check.Kit == address.QuickKit || start.Damaged && from.View == address.Check)
}

func (v *View) Enter()  {}
func (v *View) Update() {}
func (v *View) Leave()  {}

// Revisit keeps the results of a run, which may have gone on since the history entry was made.
func (v *View) Revisit(entry address.Address) {
	if v.check.Run == nil && entry.Report != v.check.Report() {
		v.check.Open(entry.Kit, entry.Report)
	}
}

func (v *View) Render() app.UI { return &screen{Frame: v.shared.Frame, View: v} }

// Address names the kit only while it is on show, since a link with a kit unfolds it.
func (v *View) Address() address.Address {
	a := address.Address{Report: v.check.Report()}
	if v.shared.Frame.IsUnfolded(otherWays) {
		a.Kit = v.check.Kit
	}
	return a
}

func (v *View) Headline() locale.Text {
	if v.check.Diagnosis() == nil || v.check.Stale() {
		return locale.CheckView
	}
	result, _ := words.Result(v.check.Diagnosis())
	return locale.Join(": ", locale.CheckView, result)
}

func (v *View) Preview(width, height int) picture.Scene {
	p := example.Contest
	if failure, ok := v.check.Smallest(); ok {
		p = failure.Puzzle
	}
	return picture.SolvedSheet(p, width, height)
}

func (v *View) Keys() []ui.Keymap {
	return []ui.Keymap{v.runKeys(), {Where: words.InCodeBox, NeedsFocus: true, Shortcuts: []ui.Shortcut{
		{Keys: "Tab Shift+Tab", Label: words.IndentLines},
		{Keys: "Esc", Label: words.LeaveCodeBox},
	}}, v.watchKeys()}
}

// runKeys work in the code box too.
func (v *View) runKeys() ui.Keymap {
	return ui.Keymap{Where: locale.CheckView,
		Shortcuts: []ui.Shortcut{{Keys: "Ctrl+Enter", Label: words.CheckTheCode, Do: ui.Just(v.startRun)}}}
}

// Paste takes a solution into the code box. It also takes a kit's output, and
// shows its report or says what is wrong with it.
func (v *View) Paste(text string) bool {
	report, err := diagnose.FindReport(text)
	switch {
	case err != nil && source.IsCode(text):
		v.takeCode(text)
	case errors.Is(err, diagnose.ErrNoReport):
		return false
	case err != nil:
		v.shared.Frame.Refuse(words.ReportProblem(err))
	default:
		v.showReport(report, text)
	}
	return true
}

// takeOutput shows the report in a kit's or a program's output that was pasted into the code box. It reports whether the text was such output.
func (v *View) takeOutput(text string) bool {
	report, err := diagnose.FindReport(text)
	isOutput := err == nil && !source.IsCode(text)
	if isOutput {
		v.showReport(report, text)
	}
	return isOutput
}

// Offer puts a skeleton into the code box, and shows it.
func (v *View) Offer(code string) {
	v.check.Code.Offer(code)
	v.shared.Frame.Show(address.Check)
}

// takeCode replaces the code in the box, and brings the box into view.
func (v *View) takeCode(text string) {
	if v.refuseIfTooLong(text) {
		return
	}
	v.check.Code.Replace(source.Clean(text))
	v.shared.Frame.Show(address.Check)
	v.shared.Frame.AfterRender(func() { browser.Tell("run", "focus") })
}

// refuseIfTooLong guards every input to the code box, so that a huge text is never laid out or stored.
func (v *View) refuseIfTooLong(text string) (refused bool) {
	if refused = len(text) > source.MaxBytes; refused {
		v.shared.Frame.Refuse(words.CodeTooLong)
	}
	return refused
}

// showReport puts a diagnosis on screen, and moves the focus there for screen readers.
func (v *View) showReport(report diagnose.Report, output string) {
	v.check.ReadOutput(report, output)
	v.shared.Frame.Show(address.Check)
	v.shared.Frame.AfterRender(func() {
		browser.Tell("diagnosis", "focus")
		// After a paste, the browser scrolls back to the field that was pasted into.
		browser.BeforeNextPaint(func() { app.Window().Call("scrollTo", 0, 0) })
	})
}

func (v *View) chooseKit(kit diagnose.Language) {
	v.check.Kit = kit
	v.shared.Code.UseLanguage(kit)
}
