package paste

import "strings"

// blockComments lists what opens one and what closes it.
var blockComments = [...][2]string{{"/*", "*/"}, {"<!--", "-->"}, {`"""`, `"""`}, {"'''", "'''"}}

// splitComments returns two copies of a text: one with its comments blanked out,
// and one with only their marks blanked out. Every other byte keeps its place.
func splitComments(text string) (live, uncommented string) {
	s := commentScanner{text: text, live: []byte(text), uncommented: []byte(text)}
	startsLine := true
	for i := 0; i < len(text); {
		switch text[i] {
		case '\n':
			i, startsLine = i+1, true
		case ' ', '\t':
			i++
		case ':', '/', '#', '.', '<', '"', '\'':
			i, startsLine = i+s.step(i, startsLine), false
		default:
			i, startsLine = i+1, false
		}
	}
	return string(s.live), strings.ReplaceAll(string(s.uncommented), "\n * ", "\n   ")
}

type commentScanner struct {
	text              string
	live, uncommented []byte
	unclosed          [len(blockComments)]bool // which ones are known not to end
}

// step passes a comment, a string, a link or one byte, and returns its length.
func (s *commentScanner) step(i int, startsLine bool) int {
	rest, afterName := s.text[i:], i > 0 && inName(rune(s.text[i-1]))
	switch c := rest[0]; {
	case c == ':' && strings.HasPrefix(rest, "://"):
		return span(rest, inLink)
	case c == '/' && strings.HasPrefix(rest, "//") && (startsLine || !dividesByNumber(rest)):
		return s.blank(i, len(firstLine(rest)), len("//"), 0)
	case c == '#':
		// A # that starts a row of a grid does not start a comment. Nor does the # in
		// "C#", "test #1" or Swift's "#expect(".
		after := strings.TrimLeft(rest, "#. \t,|")
		isRow := after == "" || after[0] == '\n'
		if isRow || strings.HasPrefix(rest, "#expect(") || !startsLine && (afterName || isDigit(rest[1])) {
			return len(rest) - len(after)
		}
		return s.blank(i, len(firstLine(rest)), len(rest)-len(strings.TrimLeft(rest, "#")), 0)
	case c == '.' && startsLine && strings.HasPrefix(rest, "... ") && strings.ContainsAny(firstLine(rest), "[]()"):
		return s.blank(i, len("..."), len("..."), 0) // Python's prompt for a line that continues
	case c == ':' || c == '.':
		return 1
	}
	for k, marks := range blockComments {
		if s.unclosed[k] || !strings.HasPrefix(rest, marks[0]) {
			continue
		}
		inside := strings.Index(rest[len(marks[0]):], marks[1])
		length := len(marks[0]) + inside + len(marks[1])
		if s.unclosed[k] = inside < 0; s.unclosed[k] {
			break
		} else if marks[0] == marks[1] && !startsLine {
			return length // an assigned triple quote is a string of data
		}
		return s.blank(i, length, len(marks[0]), len(marks[1]))
	}
	if rest[0] == '"' || rest[0] == '\'' && !afterName {
		if end := strings.IndexAny(rest[1:], rest[:1]+"\n"); end >= 0 && rest[1+end] != '\n' {
			return end + 2
		}
	}
	return 1
}

// blank notes a comment, given the lengths of the marks at its two ends.
func (s *commentScanner) blank(start, length, opener, closer int) int {
	for i := start; i < start+length; i++ {
		if s.text[i] != '\n' {
			s.live[i] = ' '
		}
		if i < start+opener || i >= start+length-closer {
			s.uncommented[i] = ' '
		}
	}
	return length
}

// dividesByNumber reports whether text starts with Python's // 2, which must not
// hide the brackets after it.
func dividesByNumber(text string) bool {
	divisor := strings.TrimPrefix(text[len("//"):], " ")
	if divisor == "" || !isDigit(divisor[0]) {
		return false
	}
	return startsWithAny(divisor[1:min(3, len(divisor))], []string{")", "]", ",", ":", " +", " -", " *"})
}
