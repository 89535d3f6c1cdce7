package method

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/solver"
)

// A Language is one in which the methods are also written, by its name in links.
type Language string

// Languages lists them in the order of the page. The first is the default.
var Languages = []Language{"python", "javascript", "java", "cpp"}

var extensions = map[Language]string{"python": ".py", "javascript": ".js", "java": ".java", "cpp": ".cc"}

// In these files a comment such as "#@ gap" or "//@ gap" marks the line that
// decides a try with that outcome.
//
//go:embed python javascript java cpp
var listings embed.FS

// A Line is one line of a listing.
type Line struct {
	Text    string
	decides []string
}

// Decides reports whether a try with this outcome ends on the line.
func (l Line) Decides(outcome Outcome) bool { return slices.Contains(l.decides, string(outcome)) }

// A Listing is a method as a whole solution that could be submitted.
type Listing []Line

// Listing returns the same method written in Python.
func (m Method) Listing() Listing { return m.ListingIn(Languages[0]) }

// ListingIn returns the same method written in a language.
func (m Method) ListingIn(language Language) Listing {
	source, _ := listings.ReadFile(string(language) + "/" + string(m) + extensions[language])
	var listing Listing
	for line := range strings.Lines(string(source)) {
		code, outcomes, marked := strings.Cut(line, "@")
		if marked {
			code = strings.TrimRight(code, "#/")
		}
		listing = append(listing, Line{strings.TrimRight(code, " \r\n"), strings.Fields(outcomes)})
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

// A Variable is an expression of a listing, with its value as a literal.
type Variable struct{ Name, Value string }

// Variables returns what the listing's variables hold at the line that ends a try.
// They are the same in every language. Pad and triple count rows and columns on
// their board, and the other methods on the lock.
func (m Method) Variables(p solver.Puzzle, t Try) []Variable {
	var variables []Variable
	number := func(name string, value int) { variables = append(variables, Variable{name, strconv.Itoa(value)}) }
	word := func(name string, value uint64) {
		variables = append(variables, Variable{name, fmt.Sprintf("0b%0*b", p.Lock.Size(), value)})
	}
	number("turns", t.At.Turns)
	padding, onBoard := m.Padding(p)
	if onBoard {
		number("top", padding+t.At.Row)
		number("left", padding+t.At.Col)
	} else {
		number("row", t.At.Row)
		number("col", t.At.Col)
	}
	switch t.Outcome {
	case Collision, Gap:
		number("r", padding+t.Cell.Row)
		number("c", padding+t.Cell.Col)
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
