package paste

import (
	"errors"
	"net/url"
	"strings"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

const (
	shortestCode = 9 // the code of two 1×1 grids
	maxRedirects = 3
)

// A link is one of the product's own, or a code that stands alone.
type link struct {
	place  int
	puzzle solver.Puzzle
	err    error
}

func inLink(r rune) bool {
	return r > ' ' && r <= '~' && strings.IndexByte("\"'`<>()[]{}|", byte(r)) < 0
}

// addLink notes the puzzle in an address, which may be inside that of a redirect.
func (d *document) addLink(place int, address string) {
	for i := 0; i < maxRedirects && strings.Contains(address, "%"); i++ {
		if unescaped, err := url.PathUnescape(address); err == nil {
			address = unescaped
		}
	}
	query, _, _ := strings.Cut(address[strings.LastIndexByte(address, '?')+1:], "#")
	if !strings.Contains(query, "p=") && !strings.Contains(query, "key=") {
		return
	}
	parameters := notation.ParseQuery(strings.TrimRight(query, ".,;:!*"))
	p, err := parameters.Puzzle()
	if errors.Is(err, notation.ErrNoPuzzle) || err != nil && !isOurs(parameters) {
		return
	}
	// Markdown often has a link twice, as its text and as its target.
	if n := len(d.links); n == 0 || err != nil || d.links[n-1].puzzle != p {
		d.links = append(d.links, link{place, p, err})
	}
}

// addCode notes the puzzle in a word, if the word is a compact code.
func (d *document) addCode(place int, text string) {
	if len(text) < shortestCode || text[0] != '1' {
		return
	}
	if p, err := notation.Decode(text); err == nil {
		d.links = append(d.links, link{place, p, nil})
	}
}

// isOurs tells a damaged link from another site's, such as a blog's ?p=1234.
func isOurs(parameters notation.Query) bool {
	if code, ok := parameters["p"]; ok {
		isCutShort := strings.HasPrefix(code, "1") && strings.Trim(code, "0123456789") != ""
		return len(code) >= shortestCode || isCutShort
	}
	return strings.Trim(parameters["key"], "01,") == "" && strings.Contains(parameters["key"], ",")
}

func (d *document) linkedCases() (cases []Case, err error) {
	for _, l := range d.links {
		if l.err != nil {
			return nil, &Problem{Kind: BadLink, Line: d.lineAt(l.place), Err: l.err}
		}
		cases = append(cases, Case{Puzzle: l.puzzle, Opens: l.puzzle.Opens(), place: l.place})
	}
	return cases, nil
}
