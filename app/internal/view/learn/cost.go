package learn

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/app/internal/view/learn/words"
)

func (v *learnView) cost(t lesson.Task, a lesson.Answer) exercise {
	var size int
	var controls []app.UI
	switch t.Kind {
	case lesson.CountTries:
		size = puzzle.ContestMin
		controls = []app.UI{v.numberChoices(lesson.TriesChoices)}
	case lesson.Grow:
		size = a.Number
		controls = []app.UI{v.slider(locale.Literal("M = N ="), puzzle.ContestMin, puzzle.ContestMax), v.bill(size)}
	default:
		size = puzzle.ContestMax
		controls = []app.UI{v.bill(size), v.numberChoices(lesson.CellsChoices)}
	}
	return exercise{boards: []board{{caption: words.CornerDots, diagram: picture.Corners(lesson.CostPuzzle(size))}},
		controls: controls}
}

func (v *learnView) numberChoices(numbers []int) app.UI {
	labels := make([]string, len(numbers))
	for i, n := range numbers {
		labels[i] = locale.Number(n)
	}
	return v.choices(labels)
}

// bill is the table of the work at one size.
func (v *learnView) bill(size int) app.UI {
	bill := lesson.BillFor(size)
	row := func(name locale.Text, n int) app.UI {
		return app.Tr().Body(app.Th().Scope("row").Text(v.frame.Say(name)), app.Td().Text(locale.Number(n)))
	}
	return app.Table().ID("bill").Body(app.TBody().Body(
		row(words.Positions, bill.Positions*bill.Positions),
		row(words.TriesInAll, bill.Tries),
		row(words.CellsPerTry, bill.PerTry),
	))
}
