package main

import (
	"log"
	"slices"

	"example.com/lockkey/solver"
)

// largeCases adds the cases with N above 10. A plain solution can take seconds
// on each, so they are few, and most of those that open do so at 0°.
func (c *chooser) largeCases() {
	c.farOffsets(3, 20)
	c.onlyFit(12, 19, solver.Placement{Turns: 1, Row: 4, Col: 7})
	c.singleFault(3, 20, solver.Cell{Row: 19, Col: 19}, false)
	c.singleFault(3, 20, solver.Cell{Row: 19, Col: 19}, true)
	c.onlyFit(20, 20, solver.Placement{Row: -19, Col: -19})
	c.onlyFit(20, 20, solver.Placement{Row: 19, Col: 19})
	// In a 32-bit mask, the bumps that hang far over an edge wrap round onto the lock.
	c.onlyFit(20, 20, solver.Placement{Row: -9, Col: -18})
	c.onlyFit(20, 20, solver.Placement{Turns: 1, Row: -9, Col: 18})
	c.sharedCodes()
}

// sharedCodes adds shut puzzles that open once two cells have the same code.
// Each kind of code gets two: one with a gap whose code is that of a filled
// groove, and one with a collision whose code is that of a groove.
func (c *chooser) sharedCodes() {
	type cells = []solver.Cell
	at := func(row, col int) solver.Cell { return solver.Cell{Row: row, Col: col} }

	// Written one after the other, (1, 11) and (11, 1) are both "111".
	c.addShut(3, cells{at(0, 0)}, 12, cells{at(1, 11), at(11, 1)})
	c.addShut(3, cells{at(0, 0), at(0, 1)}, 12, cells{at(1, 11), at(11, 2)})

	// With the usual bases, 10 and 16, (0, B) has the code of (1, 0).
	for _, base := range []int{10, 16} {
		c.addShut(3, cells{at(0, 0), at(0, 1)}, base+1, cells{at(0, base-1), at(1, 0)})
	}

	// As r*B + c, (0, 19) has the code of (1, 19−B); as c*B + r, that of (B, 18).
	// The same holds for the opposite corner, with the puzzle turned half round.
	// These faults in the first and last column are also what a 32-bit mask loses.
	var twins, oppositeTwins cells
	for base := 3; base < 20; base++ {
		twins = append(twins, at(1, 19-base), at(base, 18))
		oppositeTwins = append(oppositeTwins, at(18, base), at(19-base, 1))
	}
	c.addShut(20, twins, 20, slices.Concat(twins, cells{at(0, 19)}))
	c.addShut(20, slices.Concat(oppositeTwins, cells{at(19, 0)}), 20, slices.Concat(oppositeTwins, cells{at(10, 0)}))
}

func (c *chooser) addShut(m int, bumps []solver.Cell, n int, grooves []solver.Cell) {
	p := solver.Puzzle{
		Key:  solver.NewGrid(m, func(r, col int) bool { return slices.Contains(bumps, solver.Cell{Row: r, Col: col}) }),
		Lock: solver.NewGrid(n, func(r, col int) bool { return !slices.Contains(grooves, solver.Cell{Row: r, Col: col}) }),
	}
	if p.Opens() {
		log.Fatalf("the key %v opens the lock %v", p.Key, p.Lock)
	}
	c.add(p)
}
