package code

import (
	"strings"

	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
)

// A Token is a word or a sign of the source. Comments are left out, and self.x or this.x is one name.
// The empty token outside the file has the zero Kind.
type Token struct {
	scan.Token
	StartsLine bool // no token precedes it on its line, and no backslash joins the line to the last
	Partner    int  // index of the matching bracket; its own index if it is no bracket
	Enclosing  int  // index of the innermost opening bracket around it, or -1
}

func (f *File) tokenize(language diagnose.Language) {
	lastLine := 0  // where the previous token ends, or the line that a backslash joins to it
	directive := 0 // the line of C++'s latest, which is left out
	for token := range scan.Tokens(f.Source, language) {
		switch owner := len(f.Tokens) - 2; {
		case token.Kind == scan.Comment:
		case language == diagnose.CPP && token.Text == "#" && token.Line > lastLine, token.Line == directive:
			if directive = token.Line; token.Text == `\` {
				directive++
			}
		case token.Text == `\`:
			lastLine = token.Line + 1
		case f.Is(owner, "self", "this") && f.Is(owner+1, ".") && token.Start == f.At(owner).End+1:
			f.Tokens = f.Tokens[:owner+1]
			f.Tokens[owner].Text += "." + token.Text
			f.Tokens[owner].End = token.End
		default:
			f.Tokens = append(f.Tokens, Token{Token: token, StartsLine: token.Line > lastLine})
			lastLine = token.Line + strings.Count(token.Text, "\n")
		}
	}
}

func (f *File) matchBrackets() bool {
	open := -1
	for i := range f.Tokens {
		token := &f.Tokens[i]
		token.Partner, token.Enclosing = i, open
		switch token.Text {
		case "(", "[", "{":
			open = i
		case ")", "]", "}":
			pair := f.At(open).Text + token.Text
			if pair != "()" && pair != "[]" && pair != "{}" {
				return false
			}
			token.Partner, f.Tokens[open].Partner = open, i
			open = f.Tokens[open].Enclosing
			token.Enclosing = open
		}
	}
	return open < 0
}
