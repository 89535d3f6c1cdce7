package paste

import "example.com/lockkey/app/internal/puzzle"

// A Problem is why a text cannot be read. The page turns it into words.
type Problem struct {
	Kind      Kind
	Side      puzzle.Side // the grid, if that is known
	Line      int         // of the text, from 1
	Row, Col  int         // of the grid, from 0
	Got, Want int
	Text      string
	Err       error

	place int // in the text, until Line is worked out
}

// A Kind is a kind of problem.
type Kind string

// The kinds, with the fields that each sets beside Side and Line.
const (
	NoGrid     Kind = "no grid"
	TooLong    Kind = "text too long"
	TooDense   Kind = "too much to search"
	TooMany    Kind = "too many cases"
	Workbook   Kind = "workbook" // a spreadsheet's own file, or another archive
	NotText    Kind = "not text" // a picture, for example
	TooLarge   Kind = "grid too large"
	RowLength  Kind = "row length"      // Row has Got cells, not Want
	NotSquare  Kind = "not square"      // Got rows of Want cells
	BadCell    Kind = "bad cell"        // Text is at Row, Col
	Unclosed   Kind = "never closed"    // the text goes on, or ends, in Row
	BadBracket Kind = "missing bracket" // at Row
	Elided     Kind = "elided"          // "..." stands for some of the cells
	Partial    Kind = "partial"         // fewer cells are written than the size in Text declares
	BadLink    Kind = "bad link"        // Err
)

func (p *Problem) Error() string { return string(p.Kind) }
