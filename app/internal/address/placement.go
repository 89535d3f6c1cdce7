package address

import (
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Placement is the value of the parameter "at", if Valid.
type Placement struct {
	solver.Placement
	Valid bool
}

// parsePlacement reads "turns,row,col". Anything else is no placement.
func parsePlacement(text string) Placement {
	var numbers []int
	for field := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(field)
		if err != nil {
			return Placement{}
		}
		numbers = append(numbers, n)
	}
	if len(numbers) != 3 {
		return Placement{}
	}
	return Placement{solver.Placement{Turns: numbers[0], Row: numbers[1], Col: numbers[2]}, true}
}

// String returns "turns,row,col", or "" if there is no placement.
func (p Placement) String() string {
	if !p.Valid {
		return ""
	}
	return puzzle.PlacementText(p.Placement)
}
