package paste

import (
	"errors"
	"strings"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// shortestCode is the length of the code of two 1×1 grids.
const shortestCode = 9

type link struct {
	token
	puzzle solver.Puzzle
	err    error
}

// findLinks returns the product's own links, and codes that stand alone.
func findLinks(tokens []token) []link {
	var links []link
	for _, t := range tokens {
		if len(links) > MaxCases {
			break
		}
		if t.kind == word && len(t.text) >= shortestCode {
			if p, err := notation.Decode(t.text); err == nil {
				links = append(links, link{t, p, nil})
			}
		}
		if t.kind != query {
			continue
		}
		raw, _, _ := strings.Cut(strings.TrimRight(t.text[1:], ".,;:!?*"), "#")
		parameters := notation.ParseQuery(raw)
		if p, err := parameters.Puzzle(); !errors.Is(err, notation.ErrNoPuzzle) && (err == nil || isOurs(parameters)) {
			links = append(links, link{t, p, err})
		}
	}
	return links
}

// isOurs tells a damaged link from another site's, such as a blog's ?p=1234.
func isOurs(parameters notation.Query) bool {
	if code, ok := parameters["p"]; ok {
		return len(code) >= shortestCode || code != "" && code[0] == '1' && strings.Trim(code, "0123456789") != ""
	}
	return strings.Trim(parameters["key"], "01,") == "" && strings.Contains(parameters["key"], ",")
}
