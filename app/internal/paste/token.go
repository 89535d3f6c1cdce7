package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// These limits bound the time and the memory that a text takes. MaxCases cases
// of any size stay within them.
const (
	maxTokens = 100_000
	maxGrids  = 8 * MaxCases
	maxWork   = 100_000 // rows read, and then expressions worked out
)

type kind uint8

const (
	endOfText kind = iota
	word           // or number
	literal        // a grid
	opening
	closing
	newline
	sign
)

// A token is a piece of the text. Spaces, quotes and backslashes leave none.
type token struct {
	text   string
	grid   *grid
	place  int32 // in the text
	mate   int32 // the index of the matching bracket; for other tokens, their own
	parent int32 // the index of the bracket around it, or -1
	kind   kind
}

// is reports whether the token is one of some signs of one character.
func (t *token) is(signs string) bool {
	return t.kind == sign && len(t.text) == 1 && strings.IndexByte(signs, t.text[0]) >= 0
}

// A document is a text and what the scanner found in it.
type document struct {
	text   string // with its comments
	live   string // the same length, perhaps with the comments blanked out
	tokens []token
	grids  []*grid
	links  []link
	work   int // see maxWork
}

var noToken = token{mate: -1, parent: -1}

// at returns a token, or the end of the text for an index outside the list.
func (d *document) at(i int) *token {
	if i < 0 || i >= len(d.tokens) {
		return &noToken
	}
	return &d.tokens[i]
}

// next and previous step to a neighbouring token, over what is in brackets.
func (d *document) next(i int) int     { return max(i, int(d.at(i).mate)) + 1 }
func (d *document) previous(i int) int { return min(i-1, int(d.at(i-1).mate)) }

func (d *document) lineAt(place int) int { return 1 + strings.Count(d.text[:place], "\n") }

func scan(text, live string) (*document, error) {
	d := &document{text: text, live: live, tokens: make([]token, 0, min(len(live), maxTokens+maxGrids))}
	noRowsBefore, lineStart := 0, 0
	for i := 0; i < len(live); {
		if len(d.grids) > maxGrids || len(d.links) > MaxCases {
			return nil, &Problem{Kind: TooMany}
		} else if len(d.tokens) > maxTokens || d.work > maxWork {
			return nil, &Problem{Kind: TooDense}
		}
		var grids []*grid
		end := i
		if g := d.nestedGrid(i); g != nil {
			grids, end = []*grid{g}, g.end
		} else if i >= noRowsBefore {
			grids, end, noRowsBefore = d.plainGrids(lineStart, i)
		}
		for _, g := range grids {
			d.grids = append(d.grids, g)
			d.tokens = append(d.tokens, token{kind: literal, grid: g, place: int32(g.start)})
		}
		if end == i {
			end = i + d.scanToken(i)
		}
		if n := strings.LastIndexByte(live[i:end], '\n'); n >= 0 {
			lineStart = i + n + 1
		}
		i = end
	}
	d.matchBrackets()
	return d, nil
}

// scanToken reads anything but a grid, and returns its length.
func (d *document) scanToken(i int) int {
	rest := d.live[i:]
	k, length := sign, 1
	switch c := rest[0]; {
	case strings.IndexByte(" \t\"'`\\", c) >= 0:
		return 1
	case c == '\n':
		k = newline
	case isOpener(c):
		k = opening
	case isCloser(c):
		k = closing
	case strings.HasPrefix(rest, "://"), c == '?' && strings.HasPrefix(rest[1+span(rest[1:], inName):], "="):
		length = span(rest, inLink)
		d.addLink(i, rest[:length])
		return length
	case len(rest) > 1 && isOperator(rest[:2]):
		length = 2 + span(rest[2:], func(r rune) bool { return r == '=' })
	default:
		if length = span(rest, inName); length > 0 {
			k = word
			d.addCode(i, rest[:length])
		} else {
			_, length = utf8.DecodeRuneInString(rest)
		}
	}
	d.tokens = append(d.tokens, token{kind: k, text: rest[:length], place: int32(i)})
	return length
}

// matchBrackets sets mate and parent. A bracket without a mate, as prose has
// them, becomes a sign.
func (d *document) matchBrackets() {
	const maxStray = 3
	var open []int32
	for i := range d.tokens {
		t := &d.tokens[i]
		t.mate = int32(i)
		if t.kind == opening {
			open = append(open, t.mate)
		}
		for depth := len(open) - 1; t.kind == closing && depth >= max(len(open)-maxStray, 0); depth-- {
			if opener := &d.tokens[open[depth]]; closes(opener.text[0], t.text[0]) {
				opener.mate, t.mate, open = t.mate, opener.mate, open[:depth]
				break
			}
		}
	}
	parent := int32(-1)
	for i := range d.tokens {
		t := &d.tokens[i]
		switch t.parent = parent; {
		case int(t.mate) > i:
			parent = int32(i)
		case int(t.mate) < i:
			parent = d.tokens[t.mate].parent
			t.parent = parent
		case t.kind == opening || t.kind == closing:
			t.kind = sign
		}
	}
}

func isOperator(text string) bool {
	switch text {
	case "==", "!=", "<=", ">=", "=>", "->", "::":
		return true
	}
	return false
}

func isOpener(c byte) bool { return c == '(' || c == '[' || c == '{' }
func isCloser(c byte) bool { return c == ')' || c == ']' || c == '}' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }

func closes(opener, c byte) bool {
	return opener == '(' && c == ')' || opener == '[' && c == ']' || opener == '{' && c == '}'
}

// isLetterOrDigit knows only ASCII, and is much faster than package unicode.
func isLetterOrDigit(r rune) bool {
	return r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

func inName(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '_' || isLetterOrDigit(r)
	}
	return r >= '가' && r <= '힣' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

// span returns the length of the start of text in which every rune is wanted.
func span(text string, wanted func(rune) bool) int {
	for i, r := range text {
		if !wanted(r) {
			return i
		}
	}
	return len(text)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }
