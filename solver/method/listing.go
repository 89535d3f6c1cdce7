package method

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/solver"
)

// In these files a comment such as "#@ gap" marks the line that decides a try
// with that outcome.
//
//go:embed python
var python embed.FS

// A Line is one line of a listing.
type Line struct {
	Text    string
	decides []string
}

// Decides reports whether a try with this outcome ends on the line.
func (l Line) Decides(outcome Outcome) bool { return slices.Contains(l.decides, string(outcome)) }

// A Listing is a method as the contest's function, in Python.
type Listing []Line

// Listing returns the same method written in Python.
func (m Method) Listing() Listing {
	source, _ := python.ReadFile("python/" + string(m) + ".py")
	var listing Listing
	for line := range strings.Lines(string(source)) {
		code, outcomes, _ := strings.Cut(line, "#@")
		listing = append(listing, Line{strings.TrimRight(code, " \n"), strings.Fields(outcomes)})
	}
	return listing
}

// String returns the program.
func (l Listing) String() string {
	var program strings.Builder
	for _, line := range l {
		program.WriteString(line.Text + "\n")
	}
	return program.String()
}

// A Variable is an expression of a listing, with its value as a Python literal.
type Variable struct{ Name, Value string }

// Variables returns what the listing's variables hold at the line that ends a try.
func (m Method) Variables(p solver.Puzzle, t Try) []Variable {
	var variables []Variable
	number := func(name string, value int) { variables = append(variables, Variable{name, strconv.Itoa(value)}) }
	word := func(name string, value uint64) {
		variables = append(variables, Variable{name, fmt.Sprintf("0b%0*b", p.Lock.Size(), value)})
	}
	number("turns", t.At.Turns)
	number("row", t.At.Row)
	number("col", t.At.Col)
	switch t.Outcome {
	case Collision, Gap:
		number("r", t.Cell.Row)
		number("c", t.Cell.Col)
		if m != Clip {
			number("total", t.Sum())
		}
	case RowDiffers:
		number("r", t.Cell.Row)
		word("bumps", t.Bumps)
		word("grooves[r]", t.Wants)
	}
	if m == Clip || m == Count {
		number("left", t.Left)
	}
	return variables
}
