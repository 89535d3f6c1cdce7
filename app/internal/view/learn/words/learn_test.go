package words

import (
	"regexp"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/learn/lesson"
)

// answers returns everything that a student can put on a task's board.
func answers(task lesson.Task) (all []lesson.Answer) {
	last := task.Solution.Number
	switch task.Kind {
	case lesson.Predict:
		last = 15
	case lesson.PickFormula:
		last = len(lesson.Formulas) - 1
	case lesson.Pad:
		last = task.Puzzle.Lock.Size()
	case lesson.CountTries, lesson.CountCells:
		last = 2
	case lesson.FillBlank:
		last = len(lesson.Blanks[task.Index].Choices) - 1
	}
	if task.Start.At == task.Solution.At {
		for n := task.Start.Number + 1; n <= last; n++ {
			all = append(all, lesson.Answer{Number: n})
		}
		return all
	}
	for at := range task.Puzzle.Scores() {
		all = append(all, lesson.Answer{At: at})
	}
	return all
}

func TestEveryAnswerGetsAReplyAndOnlyRightOnesArePraised(t *testing.T) {
	for _, c := range lesson.Chapters {
		for _, task := range c.Tasks() {
			for _, a := range answers(task) {
				prompt, reply := Task(c, task, a)
				both := locale.Join(" ", prompt, reply)
				if prompt.In(locale.English) == "" || reply.In(locale.English) == "" || strings.Contains(both.In(locale.English)+both.In(locale.Korean), "%!") {
					t.Fatalf("%s, %+v: %q", task.Kind, a, both)
				}
				if praised := strings.HasPrefix(reply.In(locale.English), "Yes") || strings.Contains(reply.In(locale.English), "Fooled"); praised && !task.Accepts(a) {
					t.Errorf("%s, %+v: %q", task.Kind, a, reply.In(locale.English))
				}
			}
		}
	}
}

// A Korean particle depends on how the number before it is pronounced, so no such
// particle may follow a cell's coordinates.
func TestNoVaryingParticleFollowsACell(t *testing.T) {
	varying := regexp.MustCompile(`\x{a0}−?\d\)[은는이가을를와과]`)
	for _, c := range lesson.Chapters {
		for _, task := range c.Tasks() {
			for _, a := range answers(task) {
				if prompt, reply := Task(c, task, a); varying.MatchString(prompt.In(locale.Korean) + reply.In(locale.Korean)) {
					t.Fatalf("%s %s", prompt.In(locale.Korean), reply.In(locale.Korean))
				}
			}
		}
	}
}
