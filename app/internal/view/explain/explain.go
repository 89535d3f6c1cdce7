// Package explain is the view that shows a search method at work on the puzzle.
package explain

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/explain/walk"
	"example.com/lockkey/solver/method"
)

type explainView struct {
	frame  ui.Frame
	editor *editor.Editor
	walk   *walk.Walk

	language method.Language // of the listing
	hide     address.Hidden

	onScreen     bool
	running      *methodRun // the method that runs in the background, if any
	timerPending bool       // for the next frame of a walk that is playing
}

// New returns the Explain view.
func New(shared view.Shared) view.View {
	return &explainView{frame: shared.Frame, editor: shared.Workspace.Editor}
}

// Restore takes the method and the step from the link. If the link is another view's and the
// puzzle is unchanged, it takes them from before the reload instead.
func (v *explainView) Restore(start view.Start) {
	from := start.Link
	if start.Link.View != address.Explain && start.Last.Puzzle == v.editor.Committed() {
		from = start.Last
	}
	v.walk = walk.New(from.Method, from.Step)
	if from.At.Valid && from.View == address.Explain {
		v.walk.Follow(v.editor.Committed())
		v.walk.SetAside(puzzle.Clamp(v.editor.Committed(), from.At.Placement))
	}
	v.language, v.hide = cmp.Or(from.Listing, method.Languages[0]), from.Hide
}

func (v *explainView) Enter() {
	v.onScreen = true
	v.walk.Follow(v.editor.Committed())
}

func (v *explainView) Update() {
	v.walk.Follow(v.editor.Committed())
	v.runNextMethod()
	v.scheduleNextFrame()
}

func (v *explainView) Leave() {
	v.onScreen = false
	if v.walk.Playing() {
		v.walk.TogglePlay()
	}
}

func (v *explainView) Revisit(address.Address) {}
func (v *explainView) Paste(string) bool       { return false }

func (v *explainView) Render() app.UI { return &screen{Frame: v.frame, View: v} }

func (v *explainView) Address() address.Address {
	a := address.Address{Puzzle: v.editor.Committed(), Method: v.walk.Method(), Step: v.walk.Step(), Hide: v.hide}
	a.At.Placement, a.At.Valid = v.walk.Aside()
	if v.language != method.Languages[0] {
		a.Listing = v.language
	}
	return a
}

func (v *explainView) Headline() locale.Text {
	if v.hide.Verdict {
		return locale.Sizes(v.editor.Puzzle())
	}
	return locale.AnswerHeadline(v.editor.Answer())
}

func (v *explainView) Preview(width, height int) picture.Scene {
	if v.hide.Verdict {
		return picture.Riddle(v.editor.Puzzle(), width, height)
	}
	return picture.SolvedSheet(v.editor.Puzzle(), width, height)
}

func (v *explainView) Keys() []ui.Keymap {
	return []ui.Keymap{
		ui.UndoKeys(v.editor),
		walkKeys(v.walk),
		new(ui.GridBoard).Keys(),
		new(ui.MapCard).Keys(),
	}
}
