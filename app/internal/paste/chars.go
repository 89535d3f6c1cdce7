package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isOpener(c byte) bool { return c == '(' || c == '[' || c == '{' }
func isCloser(c byte) bool { return c == ')' || c == ']' || c == '}' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }

func closes(opener, c byte) bool { return c == ")]}"[strings.IndexByte("([{", opener)] }

// isLetterOrDigit knows only ASCII, and is much faster than package unicode.
func isLetterOrDigit(r rune) bool {
	return r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

func inName(r rune) bool {
	return r == '_' || isLetterOrDigit(r) || r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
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
