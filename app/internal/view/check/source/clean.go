package source

import "strings"

// invisibles replaces the invisible characters that web pages and editors add to
// copied code, and that no parser accepts.
var invisibles = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n",
	"\u00a0", " ", "\u2007", " ", "\u202f", " ", "\u3000", " ",
	"\ufeff", "", "\u200b", "", "\u2060", "", "\x00", "",
)

// Clean undoes what copying does to code: odd spaces and line ends, a chat's code
// fence around it, a blog's line numbers and footer, and an indent that all lines share.
func Clean(text string) string { return Dedent(Unblog(unfence(invisibles.Replace(text)))) }

// unfence returns the first fenced block of a Markdown text that mentions
// solution, unless code stands before the fence, as around a docstring.
func unfence(text string) string {
	parts := strings.Split("\n"+text, "\n```")
	if len(parts) == 1 || outlineOf(parts[0]).isProgram() {
		return text
	}
	for i := 1; i < len(parts); i += 2 {
		if _, block, _ := strings.Cut(parts[i], "\n"); strings.Contains(block, "solution") {
			return block + "\n"
		}
	}
	return text
}

// Dedent removes the indent that all lines share.
func Dedent(text string) string {
	shared, first := "", true
	for line := range strings.Lines(text) {
		if isBlank(line) {
			continue
		}
		if first {
			shared, first = indentOf(line), false
		}
		for !strings.HasPrefix(line, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	return strings.ReplaceAll("\n"+text, "\n"+shared, "\n")[1:]
}
