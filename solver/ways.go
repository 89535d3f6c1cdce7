package solver

// Ways returns the fits in order, without repeats. Fits that put the key's
// bumps on the same cells, off the lock too, are one way, for which the first
// of them stands. A symmetric key therefore has fewer ways than fits.
func (p Puzzle) Ways() []Placement {
	if p.Key.Bumps() == 0 {
		if at, ok := p.FirstFit(); ok {
			return []Placement{at}
		}
		return nil
	}

	var twins [4][]twin
	for turns := range twins {
		twins[turns] = earlierTwins(p.Key, turns)
	}
	first, last := p.Offsets()
	var ways []Placement
	p.eachFit(func(at Placement) bool {
		for _, t := range twins[at.Turns] {
			// The twin is no placement if its square lies wholly off the lock.
			row, col := at.Row+t.down, at.Col+t.right
			if min(row, col) >= first && max(row, col) <= last {
				return true
			}
		}
		ways = append(ways, at)
		return true
	})
	return ways
}

// A twin is another turn of the key that covers the same cells once it is
// moved this far.
type twin struct{ down, right int }

func earlierTwins(key Grid, turns int) []twin {
	var twins []twin
	shape, corner := trim(key.Turn(turns))
	for earlier := range turns {
		if other, otherCorner := trim(key.Turn(earlier)); other == shape {
			twins = append(twins, twin{corner.Row - otherCorner.Row, corner.Col - otherCorner.Col})
		}
	}
	return twins
}

// trim pushes the bumps into the top-left corner and tells where they were.
func trim(g Grid) (shape Grid, corner Cell) {
	around, _ := g.bounds()
	for r, row := range g.rows[around.top : around.bottom+1] {
		shape.rows[r] = row >> around.left
	}
	return shape, Cell{around.top, around.left}
}
