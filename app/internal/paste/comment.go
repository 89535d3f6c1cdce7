package paste

import (
	"regexp"
	"strings"

	"example.com/lockkey/app/internal/scan"
)

// falseComments are what the scanner would take for a comment or a long string in pasted text.
var falseComments = regexp.MustCompile(strings.Join([]string{
	"`+",                       // Markdown's code marks
	`://[!-~]*`,                // a link
	`// ?\d(?:[)\],:]| [-+*])`, // Python's division
	`(?m:#[#. \t,|]*$)`,        // a row of a grid
	`\w#| #\d|#expect\(`,       // "C#", "test #1", and Swift's assertion
}, "|"))

// commentMarks are those that open and close a comment. A docstring counts as one.
const commentMarks = `#/*"'`

// splitComments returns two copies of a text: one with its comments blanked out,
// and one with only their marks blanked out. Every other byte keeps its place.
func splitComments(text string) (live, uncommented string) {
	text = strings.ReplaceAll(text, "\n... ", "\n    ") // Python's prompt for a line that continues
	withoutComments, withoutMarks := []byte(text), []byte(text)
	masked := falseComments.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("_", len(s)) })
	previousLine := 0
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
