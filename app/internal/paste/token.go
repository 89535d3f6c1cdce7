package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	endOfText kind = iota
	number
	word
	opening
	closing
	newline
	sign
	query // of a link
)

// A token is a piece of the text. Spaces, quotes and backslashes leave none.
type token struct {
	text      string
	line      int
	index     int // among all tokens, those in comments too
	depth     int // of brackets
	kind      kind
	glued     bool // to the token before
	commented bool
}

// is reports whether the token is one of some signs.
func (t token) is(signs string) bool { return t.kind == sign && strings.Contains(signs, t.text) }

// at returns a token, or the end of the text outside the list.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

// blockComments maps what opens one to what closes it.
var blockComments = [][2]string{{"/*", "*/"}, {"<!--", "-->"}, {`"""`, `"""`}, {"'''", "'''"}}

type scanner struct {
	rest   string
	tokens []token
	line   int
	glued  bool

	inLineComment bool
	blockEnd      string
	unclosed      [4]bool // which blockComments are known not to end
}

func tokenize(text string) []token {
	s := &scanner{rest: text, line: 1, tokens: make([]token, 0, len(text))}
	for s.rest != "" {
		if !s.commentMark() {
			s.scan()
		}
	}
	return s.tokens
}

func (s *scanner) emit(k kind, length int) {
	s.tokens = append(s.tokens, token{
		kind: k, text: s.rest[:length], line: s.line, glued: s.glued,
		commented: s.inLineComment || s.blockEnd != "",
	})
	s.rest, s.glued = s.rest[length:], true
}

func (s *scanner) skip(length int) { s.rest, s.glued = s.rest[length:], false }

// commentMark takes the start or the end of a comment, if one comes next.
func (s *scanner) commentMark() bool {
	last := at(s.tokens, len(s.tokens)-1)
	startsLine := last.kind == newline || last.kind == endOfText
	switch next := s.rest[1:]; {
	case s.blockEnd != "" && strings.HasPrefix(s.rest, s.blockEnd):
		s.skip(len(s.blockEnd))
		s.blockEnd = ""
		return true
	case s.blockEnd != "":
		if startsLine && s.rest[0] == '*' {
			s.skip(1)
			return true
		}
		return false
	case strings.HasPrefix(s.rest, "//"):
		s.skip(2)
		s.inLineComment = true
		return true
	// Neither "C#" nor "test #1" starts a comment.
	case s.rest[0] == '#' && (startsLine || (!s.glued || last.kind != word) && span(next, unicode.IsDigit) == 0):
		s.skip(1)
		s.inLineComment = true
		return true
	}
	for i, marks := range blockComments {
		// An assigned triple quote is a string of data.
		if s.inLineComment || s.unclosed[i] || !strings.HasPrefix(s.rest, marks[0]) || i >= 2 && !startsLine {
			continue
		}
		if s.unclosed[i] = !strings.Contains(s.rest[len(marks[0]):], marks[1]); !s.unclosed[i] {
			s.skip(len(marks[0]))
			s.blockEnd = marks[1]
			return true
		}
	}
	return false
}

func (s *scanner) scan() {
	r, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case r == '\n':
		s.emit(newline, 1)
		s.line, s.inLineComment = s.line+1, false
	case strings.ContainsRune(" \"'`\\", r):
		s.skip(1)
	case strings.ContainsRune("([{", r):
		s.emit(opening, 1)
	case strings.ContainsRune(")]}", r):
		s.emit(closing, 1)
	case strings.HasPrefix(s.rest, "://"):
		// The words of an address are no labels, and its slashes no comment.
		s.skip(span(s.rest, func(r rune) bool { return inLink(r) && r != '?' }))
	case r == '?' && strings.HasPrefix(s.rest[1+span(s.rest[1:], inName):], "="):
		s.emit(query, span(s.rest, inLink))
	case r == '-' && span(s.rest[1:], unicode.IsDigit) > 0 && (!s.glued || at(s.tokens, len(s.tokens)-1).kind > word):
		s.emit(number, 1+span(s.rest[1:], unicode.IsDigit))
	case inName(r):
		s.scanName()
	case strings.HasPrefix(s.rest, "::"):
		s.skip(2)
	default:
		s.emit(sign, size)
	}
}

func (s *scanner) scanName() {
	digits, name := span(s.rest, unicode.IsDigit), span(s.rest, inName)
	if fraction, ok := strings.CutPrefix(s.rest[digits:], "."); ok && digits > 0 && span(fraction, unicode.IsDigit) > 0 {
		s.emit(number, digits+1+span(fraction, func(r rune) bool { return strings.ContainsRune("0123456789eE+", r) }))
	} else if digits == name {
		s.emit(number, digits)
	} else {
		s.emit(word, name)
	}
}

func inName(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }
func inLink(r rune) bool { return r > ' ' && r <= '~' && !strings.ContainsRune("\"'`<>()[]{}|", r) }

// span returns the length of the start of text in which every rune is wanted.
func span(text string, wanted func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, wanted))
}

// dropSubscripts removes the brackets of types and indices, as in int[][],
// board[0][1] and [3]int, which would otherwise look like rows.
func dropSubscripts(tokens []token) []token {
	kept := make([]token, 0, len(tokens))
	for i := 0; i < len(tokens); {
		end := i
		for next := subscriptEnd(tokens, end); next > end && (end == i || tokens[end].glued); next = subscriptEnd(tokens, end) {
			end = next
		}
		afterName := tokens[i].glued && at(tokens, i-1).kind == word
		beforeName := at(tokens, end).glued && at(tokens, end).kind == word
		if end = max(end, i+1); end == i+1 || !afterName && !beforeName {
			kept = append(kept, tokens[i:end]...)
		}
		i = end
	}
	return kept
}

// subscriptEnd returns the index after a short pair of square brackets at i, or i.
func subscriptEnd(tokens []token, i int) int {
	for j := i + 1; at(tokens, i).text == "[" && j <= i+4 && at(tokens, j).kind != opening; j++ {
		if at(tokens, j).text == "]" {
			return j + 1
		}
	}
	return i
}
