package learn

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/app/internal/view/learn/words"
	"example.com/lockkey/solver"
)

// The chapters in which a key lies on a lock: the rules, reach and judging.

func (v *learnView) rules(t lesson.Task, a lesson.Answer) exercise {
	return exercise{
		boards:   []board{{caption: words.KeyOnLock, diagram: picture.FitDiagram(t.Puzzle, a.At), live: v.draggable}},
		controls: v.keyControls(),
		extras:   v.inputs(t.Puzzle),
	}
}

func (v *learnView) reach(t lesson.Task, a lesson.Answer) exercise {
	p := t.Puzzle
	m, n := p.Key.Size(), p.Lock.Size()
	if t.Kind == lesson.Renumber {
		named := func(name locale.Text, padding int) locale.Text {
			return locale.Join(" ", name, words.Pair(solver.Cell{Row: a.At.Row + padding, Col: a.At.Col + padding}))
		}
		return exercise{
			boards: []board{
				{named(words.Offsets, 0), picture.FitDiagram(p, a.At), withAxes, v.draggable},
				{named(words.PaddedBoard, m-1), picture.Padded(p, a.At, m-1), withAxes, nil},
				{named(words.TripleBoard, n), picture.Padded(p, a.At, n), withAxes, nil},
			},
			controls: v.keyControls(),
			extras:   v.inputs(p),
		}
	}
	padding := lesson.Padding(a.Number)
	reaches := func(at solver.Placement) bool { return padding.Reaches(p, at) }
	return exercise{
		boards: []board{
			{caption: locale.BoardSide(n + 2*a.Number), diagram: picture.PaddedWithin(p, padding.TopLeft(p), a.Number, n)},
			{caption: words.Reachable, diagram: picture.Reach(p, reaches), notes: withAxes},
		},
		controls: []app.UI{v.slider(words.PaddingSlider, 0, n)},
		extras:   v.inputs(p),
	}
}

func (v *learnView) judging(t lesson.Task, a lesson.Answer) exercise {
	return exercise{
		boards:   []board{{words.LockPlusKey, picture.Padded(t.Puzzle, a.At, t.Puzzle.Key.Size()-1), withDigits, v.draggable}},
		controls: v.keyControls(),
		extras:   v.inputs(t.Puzzle),
	}
}
