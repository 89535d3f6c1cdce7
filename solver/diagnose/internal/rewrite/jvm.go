package rewrite

import (
	"slices"
	"strconv"
	"strings"
)

// Java rewrites a file so that it compiles under any file name, beside the program's own class Solution.
func Java(source string) Code {
	code := forJVM(source, map[string]string{})
	code.Text = "import java.io.*; import java.util.*; import java.util.function.*; import java.util.stream.*; " + code.Text
	return code
}

// Kotlin rewrites a file so that it compiles beside the program's own class Solution and the editor's main.
func Kotlin(source string) Code {
	code := forJVM(source, map[string]string{"main": "yourMain"})
	// Beside the file's own imports these could make a name ambiguous, and @file must come first.
	if !strings.Contains(source, "import ") && !strings.Contains(source, "@file:") {
		code.Text = "import java.util.*; import kotlin.math.*; " + code.Text
	}
	return code
}

// forJVM removes the package line and each top-level "public". It renames the
// classes whose names the editor may use, or a file system may refuse.
func forJVM(source string, names map[string]string) Code {
	tokens, _ := tokenize(source)
	text := []byte(source)
	blank := func(at, length int) { copy(text[at:], strings.Repeat(" ", length)) }
	var classes []string
	for i, t := range tokens {
		switch {
		case t.text == "package" && t.depth == 0:
			blank(t.at, statementLength(source[t.at:]))
		case t.text == "public" && t.depth == 0:
			blank(t.at, len(t.text))
		case isClassName(tokens, i):
			if slices.Contains([]string{"Solution", "SolutionTest", "Main"}, t.text) {
				names[t.text] = "Your" + t.text
			} else if strings.ContainsFunc(t.text, func(r rune) bool { return r > '~' }) {
				names[t.text] = "YourClass" + strconv.Itoa(i)
			}
			if t.depth == 0 && t.text == "Solution" {
				classes = slices.Insert(classes, 0, t.text)
			} else if t.depth == 0 {
				classes = append(classes, t.text)
			}
		}
	}
	return Code{rename(string(text), names), rename(strings.Join(classes, " "), names)}
}

func statementLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return lengthThrough(line, 0, ";")
}

func isClassName(tokens []token, i int) bool {
	keywords := []string{"class", "interface", "enum", "record", "object"}
	classLiteral := tokenAt(tokens, i-2).text == "." || tokenAt(tokens, i-2).text == ":"
	return tokens[i].isWord() && tokens[i].text != "class" && slices.Contains(keywords, tokenAt(tokens, i-1).text) && !classLiteral
}
