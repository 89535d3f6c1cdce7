// Package lesson is the course in the Learn view: its chapters and tasks, the
// answers that each task accepts, and a student's progress. It has no words and
// knows nothing of browsers.
package lesson

import (
	"slices"

	"example.com/lockkey/solver"
)

// A Chapter is a part of the lesson, by its number in links.
type Chapter int

// The chapters.
const (
	Rules Chapter = iota + 1
	Turning
	Reach
	Judging
	Cost
	Writing
)

// Chapters lists the chapters in order.
var Chapters = []Chapter{Rules, Turning, Reach, Judging, Cost, Writing}

// Saved progress goes by a task's place in its chapter, so add new tasks at the end.
var tasks = [][]Task{rulesTasks(), turningTasks(), reachTasks(), judgingTasks(), costTasks(), writingTasks()}

// Tasks returns the chapter's tasks in order.
func (c Chapter) Tasks() []Task { return tasks[c-1] }

// A Task is one thing to do.
type Task struct {
	Kind   Kind
	Index  int           // which cell or blank, where a kind has several tasks
	Puzzle solver.Puzzle // zero if the task has none

	Start    Answer // on the board at first
	Solution Answer // one of the right answers
	accepts  func(Answer) bool
}

// An Answer is what the student has made of a task: a placement of the key or,
// depending on the kind, a number.
type Answer struct {
	At     solver.Placement
	Number int // a cell's index, a choice's index, a slider's value or a count of presses
}

// Unanswered is the Number before anything has been chosen.
const Unanswered = -1

// Accepts reports whether an answer is right.
func (t Task) Accepts(a Answer) bool { return t.accepts(a) }

// A Kind says what a task asks for. Its value is the page's data-task.
type Kind string

// The kinds, chapter by chapter.
const (
	Collide  Kind = "collide"
	LeaveGap Kind = "leave-gap"
	Open     Kind = "open"

	Predict     Kind = "predict"
	PickFormula Kind = "pick-formula"
	MatchMirror Kind = "match-mirror"
	TurnInPlace Kind = "turn-in-place"

	Pad      Kind = "pad"
	Renumber Kind = "renumber"

	FoolNoZeros  Kind = "fool-no-zeros"
	FoolUnderKey Kind = "fool-under-key"
	FoolTotal    Kind = "fool-total"
	SumToOne     Kind = "sum-to-one"

	CountTries Kind = "count-tries"
	Grow       Kind = "grow"
	CountCells Kind = "count-cells"

	FillBlank Kind = "fill-blank"
)

// placing returns a task in which the student moves the key to any placement that meets a
// goal. Its Solution is the nearest such placement to the start.
func placing(kind Kind, p solver.Puzzle, start solver.Placement, goal func(solver.Placement) bool) Task {
	var solutions []solver.Placement
	for at := range p.Scores() {
		if goal(at) {
			solutions = append(solutions, at)
		}
	}
	moves := func(at solver.Placement) int {
		down, right := at.Row-start.Row, at.Col-start.Col
		return at.Turns + max(down, -down) + max(right, -right)
	}
	nearest := slices.MinFunc(solutions, func(a, b solver.Placement) int { return moves(a) - moves(b) })
	return Task{Kind: kind, Puzzle: p, Start: Answer{At: start}, Solution: Answer{At: nearest},
		accepts: func(a Answer) bool { return goal(a.At) }}
}

// reaching returns a task in which the student changes a number from its start to a goal.
func reaching(kind Kind, start, right int) Task {
	return Task{Kind: kind, Start: Answer{Number: start}, Solution: Answer{Number: right},
		accepts: func(a Answer) bool { return a.Number == right }}
}

// Score counts the collisions and gaps of a placement.
func Score(p solver.Puzzle, at solver.Placement) solver.Score {
	collisions, gaps := p.Faults(at)
	return solver.Score{Collisions: len(collisions), Gaps: len(gaps)}
}

func mustParse(key, lock string) solver.Puzzle {
	p, err := solver.ParsePuzzle(key, lock)
	if err != nil {
		panic(err)
	}
	return p
}
