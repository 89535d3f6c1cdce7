package source

import (
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/scan"
)

// Unblog removes the line numbers and the footer that come along with code from a blog.
// It returns any other text as it is, so it is safe for a paste that may be test cases.
func Unblog(text string) string {
	if len(text) > MaxBytes {
		return text
	}
	visible := invisibles.Replace(text)
	code := withoutNumberColumn(withoutLineNumbers(withoutFooter(visible)))
	if code == visible || !outlineOf(code).isProgram() {
		return text
	}
	return code
}

// withoutFooter removes the credits that end a text, unless they are in a comment
// or a string. What looks like the logo stays if the code has a name like it.
func withoutFooter(text string) string {
	footer := len(text)
	for footer > 0 {
		start := LineStart(text[:footer-1])
		if line := text[start:footer]; !isBlank(line) && !isCredit(line) {
			break
		}
		footer = start
	}
	if isBlank(text[footer:]) {
		return text
	}
	codeEnd, logoIsName := 0, false
	for token := range scan.Tokens(text, "") {
		isLogo, startsLine := token.Text == logo, strings.Contains(text[codeEnd:token.Start], "\n")
		if token.Start >= footer && startsLine && (!isLogo || !logoIsName) {
			return text[:codeEnd] + "\n"
		}
		codeEnd, logoIsName = token.End, logoIsName || isLogo
	}
	return text
}

// logo is the last line of all that is copied from Color Scripter.
const logo = "cs"

// isCredit reports whether a line is one that Color Scripter, Tistory or Naver adds to what is copied.
func isCredit(line string) bool {
	line = strings.Join(strings.Fields(line), "")
	return line == logo || strings.TrimSuffix(line, logo) == "ColoredbyColorScripter" ||
		strings.HasPrefix(line, "출처:http") ||
		strings.HasPrefix(line, "[출처]") && strings.Contains(line, "|작성자")
}

// withoutNumberColumn removes the numbers 1, 2, 3 and so on from above a text.
func withoutNumberColumn(text string) string {
	rest, count := text, 0
	for {
		after, found := strings.CutPrefix(strings.TrimLeft(rest, " \t\n"), strconv.Itoa(count+1))
		if !found {
			break
		}
		rest, count = after, count+1
	}
	if lineEnd, code, _ := strings.Cut(rest, "\n"); count > 1 && isBlank(lineEnd) {
		return code
	}
	return text
}

// withoutLineNumbers removes the number, and any mark such as a dot, that starts every line of a text.
// The numbers must count up by one.
func withoutLineNumbers(text string) string {
	first := strings.TrimSpace(text)
	afterNumber := strings.TrimLeft(first, "0123456789")
	number, err := strconv.Atoi(strings.TrimSuffix(first, afterNumber))
	if err != nil {
		return text
	}
	mark := markOf(afterNumber)
	var cut, blanked []string
	for line := range strings.Lines(text) {
		if isBlank(line) {
			continue
		}
		code, found := cutNumber(line, number, mark)
		if !found {
			return text
		}
		number++
		if isBlank(code) {
			cut, blanked = append(cut, "\n"), append(blanked, "\n")
		} else {
			cut, blanked = append(cut, code), append(blanked, strings.Repeat(" ", len(line)-len(code))+code)
		}
	}
	// Line 9 may or may not be padded to the width of line 10. The wrong
	// guess shifts some lines, which makes more indents.
	if countIndents(blanked) < countIndents(cut) {
		return strings.Join(blanked, "")
	}
	return strings.Join(cut, "")
}

// markOf returns the mark that parts a line's number from the rest of the line, or "".
func markOf(rest string) string {
	if rest = strings.TrimLeft(rest, " \t"); strings.IndexAny(rest, ".:|") == 0 {
		return rest[:1]
	}
	return ""
}

func cutNumber(line string, number int, mark string) (code string, found bool) {
	code, found = strings.CutPrefix(strings.TrimLeft(line, " \t0"), strconv.Itoa(number))
	if found && mark != "" {
		return strings.CutPrefix(strings.TrimLeft(code, " \t"), mark)
	}
	return code, found
}

func countIndents(lines []string) int {
	indents := map[string]bool{}
	for _, line := range lines {
		if !isBlank(line) {
			indents[indentOf(line)] = true
		}
	}
	return len(indents)
}
