package source

import (
	"strings"

	"example.com/lockkey/solver/diagnose"
)

// signs lists what is typical of each language. A sign that starts with a line
// break counts only at the start of a line, indented or not.
var signs = []struct {
	language diagnose.Language
	phrases  []string
}{
	{diagnose.Python, []string{"\ndef ", "\nelif ", " in range(", "\nreturn True", "\nreturn False", "\nfrom ", "= lambda "}},
	{diagnose.JavaScript, []string{"\nfunction ", "= function", ") =>", ")=>", "\nlet ", "(let ", "(const ", "===", "console.log", "module.exports", "\nexport "}},
	{diagnose.Java, []string{"\npublic ", "\nimport java", "int[][] ", "boolean ", "new int[", "System.out"}},
	{diagnose.CPP, []string{"\n#include", "\nusing namespace", "vector<", "std::", "\nbool "}},
	{diagnose.Kotlin, []string{"\nfun ", "\nprivate fun ", "\nval ", "IntArray", " until "}},
	{diagnose.Go, []string{"\npackage main", "\nfunc ", "[][]int", ":= range "}},
}

// Detect returns the language of some code, or "" if no language has more signs in it than the others.
func Detect(text string) diagnose.Language {
	code := withoutComments(text)
	var best diagnose.Language
	most := 0
	for _, s := range signs {
		found := 0
		for _, phrase := range s.phrases {
			if strings.Contains(code, phrase) {
				found++
			}
		}
		if found > most {
			best, most = s.language, found
		} else if found == most {
			best = ""
		}
	}
	return best
}

// withoutComments returns the lines that are not comments, each unindented and after a line break.
func withoutComments(text string) string {
	var code strings.Builder
	for line := range strings.Lines(text[:min(len(text), MaxBytes)]) {
		line = strings.TrimSpace(line)
		isComment := strings.HasPrefix(line, "//") || strings.HasPrefix(line, "*") || strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "#include")
		if !isComment {
			code.WriteString("\n" + line)
		}
	}
	return code.String()
}

// IsCode reports whether a text is a program, as opposed to prose or a test case written in code.
func IsCode(text string) bool {
	code := withoutComments(text)
	return strings.Contains(code, "\ndef solution") || strings.Contains(code, "function solution") ||
		Detect(text) != "" && (strings.Contains(code, "return") || strings.Contains(code, "solution ="))
}
