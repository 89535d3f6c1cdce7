package source

import (
	"strings"

	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
)

// Swift is recognised only so that its author can be led to the quick cases.
const Swift diagnose.Language = "swift"

// signs lists what is typical of each language, as parts of an outline.
var signs = []struct {
	language diagnose.Language
	phrases  []string
}{
	{diagnose.Python, []string{"\n def", "\n elif", "in range (", "\n return True", "\n return False",
		"\n from", "= lambda"}},
	{diagnose.JavaScript, []string{"\n function", "= function", ") =>", "\n let", "( let", "( const", "===",
		"console . log", "module . exports", "\n export"}},
	{diagnose.Java, []string{"\n public", "\n import java", "int [ ] [ ]", "boolean", "new int [", "System . out"}},
	{diagnose.CPP, []string{"\n #include", "\n using namespace", "vector <", "std ::", "\n bool"}},
	{diagnose.Kotlin, []string{"\n fun", "\n private fun", "\n val", "IntArray", "until"}},
	{diagnose.Go, []string{"\n package main", "\n func", "[ ] [ ] int", ":= range"}},
	{Swift, []string{"\n import Foundation", "\n func", "[ [ Int ] ]", "- > Bool", "-> Bool", "( _", ". . <", ". count"}},
}

// Detect returns the language of some code, or "" if no language has more signs in it than the others.
// It judges the text as Clean would leave it, without its comments and strings.
func Detect(text string) diagnose.Language { return outlineOf(Clean(head(text))).language() }

// IsCode reports whether a text, once cleaned, is a program, as opposed to prose or a test case written in code.
func IsCode(text string) bool { return outlineOf(Clean(head(text))).isProgram() }

// head bounds the work that a huge paste makes.
func head(text string) string { return text[:min(len(text), MaxBytes)] }

// An outline is the tokens of a text with a space around each. It has a line break before
// the first token of a line, no comments, and nothing in its strings.
type outline string

func outlineOf(text string) outline {
	var tokens strings.Builder
	line := 0
	for token := range scan.Tokens(text, "") {
		switch {
		case token.Kind == scan.String:
			token.Text = `""`
		case token.Kind == scan.Comment && isInclude(token.Text):
			token.Text = "#include"
		case token.Kind == scan.Comment:
			continue
		}
		if token.Line > line {
			tokens.WriteString(" \n")
			line = token.Line
		}
		tokens.WriteByte(' ')
		tokens.WriteString(token.Text)
	}
	return outline(tokens.String() + " ")
}

// isInclude tells the directive of C++ from a comment of Python.
func isInclude(comment string) bool {
	file, found := strings.CutPrefix(comment, "#include")
	return found && strings.IndexAny(strings.TrimSpace(file), `<"`) == 0
}

func (o outline) has(phrase string) bool { return strings.Contains(string(o), " "+phrase+" ") }

func (o outline) language() diagnose.Language {
	var best diagnose.Language
	most := 0
	for _, s := range signs {
		found := 0
		for _, phrase := range s.phrases {
			if o.has(phrase) {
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

func (o outline) isProgram() bool {
	return o.has("\n def solution") || o.has("function solution") ||
		o.language() != "" && (o.has("return") || o.has("solution ="))
}
