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

func inLink(r rune) bool {
	return r > ' ' && r <= '~' && strings.IndexByte("\"'`<>()[]{}|", byte(r)) < 0
}

// addLink notes the puzzle in an address, which may be inside that of a redirect.
func (d *document) addLink(place int, address string) error {
	for i := 0; i < maxRedirects && strings.Contains(address, "%"); i++ {
		if unescaped, err := url.PathUnescape(address); err == nil {
			address = unescaped
		}
	}
	query, _, _ := strings.Cut(address[strings.LastIndexByte(address, '?')+1:], "#")
	parameters := notation.ParseQuery(strings.TrimRight(query, ".,;:!*"))
	switch p, err := parameters.Puzzle(); {
	case err == nil:
		d.addLinked(place, p)
	case !errors.Is(err, notation.ErrNoPuzzle) && isOurs(parameters):
		return &Problem{Kind: BadLink, Line: d.lineAt(place), Err: err}
	}
	return nil
}

// addCode notes the puzzle in a word, if the word is a compact code.
func (d *document) addCode(place int, text string) {
	if len(text) < shortestCode || text[0] != '1' {
		return
	}
	if p, err := notation.Decode(text); err == nil {
		d.addLinked(place, p)
	}
}

func (d *document) addLinked(place int, p solver.Puzzle) {
	// Markdown often has a link twice, as its text and as its target.
	if n := len(d.links) - 1; n < 0 || d.links[n].key.cells != p.Key || d.links[n].lock.cells != p.Lock {
		key, lock := grid{cells: p.Key, start: place, end: place}, grid{cells: p.Lock, start: place, end: place}
		d.links = append(d.links, pair{key: &key, lock: &lock})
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
