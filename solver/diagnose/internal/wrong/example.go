package wrong

import (
	"slices"

	"example.com/lockkey/solver"
)

// The mistakes in this file build the contest's example into the code.

const exampleSize = 3

// fixedSizeBuffers models a turn that is written for a 3×3 key. It overruns
// its buffer before the first search or after it, or it drops the other cells.
func fixedSizeBuffers() []Variant {
	tooLarge := func(p solver.Puzzle) bool { return p.Key.Size() > exampleSize }
	needsATurn := func(p solver.Puzzle) bool {
		_, opensUnturned := Variant{keys: turns(0)}.Search(p)
		return tooLarge(p) && !opensUnturned
	}
	turnCorner := func(key solver.Grid, to direction) solver.Grid {
		return turnRightly(solver.NewGrid(exampleSize, key.Bump), to)
	}
	return slices.Concat(when(tooLarge, AnyFailure), when(needsATurn, AnyFailure), inEveryOrder(turnCorner, nil))
}

// readsTheExample models a helper that reads a top-level key or lock, left over
// from a test call, in place of its argument. At other sizes than the example's,
// such code mixes up its lengths as well.
func readsTheExample() []Variant {
	example, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	otherSizes := unpredictableIf(func(_, n int) bool { return n != exampleSize })
	thenExample := func(own []int, borrowed ...int) Variant {
		keys := func(key solver.Grid) []solver.Grid {
			return append(turns(own...)(key), turns(borrowed...)(example.Key)...)
		}
		return Variant{keys: keys, exception: otherSizes}
	}
	return []Variant{
		thenExample(nil, 0, 1, 2, 3), thenExample(nil, 0), thenExample(nil, 1), thenExample(nil, 3),
		thenExample([]int{0}, 1), thenExample([]int{0}, 3),
		{judge: func(*solver.Grid) judge { return exact(&example.Lock) }, exception: otherSizes},
	}
}
