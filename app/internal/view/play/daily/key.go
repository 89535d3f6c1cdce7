package daily

import "example.com/lockkey/solver"

// growKey returns a key in one piece that branches like a tree. It has fewer
// bumps than asked for if it runs out of room.
func growKey(rng *random, size, bumps int) solver.Grid {
	root := rng.below(size)
	key := solver.NewGrid(size, func(row, col int) bool { return row == size/2 && col == root })
	for range bumps - 1 {
		key = changeTip(rng, key, true)
	}
	return key
}

// forge returns a key that is easily mistaken for this one: its mirror image,
// or the same key with one tip moved.
func forge(rng *random, key solver.Grid, mirror bool) solver.Grid {
	if mirror {
		return key.Mirror()
	}
	return changeTip(rng, changeTip(rng, key, false), true)
}

// changeTip adds or removes a bump that has exactly one bump beside it, so the
// key stays in one piece and gets no loop.
func changeTip(rng *random, key solver.Grid, add bool) solver.Grid {
	var tips []solver.Cell
	for row := range key.Size() {
		above, here, below := key.Row(row-1), key.Row(row), key.Row(row+1)
		for col := range key.Size() {
			neighbours := above>>col&1 + below>>col&1 + here<<1>>col&1 + here>>1>>col&1
			if isBump := here>>col&1 == 1; isBump != add && neighbours == 1 {
				tips = append(tips, solver.Cell{Row: row, Col: col})
			}
		}
	}
	if len(tips) == 0 {
		return key
	}
	tip := tips[rng.below(len(tips))]
	return key.With(tip.Row, tip.Col, add)
}
