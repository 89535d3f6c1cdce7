package protocol

import (
	"slices"

	"example.com/lockkey/solver"
)

// MostLines is how many lines are named at once.
const MostLines = 4

// A Suspect is what the run of one failing case shows, and the lines to look at.
type Suspect struct {
	Case    int     // from 1
	Finding Finding // empty if the run shows too little
	Details []string
	Lines   []int // the likeliest first; there may be none

	// The rest is for the picture and the watch, and may be zero.
	Try     int      // from 1
	Lay     *Lay     // where that try has the key, or else where the key should have been
	Looked  *Box     // the cells of the lock that the try looked at
	Named   *Box     // the cell that the finding names
	Reached *Box     // the offsets that the tries reached
	Keys    []string // what the code made of the key, as rows
}

// A Box is the cells from one corner to the other, both included.
type Box struct{ First, Last solver.Cell }

// With returns the smallest box around a box, which may be nil, and a cell.
func (b *Box) With(c solver.Cell) *Box {
	if b == nil {
		return &Box{c, c}
	}
	return &Box{
		solver.Cell{Row: min(b.First.Row, c.Row), Col: min(b.First.Col, c.Col)},
		solver.Cell{Row: max(b.Last.Row, c.Row), Col: max(b.Last.Col, c.Col)},
	}
}

// With returns the lines to name once a search has come so far, the likeliest first. A small fix on the
// suspect's first line settles the matter. Any other may work around the fault, so the suspect's lines stay.
func (s Suspect) With(search Search) []int {
	const small = 2
	lines := slices.Concat(search.Lines[:min(small, len(search.Lines))], s.Lines[:min(small, len(s.Lines))],
		search.Lines, s.Lines)
	switch {
	case search.State == NotFound:
		lines = slices.Concat(s.Lines, search.Lines)
	case len(search.Lines) == 0:
		lines = s.Lines
	case len(search.Lines) <= small && len(s.Lines) > 0 && slices.Contains(search.Lines, s.Lines[0]):
		lines = search.Lines
	case len(search.Lines) <= small:
		lines = slices.Concat(search.Lines, s.Lines[:min(1, len(s.Lines))])
	}
	var named []int
	for _, line := range lines {
		if len(named) < MostLines && !slices.Contains(named, line) {
			named = append(named, line)
		}
	}
	return named
}
