// Package address reads and writes the query of the page's address.
package address

import (
	"errors"
	"strings"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// An Address holds parsed values only, so nothing of the text that it was read
// from can reach the page. A zero field is a parameter that is absent.
type Address struct {
	Puzzle solver.Puzzle
	Lang   locale.Lang
}

// Parse reads a query, ignoring what it does not know. If the puzzle cannot be
// read, it returns the rest together with the reason.
func Parse(rawQuery string) (Address, error) {
	query := notation.ParseQuery(rawQuery)
	p, err := query.Puzzle()
	if errors.Is(err, notation.ErrNoPuzzle) {
		err = nil
	}
	return Address{Puzzle: p, Lang: locale.Parse(query["lang"])}, err
}

// HasPuzzle reports whether the address holds a puzzle.
func (a Address) HasPuzzle() bool { return a.Puzzle != solver.Puzzle{} }

// String returns the address as a relative link, from the question mark on.
func (a Address) String() string {
	var pairs []string
	add := func(name, value string) {
		if value != "" {
			pairs = append(pairs, name+"="+value)
		}
	}
	if a.HasPuzzle() {
		add("p", notation.Encode(a.Puzzle))
	}
	add("lang", string(a.Lang))
	return "?" + strings.Join(pairs, "&")
}
