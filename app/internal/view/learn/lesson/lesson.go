package lesson

import (
	"example.com/lockkey/solver/method"
)

// A Lesson is one student's way through the tasks.
type Lesson struct {
	Language method.Language // of the skeleton
	Answer   Answer          // to the current task

	chapter Chapter
	step    int           // the current task's number in its chapter, from 1
	solved  [Writing]uint // for each chapter, a bit for each task that has been solved
}

// Chapter returns the current chapter.
func (l *Lesson) Chapter() Chapter { return l.chapter }

// Step returns the number of the current task in its chapter, from 1.
func (l *Lesson) Step() int { return l.step }

// Task returns the current task.
func (l *Lesson) Task() Task { return l.chapter.Tasks()[l.step-1] }

// Go starts a task of a chapter, or the nearest one that exists.
func (l *Lesson) Go(c Chapter, step int) {
	l.chapter = min(max(c, Rules), Writing)
	l.step = min(max(step, 1), len(l.chapter.Tasks()))
	l.Answer = l.Task().Start
}

// Continue starts the first task of a chapter that is not solved, or else its first.
func (l *Lesson) Continue(c Chapter) { l.Go(c, l.firstUnsolved(c)) }

// firstUnsolved returns a step, or 0 if the chapter is finished.
func (l *Lesson) firstUnsolved(c Chapter) int {
	for i := range c.Tasks() {
		if !l.Solved(c, i+1) {
			return i + 1
		}
	}
	return 0
}

// AtLastTask reports whether the current task ends its chapter.
func (l *Lesson) AtLastTask() bool { return l.step == len(l.chapter.Tasks()) }

// Concluded reports whether to show the chapter's summary: its last task is on screen and solved. In
// the last chapter every blank has to be filled, since the skeleton is of no use before that.
func (l *Lesson) Concluded() bool {
	return l.AtLastTask() && l.Solved(l.chapter, l.step) && (l.chapter != Writing || l.Finished(Writing))
}

// Next goes to the next task, which may be in the next chapter.
func (l *Lesson) Next() {
	switch {
	case !l.AtLastTask():
		l.Go(l.chapter, l.step+1)
	case l.chapter < Writing:
		l.Continue(l.chapter + 1)
	}
}

// Right reports whether the answer on the board is right.
func (l *Lesson) Right() bool { return l.Task().Accepts(l.Answer) }

// Mark records the current task as solved if its answer is right. It stays
// solved when the student goes on to try other answers.
func (l *Lesson) Mark() {
	if l.Right() {
		l.solved[l.chapter-1] |= 1 << (l.step - 1)
	}
}

// Reveal puts a right answer on the board.
func (l *Lesson) Reveal() { l.Answer = l.Task().Solution }

// Solved reports whether a task has been solved.
func (l *Lesson) Solved(c Chapter, step int) bool { return l.solved[c-1]>>(step-1)&1 == 1 }

// Finished reports whether every task of a chapter has been solved.
func (l *Lesson) Finished(c Chapter) bool { return l.firstUnsolved(c) == 0 }

// Restart forgets the progress in the current chapter, and goes to its first task.
func (l *Lesson) Restart() {
	l.solved[l.chapter-1] = 0
	l.Go(l.chapter, 1)
}

// Filled returns the code that stands in a blank of the skeleton: the right code in
// those that are solved, and otherwise the student's choice in the current one.
func (l *Lesson) Filled(blank int) string {
	switch b := Blanks[blank]; {
	case l.Solved(Writing, blank+1):
		return b.Choices[b.Right]
	case l.chapter == Writing && blank == l.step-1 && l.Answer.Number != Unanswered:
		return b.Choices[l.Answer.Number]
	default:
		return Unfilled
	}
}
