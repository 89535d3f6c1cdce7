package notation

import (
	"errors"
	"net/url"
	"strings"

	"example.com/lockkey/solver"
)

// ErrNoPuzzle means that a query has none of the parameters that hold a puzzle.
var ErrNoPuzzle = errors.New("the link holds no puzzle")

// A Query holds the first value of each parameter of a link.
type Query map[string]string

// ParseQuery reads the part of a link after the question mark. Where
// url.ParseQuery drops a badly escaped value, this keeps it as it is. A damaged
// link is then reported, and not mistaken for a link without a puzzle.
func ParseQuery(raw string) Query {
	query := Query{}
	for pair := range strings.SplitSeq(raw, "&") {
		// A link copied out of HTML source has &amp; for &.
		name, value, _ := strings.Cut(strings.TrimPrefix(pair, "amp;"), "=")
		if unescaped, err := url.QueryUnescape(value); err == nil {
			value = unescaped
		}
		if _, seen := query[name]; !seen {
			query[name] = value
		}
	}
	return query
}

// Puzzle reads the compact form or, if there is none, the plain one. Its error
// is ErrNoPuzzle, one of Decode's or a [*solver.InputError].
func (q Query) Puzzle() (solver.Puzzle, error) {
	if code, ok := q["p"]; ok {
		return Decode(code)
	}
	key, hasKey := q["key"]
	lock, hasLock := q["lock"]
	if !hasKey && !hasLock {
		return solver.Puzzle{}, ErrNoPuzzle
	}
	if p, err := solver.ParsePuzzle(upToLastDigit(key), upToLastDigit(lock)); err == nil {
		return p, nil
	}
	return solver.ParsePuzzle(key, lock) // the error is about the rows as they were written
}

// upToLastDigit drops what a sentence leaves after a link, such as a full stop.
func upToLastDigit(rows string) string {
	return rows[:strings.LastIndexAny(rows, "0123456789")+1]
}
