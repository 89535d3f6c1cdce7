// Package scan splits source code into tokens. One scanner serves every language, from a table of its syntax.
//
// It accepts any text, in linear time. The tokens are in order and cover all but ASCII white space and
// control characters. A string or a comment that is never closed ends with its line, or with the text if it
// may span lines.
//
// The scanner does not look inside strings: an interpolated expression is part of its string, and ends it early
// if it holds the same quote. A raw string of C++ is recognised only without a custom delimiter.
package scan

import (
	"iter"
	"slices"
	"strings"

	"example.com/lockkey/solver/diagnose"
)

// A Kind is a class of tokens.
type Kind int

// The kinds. No token has the zero Kind.
const (
	Name     Kind = iota + 1 // also a word that stands for a value, such as true or this, and any word after a dot
	Keyword                  // any other reserved word
	Number                   // with its fraction, exponent and suffix
	String                   // with its prefix and quotes; also a character or a regular expression
	Comment                  // with its marks, but without the line break that ends it
	Operator                 // also a bracket, punctuation, or a stray character
)

// A Token is a word, a literal, a comment or a sign.
type Token struct {
	Kind       Kind
	Text       string
	Start, End int // byte offsets in the source
	Line       int // the one that it starts on, from 1
}

// Tokens returns the tokens of a source. If the language is "" or has no table, it recognises the
// comments and strings that are common among the languages, and no keywords.
func Tokens(source string, language diagnose.Language) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		s, line := scanner{syntax: syntaxOf(language)}, 1
		for at := 0; at < len(source); {
			if source[at] <= ' ' {
				if source[at] == '\n' {
					line++
				}
				at++
				continue
			}
			kind, length := s.measure(source[at:])
			token := Token{kind, source[at : at+length], at, at + length, line}
			if !yield(token) {
				return
			}
			if kind != Comment {
				s.previous = token
			}
			if kind == Comment || kind == String {
				line += strings.Count(token.Text, "\n")
			}
			at = token.End
		}
	}
}

type scanner struct {
	*syntax
	previous Token // the last one that was not a comment
}

// measure returns the kind and the length of the token that text starts with.
func (s *scanner) measure(text string) (Kind, int) {
	if e := s.enclosureAt(text); e != nil {
		return e.kind, e.length(text)
	}
	switch first := text[0]; {
	case isDigit(first), first == '.' && startsWithDigit(text[1:]):
		return Number, s.numberLength(text)
	case IsWordByte(first):
		return s.measureWord(text)
	case first == '/' && s.hasRegexps && !s.followsOperand():
		return String, regexpLength(text)
	}
	for _, operator := range s.longOperators {
		if operator[0] == text[0] && strings.HasPrefix(text, operator) {
			return Operator, len(operator)
		}
	}
	return Operator, 1
}

func (s *scanner) enclosureAt(text string) *enclosure {
	for i := range s.enclosures {
		if e := &s.enclosures[i]; text != "" && e.open[0] == text[0] && strings.HasPrefix(text, e.open) {
			return e
		}
	}
	return nil
}

func (s *scanner) measureWord(text string) (Kind, int) {
	length := wordLength(text)
	word, rest := text[:length], text[length:]
	if e := s.enclosureAt(rest); e != nil && e.kind == String && slices.Contains(s.stringPrefixes, strings.ToLower(word)) {
		return String, length + e.length(rest)
	}
	if isMember := s.previous.Text == "." || s.previous.Text == "?."; !isMember && slices.Contains(s.keywords, word) {
		return Keyword, length
	}
	return Name, length
}

// followsOperand tells a slash that divides from one that opens a regular expression.
func (s *scanner) followsOperand() bool {
	switch s.previous.Text {
	case ")", "]", "}", "++", "--":
		return true
	}
	return s.previous.Kind == Name || s.previous.Kind == Number || s.previous.Kind == String
}

func (s *scanner) numberLength(text string) int {
	isHex := strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
	for i := 1; i < len(text); i++ {
		switch b, rest := text[i], text[i+1:]; {
		case IsWordByte(b):
		case b == '.' && startsWithDigit(rest):
		case b == '.' && wordLength(rest) == 0 && !strings.HasPrefix(rest, "."): // 1. but not 1.inc() or 1..3
		case b == '\'' && s.hasQuotesInNumbers && startsWithDigit(rest):
		case (b == '+' || b == '-') && !isHex && (text[i-1] == 'e' || text[i-1] == 'E'):
		default:
			return i
		}
	}
	return len(text)
}

// length measures the string or comment that text starts with.
func (e *enclosure) length(text string) int {
	depth := 1
	for i := len(e.open); i < len(text); i++ {
		switch {
		case text[i] == '\n' && !e.multiline:
			return i
		case text[i] == '\\' && e.escapes:
			i++
		case e.close != "" && strings.HasPrefix(text[i:], e.close):
			i += len(e.close) - 1
			if depth--; depth == 0 {
				return i + 1
			}
		case e.nests && strings.HasPrefix(text[i:], e.open):
			i += len(e.open) - 1
			depth++
		}
	}
	return len(text)
}

// regexpLength measures a regular expression with its flags. A slash in a character class does not end it.
func regexpLength(text string) int {
	inClass := false
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\n':
			return i
		case '\\':
			i++
		case '[', ']':
			inClass = text[i] == '['
		case '/':
			if !inClass {
				return i + 1 + wordLength(text[i+1:])
			}
		}
	}
	return len(text)
}

// IsWordByte reports whether a byte can be part of a name or a number. All bytes outside ASCII can.
func IsWordByte(b byte) bool {
	return 'a' <= b|0x20 && b|0x20 <= 'z' || isDigit(b) || b == '_' || b == '$' || b >= 0x80
}

func wordLength(text string) int {
	for i := range len(text) {
		if !IsWordByte(text[i]) {
			return i
		}
	}
	return len(text)
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func startsWithDigit(text string) bool { return text != "" && isDigit(text[0]) }
