package source

import "strings"

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// IndentUnit returns one level of indentation, as the code's first indented line has it.
func IndentUnit(text string) string {
	for line := range strings.Lines(text) {
		// An indent of one space belongs to a block comment.
		if indent := indentOf(line); !isBlank(line) && indent != "" && indent != " " {
			return indent
		}
	}
	return "    "
}

// LineBreak returns what Enter inserts after the text before the cursor: the
// line's indent, and one level more if the line opens a block.
func LineBreak(before, unit string) string {
	line := before[LineStart(before):]
	trimmed := strings.TrimSpace(line)
	if trimmed != "" && strings.ContainsAny(trimmed[len(trimmed)-1:], ":{[(") {
		return "\n" + indentOf(line) + unit
	}
	return "\n" + indentOf(line)
}

// LineStart returns where the last line of a text starts.
func LineStart(text string) int { return strings.LastIndexByte(text, '\n') + 1 }

// Indent adds a level to every line that is not blank.
func Indent(lines, unit string) string {
	var out strings.Builder
	for line := range strings.Lines(lines) {
		if !isBlank(line) {
			out.WriteString(unit)
		}
		out.WriteString(line)
	}
	return out.String()
}

// Outdent takes a level from every line, or as much as it has.
func Outdent(lines, unit string) string {
	var out strings.Builder
	for line := range strings.Lines(lines) {
		out.WriteString(line[min(len(indentOf(line)), len(unit)):])
	}
	return out.String()
}
