package method

import "example.com/lockkey/solver"

// anchor tries only the placements that could fit: those where the key covers the
// grooves' bounding box and has a bump on the first groove. It compares a whole
// row at a time, as one machine word.
func anchor(r *run, p solver.Puzzle) bool {
	m := p.Key.Size()
	key, lock := r.read(p.Key), r.read(p.Lock)
	grooves, ok := FindGrooves(p.Lock)
	if !ok {
		return true
	}
	wanted := r.packRows(lock, 0)
	for turns := range 4 {
		rows := r.packRows(key, 1)
		for row := grooves.Bottom - m + 1; row <= grooves.Top; row++ {
			for col := grooves.Right - m + 1; col <= grooves.Left; col++ {
				r.work++
				if key.Row(grooves.First.Row - row)[grooves.First.Col-col] == 0 {
					continue
				}
				if r.try(solver.Placement{Turns: turns, Row: row, Col: col}, func() Try {
					return r.compareRows(rows, wanted, row, col)
				}) {
					return true
				}
			}
		}
		key = r.turn(key)
	}
	return false
}

func (r *run) compareRows(rows, wanted []uint64, row, col int) Try {
	m, n := len(rows), len(wanted)
	for y := max(row, 0); y < min(row+m, n); y++ {
		overhang := col + m - n // how far the key's right edge is past the lock's
		bumps := rows[y-row] >> max(overhang, 0) << max(-overhang, 0) & (1<<n - 1)
		if bumps != wanted[y] {
			r.visit(y, 0, Wrong)
			return Try{Outcome: RowDiffers, Cell: solver.Cell{Row: y}, Bumps: bumps, Wants: wanted[y]}
		}
		r.visit(y, 0, Passed)
	}
	return Try{Outcome: Fit}
}

// packRows packs each row into a word that has a 1 for every cell equal to value.
// Column 0 is the highest bit, so the word printed in binary looks like the row.
func (r *run) packRows(b Board, value int8) []uint64 {
	r.work += int64(len(b.cells))
	words := make([]uint64, b.Side)
	for y := range words {
		for _, cell := range b.Row(y) {
			words[y] = words[y]<<1 | uint64(1^cell^value)
		}
	}
	return words
}

// Grooves tells where a lock's grooves are.
type Grooves struct {
	First                    solver.Cell // in row order
	Top, Left, Bottom, Right int         // the bounding box, inclusive
}

// FindGrooves locates a lock's grooves. It reports false if the lock has none.
func FindGrooves(lock solver.Grid) (g Grooves, ok bool) {
	for y := range lock.Size() {
		row := lock.Row(y)
		for x := range lock.Size() {
			if row>>x&1 == 1 {
				continue
			}
			if !ok {
				g, ok = Grooves{First: solver.Cell{Row: y, Col: x}, Top: y, Left: x}, true
			}
			g.Left, g.Bottom, g.Right = min(g.Left, x), y, max(g.Right, x)
		}
	}
	return g, ok
}

// Span returns the longer side of the bounding box.
func (g Grooves) Span() int { return 1 + max(g.Bottom-g.Top, g.Right-g.Left) }
