// Package syntax scans, preprocesses and parses the part of Java and C++ that solutions use. Both give one tree.
//
// The body of a function is parsed only when it is asked for, so a main that reads files does no harm.
// A fault ends the work with a panic of an [Error], which package compile recovers.
package syntax

import (
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
)

// An Error is why code cannot be compiled.
type Error struct{ protocol.Problem }

// A Pos is where something stands.
type Pos struct {
	Line   int // for what a macro gives, that of its use
	Offset int // among the tokens, after preprocessing
}

// At returns the position, for the nodes that embed it.
func (p Pos) At() Pos { return p }

// Fail reports a mistake that the real compiler would report too.
func (p Pos) Fail(reason protocol.Reason, details ...string) {
	details = append(details, "", "")
	panic(&Error{protocol.Problem{Kind: protocol.Syntax, Line: p.Line, Reason: reason, Detail: details[0],
		Other: details[1]}})
}

// Refuse reports a construct outside the subset.
func (p Pos) Refuse(construct string) {
	panic(&Error{protocol.Problem{Kind: protocol.Unsupported, Line: p.Line, Reason: protocol.Construct, Detail: construct}})
}

// TooLarge reports code that exceeds one of the compiler's limits.
func (p Pos) TooLarge() {
	panic(&Error{protocol.Problem{Kind: protocol.Unsupported, Line: p.Line, Reason: protocol.TooLarge}})
}

// A Token is a word, a literal or a sign. The one after the last has the zero Kind.
type Token struct {
	Pos
	Kind   scan.Kind
	Text   string
	joined bool // no space precedes it
	first  bool // it starts a line, which no backslash joins to the last
}

var alternatives = map[string]string{"and": "&&", "or": "||", "not": "!", "xor": "^"}

// tokenize gives each > a token of its own, since the parser must tell >> from the end of two lists of types.
func tokenize(source string, language diagnose.Language) (tokens []Token) {
	end, line := -1, 0
	for t := range scan.Tokens(strings.TrimPrefix(source, "\uFEFF"), language) {
		token := Token{Pos: Pos{Line: t.Line}, Kind: t.Kind, Text: t.Text, joined: t.Start == end, first: t.Line > line}
		switch {
		case t.Kind == scan.Comment:
			if strings.HasPrefix(t.Text, "/*") && !strings.HasSuffix(t.Text[2:], "*/") {
				token.Fail(protocol.Unclosed, "/*")
			}
			continue
		case t.Text == `\` && language == diagnose.CPP:
			line = t.Line + 1
			continue
		case t.Kind == scan.Keyword && alternatives[t.Text] != "":
			token.Kind, token.Text = scan.Operator, alternatives[t.Text]
		}
		for token.Kind == scan.Operator && len(token.Text) > 1 && token.Text[0] == '>' {
			tokens = append(tokens, Token{token.Pos, token.Kind, ">", token.joined, token.first})
			token.Text, token.joined, token.first = token.Text[1:], true, false
		}
		tokens, end, line = append(tokens, token), t.End, t.Line
	}
	return tokens
}

func (t Token) isWord() bool { return t.Kind == scan.Name || t.Kind == scan.Keyword }
