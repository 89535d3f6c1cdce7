package paste

import (
	"regexp"
	"strings"

	"example.com/lockkey/app/internal/scan"
)

// falseComments are what the scanner would take for a comment in pasted text. Each starts
// with a literal, so that it is found quickly in a long text.
var falseComments = []*regexp.Regexp{
	regexp.MustCompile(`://[!-~]*`),                        // a link
	regexp.MustCompile(`// ?\d(?:[)\],:]| [-+*])`),         // Python's division
	regexp.MustCompile(`(?m)#(?:[#. \t,|]*$|\d|expect\()`), // a row of a grid, "test #1", Swift's assertion
}

// commentMarks are those that open and close a comment. A docstring counts as one.
const commentMarks = `#/*"'`

// splitComments returns two copies of a text: one with its comments blanked out,
// and one with only their marks blanked out. Every other byte keeps its place.
func splitComments(text string) (live, uncommented string) {
	text = strings.ReplaceAll(text, "\n... ", "\n    ") // Python's prompt for a line that continues
	masked := strings.ReplaceAll(strings.ReplaceAll(text, "`", "_"), "C#", "C_")
	for _, pattern := range falseComments {
		masked = pattern.ReplaceAllStringFunc(masked, func(s string) string { return strings.Repeat("_", len(s)) })
	}
	withoutComments, withoutMarks, previousLine := []byte(text), []byte(text), 0
	for t := range scan.Tokens(masked, "") {
		isDocstring := t.Line > previousLine && (strings.HasPrefix(t.Text, `"""`) || strings.HasPrefix(t.Text, "'''"))
		if t.Kind == scan.Comment || isDocstring {
			blank(withoutComments[t.Start:t.End])
			blank(withoutMarks[t.Start : t.End-len(strings.TrimLeft(t.Text, commentMarks))])
			if isDocstring || strings.HasPrefix(t.Text, "/*") {
				blank(withoutMarks[t.Start+len(strings.TrimRight(t.Text, commentMarks)) : t.End])
			}
		}
		previousLine = t.Line
	}
	return string(withoutComments), strings.ReplaceAll(string(withoutMarks), "\n * ", "\n   ")
}

// blank overwrites all but the line breaks with spaces.
func blank(text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}
