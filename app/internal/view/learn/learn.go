// Package learn is the view that teaches the problem, chapter by chapter.
package learn

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/app/internal/view/learn/words"
)

type learnView struct {
	shared view.Shared
	frame  ui.Frame
	lesson *lesson.Kept
	// placed is set once a link or the screen has fixed this tab's place. Until then it is wherever any tab last was.
	placed bool
}

// New returns the Learn view.
func New(shared view.Shared) view.View { return &learnView{shared: shared, frame: shared.Frame} }

// Review returns a link to the task that teaches how to avoid a mistake, if one does.
func Review(mistake string) (label locale.Text, to address.Address, ok bool) {
	chapter, step, ok := lesson.Teaching(mistake)
	if !ok {
		return label, to, false
	}
	return words.ReviewChapter(chapter), address.Address{View: address.Learn, Chapter: int(chapter), Step: step}, true
}

// Restore goes to the link's chapter, or else to where the student was.
func (v *learnView) Restore(start view.Start) {
	v.lesson = lesson.Load(v.shared.Local)
	if start.Link.View == address.Learn {
		v.Revisit(start.Link)
	}
}

func (v *learnView) Revisit(link address.Address) {
	v.Enter()
	v.placed = v.placed || link.Chapter > 0 || link.Listing != ""
	if link.Listing != "" {
		v.lesson.Language = link.Listing
	}
	here := v.Address()
	if link.Chapter > 0 && (link.Chapter != here.Chapter || link.Step != here.Step) {
		v.lesson.Go(lesson.Chapter(link.Chapter), link.Step)
	}
}

func (v *learnView) Enter() {
	if !v.placed {
		v.lesson = lesson.Load(v.shared.Local)
	}
}

func (v *learnView) Leave()            {}
func (v *learnView) Paste(string) bool { return false }

func (v *learnView) Update() {
	if v.frame.Dragging() {
		return // a key that is only passing through the right place has not solved the task
	}
	v.lesson.Mark()
	v.placed = true
	if changed, err := v.lesson.Sync(); changed {
		v.frame.ReportSaving(err, words.NotSaved)
	}
}

func (v *learnView) Render() app.UI {
	return ui.Live(v.frame, func() app.UI { return &screen{Frame: v.frame, View: v} })
}

func (v *learnView) Address() address.Address {
	if !v.placed {
		return address.Address{}
	}
	a := address.Address{Chapter: int(v.lesson.Chapter())}
	if v.lesson.Step() > 1 {
		a.Step = v.lesson.Step()
	}
	if v.lesson.Chapter() == lesson.Writing {
		a.Listing = v.lesson.Language
	}
	return a
}

func (v *learnView) Headline() locale.Text {
	return locale.Join(": ", locale.LearnView, words.ChapterTitle(v.lesson.Chapter()))
}

func (v *learnView) Preview(width, height int) picture.Scene {
	return picture.Riddle(example.Contest, width, height)
}

func (v *learnView) Keys() []ui.Keymap {
	return []ui.Keymap{
		{Where: words.InLearn, Shortcuts: []ui.Shortcut{{Keys: "N", Label: words.NextTask, Do: ui.Just(v.next)}}},
		new(ui.FitBoard).Keys(),
		new(cellBoard).keys(),
	}
}

func (v *learnView) next() { v.move(v.lesson.Next) }

// move goes to another task, and takes the focus to its beginning: the title of
// a new chapter, or else the prompt. Back returns to the chapter that was left.
func (v *learnView) move(goTo func()) {
	if v.frame.Dragging() {
		return
	}
	left, target := v.Address(), "prompt"
	goTo()
	if int(v.lesson.Chapter()) != left.Chapter {
		target = "lesson-title"
		v.frame.Remember(left)
	}
	v.frame.AfterRender(func() { browser.Tell(target, "focus") })
}

// setNumber answers the task that is on screen. An event can arrive after the
// lesson has moved on, and its number would mean nothing to the next task.
func (v *learnView) setNumber() func(int) {
	chapter, step := v.lesson.Chapter(), v.lesson.Step()
	return func(n int) {
		if v.lesson.Chapter() == chapter && v.lesson.Step() == step {
			v.lesson.Answer.Number = n
		}
	}
}
