package learn

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/app/internal/view/learn/words"
	"example.com/lockkey/solver"
)

func (v *learnView) turning(t lesson.Task, a lesson.Answer) exercise {
	switch t.Kind {
	case lesson.Predict:
		return v.predict(t, a)
	case lesson.PickFormula:
		return v.pickFormula(a)
	case lesson.MatchMirror:
		return v.matchMirror(a)
	default:
		return v.turnInPlace(t, a)
	}
}

func numbered(caption locale.Text, key solver.Grid, numbers lesson.Numbers, outlined ...solver.Cell) board {
	return board{caption: caption, diagram: picture.Numbered(key, numbers, outlined...), notes: withBoth}
}

func unturned(outlined ...solver.Cell) board {
	return numbered(locale.SideName(puzzle.Key), lesson.TurningKey, lesson.Number(lesson.TurningKey, 0), outlined...)
}

func (v *learnView) predict(t lesson.Task, a lesson.Answer) exercise {
	m, known := lesson.TurningKey.Size(), t.Index
	if t.Accepts(a) {
		known++
	}
	var guess []solver.Cell
	if a.Number != lesson.Unanswered {
		guess = append(guess, lesson.CellOf(a.Number, m))
	}
	turned := numbered(words.TurnedOnce, lesson.TurningKey, lesson.Predicted(known), guess...)
	set := v.setNumber()
	turned.live = func(drawn picture.Picture) app.UI {
		return &cellBoard{Frame: v.frame, Picture: drawn, Size: m, Pick: func(at solver.Cell) { set(lesson.IndexOf(at, m)) }}
	}
	return exercise{boards: []board{unturned(lesson.Predictions[t.Index]), turned}, extras: []app.UI{v.moves(known)}}
}

// moves lists where the first few predicted cells land.
func (v *learnView) moves(count int) app.UI {
	var items []app.UI
	for _, from := range lesson.Predictions[:count] {
		move := locale.Join(" → ", words.Pair(from), words.Pair(lesson.Clockwise.Send(lesson.TurningKey, from)))
		items = append(items, app.Li().Text(v.frame.Say(move)))
	}
	return app.Ul().ID("moves").Class("moves").Body(items...)
}

func (v *learnView) pickFormula(a lesson.Answer) exercise {
	key := lesson.TurningKey
	result := numbered(words.TurnedOnce, key, lesson.Predicted(len(lesson.Predictions)))
	var labels []string
	for i, formula := range lesson.Formulas {
		labels = append(labels, string(formula))
		if i == a.Number {
			result = numbered(locale.Literal("(r, c) → "+string(formula)), key, formula.Copy(key, key.Size()*key.Size()))
		}
	}
	return exercise{boards: []board{unturned(), result},
		controls: []app.UI{v.moves(len(lesson.Predictions)), v.choices(labels)}}
}

func (v *learnView) matchMirror(a lesson.Answer) exercise {
	key, set := lesson.TurningKey, v.setNumber()
	return exercise{
		boards: []board{
			numbered(locale.Join(" ", locale.SideName(puzzle.Key), locale.Degrees(a.Number%4)), key, lesson.Number(key, a.Number)),
			numbered(words.Transposed, key, lesson.Transpose.Copy(key, key.Size()*key.Size())),
		},
		controls: []app.UI{ui.Button(v.frame, "lesson-turn", words.RotateKey, func() { set(v.lesson.Answer.Number + 1) })},
	}
}

func (v *learnView) turnInPlace(t lesson.Task, a lesson.Answer) exercise {
	key, set := lesson.InPlaceKey, v.setNumber()
	var read, written []solver.Cell
	if a.Number > 0 {
		from := lesson.CellOf(a.Number-1, key.Size())
		read, written = []solver.Cell{from}, []solver.Cell{lesson.Clockwise.Send(key, from)}
	}
	copyNext := func() { set(min(v.lesson.Answer.Number+1, t.Solution.Number)) }
	return exercise{
		boards: []board{
			numbered(locale.SideName(puzzle.Key), key, lesson.Number(key, 0), read...),
			numbered(words.IntoNewArray, key, lesson.Clockwise.Copy(key, a.Number), written...),
			numbered(words.InPlace, key, lesson.InPlace(a.Number), written...),
		},
		controls: []app.UI{ui.EnabledIf(!t.Accepts(a), ui.Button(v.frame, "copy-cell", words.CopyNextCell, copyNext))},
	}
}
