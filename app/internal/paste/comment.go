package paste

import "strings"

// blockComments lists what opens one and what closes it.
var blockComments = [...][2]string{{"/*", "*/"}, {"<!--", "-->"}, {`"""`, `"""`}, {"'''", "'''"}}

// splitComments returns two copies of a text: one with its comments blanked out,
// and one with only their marks blanked out. Every other byte keeps its place.
func splitComments(text string) (live, uncommented string) {
	copies := [2][]byte{[]byte(text), []byte(text)}
	blank := func(copy []byte, from, to int) {
		for i := from; i < to; i++ {
			if copy[i] != '\n' {
				copy[i] = ' '
			}
		}
	}
	var unclosed [len(blockComments)]bool
	var quote byte // of the string that i is in
	startsLine := true
	for i := 0; i < len(text); i++ {
		c, rest := text[i], text[i:]
		mark, length := 0, 0
		switch {
		case c == '\n':
			quote, startsLine = 0, true
			continue
		case c == ' ' || c == '\t':
			continue
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == ':' && strings.HasPrefix(rest, "://"):
			i += span(rest, inLink) - 1
		case c == '/' && strings.HasPrefix(rest, "//"), c == '#' && startsHashComment(text, i, startsLine):
			mark, length = len(rest)-len(strings.TrimLeft(rest, "/#")), len(firstLine(rest))
		case c == '.' && startsLine && strings.HasPrefix(rest, "... ") && strings.ContainsAny(firstLine(rest), "[]()"):
			mark, length = 3, 3 // Python's prompt for a line that continues
		case c == '/' || c == '<' || c == '"' || c == '\'':
			for k, marks := range blockComments {
				if unclosed[k] || !strings.HasPrefix(rest, marks[0]) {
					continue
				}
				inside := strings.Index(rest[len(marks[0]):], marks[1])
				if unclosed[k] = inside < 0; !unclosed[k] {
					mark, length = len(marks[0]), len(marks[0])+inside+len(marks[1])
					blank(copies[1], i+length-len(marks[1]), i+length)
				}
			}
			if isQuote := c == '"' || c == '\''; isQuote && length > 0 && !startsLine {
				i, length = i+length-1, 0 // an assigned triple quote is a string of data
			} else if isQuote && length == 0 && (c == '"' || i == 0 || !inName(rune(text[i-1]))) {
				quote = c
			}
		}
		if length > 0 {
			blank(copies[0], i, i+length)
			blank(copies[1], i, i+mark)
			i += length - 1
		}
		startsLine = false
	}
	return string(copies[0]), strings.ReplaceAll(string(copies[1]), "\n * ", "\n   ")
}

// startsHashComment reports whether the # at i starts a comment. It does not in
// "C#", "test #1", Swift's "#expect(" or a row of a grid such as "#.#".
func startsHashComment(text string, i int, startsLine bool) bool {
	rest := text[i+1:]
	if after := strings.TrimLeft(rest[:min(len(rest), maxCells)], "#. \t,|"); after == "" || after[0] == '\n' || strings.HasPrefix(rest, "expect(") {
		return false
	}
	return startsLine || !inName(rune(text[i-1])) && !isDigit(rest[0])
}
