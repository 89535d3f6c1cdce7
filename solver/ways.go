package solver

// Ways returns the fits in order, without repeats. Fits that put the key's
// bumps on the same cells, including cells outside the lock, count as one way,
// and only the first of them is returned. A symmetric key therefore has fewer
// ways than fits.
func (p Puzzle) Ways() []Placement {
	if p.Key.Bumps() == 0 {
		if at, ok := p.FirstFit(); ok {
			return []Placement{at}
		}
		return nil
	}

	var symmetries [4][]symmetry
	for turns := range symmetries {
		symmetries[turns] = earlierSymmetries(p.Key, turns)
	}
	first, last := p.Offsets()
	var ways []Placement
	p.eachFit(func(at Placement) bool {
		for _, s := range symmetries[at.Turns] {
			// Skip this fit if an earlier turn covers the same cells, unless the
			// key would then lie wholly off the lock, which is not a placement.
			row, col := at.Row+s.down, at.Col+s.right
			if min(row, col) >= first && max(row, col) <= last {
				return true
			}
		}
		ways = append(ways, at)
		return true
	})
	return ways
}

// A symmetry says that another turn of the key has its bumps on the same cells
// once it is moved this far.
type symmetry struct{ down, right int }

// earlierSymmetries returns the symmetries between a turn of the key and the turns before it.
func earlierSymmetries(key Grid, turns int) []symmetry {
	var symmetries []symmetry
	shape, corner := trim(key.Turn(turns))
	for earlier := range turns {
		if other, otherCorner := trim(key.Turn(earlier)); other == shape {
			symmetries = append(symmetries, symmetry{corner.Row - otherCorner.Row, corner.Col - otherCorner.Col})
		}
	}
	return symmetries
}

// trim moves the bumps to the top-left corner. It also returns where their bounding box began.
func trim(g Grid) (shape Grid, corner Cell) {
	bumps, _ := g.bounds()
	for r, row := range g.rows[bumps.top : bumps.bottom+1] {
		shape.rows[r] = row >> bumps.left
	}
	return shape, Cell{bumps.top, bumps.left}
}
