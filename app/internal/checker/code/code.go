// Package code reads as much of a file as small edits need:
// tokens, statements, sums, functions and variables, in one form for all four languages.
//
// It is not a validating parser. It accepts any text whose brackets match, and
// may misread unusual syntax. That is safe, since every edit is judged by running it.
package code

import (
	"strings"

	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
)

// A File is a parsed source text.
type File struct {
	Source     string
	Tokens     []Token
	Statements []*Statement // all of them in source order, nested ones too
	Functions  []*Function
	Variables  []*Variable

	dialect *dialect
	byName  map[string][]*Variable
}

// Parse reads a source text. It returns nil if the language is another, or the brackets do not match.
func Parse(source string, language diagnose.Language) *File {
	f := &File{Source: source, dialect: dialects[language], byName: map[string][]*Variable{}}
	f.tokenize(language)
	if f.dialect == nil || !f.matchBrackets() {
		return nil
	}
	f.dialect.parse(f)
	f.findFunctions()
	f.findVariables()
	return f
}

// A Span is the tokens from index From up to, but not including, To.
type Span struct{ From, To int }

// One returns the span of a single token.
func One(i int) Span { return Span{i, i + 1} }

// Len returns the number of tokens.
func (s Span) Len() int { return s.To - s.From }

// Has reports whether token i is in the span.
func (s Span) Has(i int) bool { return s.From <= i && i < s.To }

// At returns token i. Outside the file it returns an empty token, so callers need no bounds checks.
func (f *File) At(i int) Token {
	if i < 0 || i >= len(f.Tokens) {
		return Token{Token: scan.Token{Start: len(f.Source), End: len(f.Source)}, Partner: i, Enclosing: -1}
	}
	return f.Tokens[i]
}

// Is reports whether token i is one of texts.
func (f *File) Is(i int, texts ...string) bool {
	if i < 0 || i >= len(f.Tokens) {
		return false
	}
	for _, text := range texts {
		if f.Tokens[i].Text == text {
			return true
		}
	}
	return false
}

// Reads reports whether the tokens from i on are texts, in that order.
func (f *File) Reads(i int, texts ...string) bool {
	for offset, text := range texts {
		if !f.Is(i+offset, text) {
			return false
		}
	}
	return true
}

// Text returns the source of a span.
func (f *File) Text(s Span) string {
	if s.Len() <= 0 {
		return ""
	}
	return f.Source[f.At(s.From).Start:f.At(s.To-1).End]
}

// Next returns the token after i, or after the closing bracket if i opens one.
func (f *File) Next(i int) int { return max(i, f.At(i).Partner) + 1 }

// Inside returns the tokens between the bracket at open and its partner.
func (f *File) Inside(open int) Span { return Span{open + 1, max(open+1, f.At(open).Partner)} }

// Find returns the first token of s, outside brackets, that is one of texts, or s.To.
func (f *File) Find(s Span, texts ...string) int {
	for i := s.From; i < s.To; i = f.Next(i) {
		if f.Is(i, texts...) {
			return i
		}
	}
	return s.To
}

// Contains reports whether any token of s, in brackets or not, is one of texts.
func (f *File) Contains(s Span, texts ...string) bool {
	for i := s.From; i < s.To; i++ {
		if f.Is(i, texts...) {
			return true
		}
	}
	return false
}

// Split cuts s at the separators outside brackets. An empty last part is left out.
func (f *File) Split(s Span, separators ...string) []Span {
	var parts []Span
	for s.Len() > 0 {
		end := f.Find(s, separators...)
		parts = append(parts, Span{s.From, end})
		s.From = end + 1
	}
	return parts
}

// Indent returns the white space that begins the line of token i.
func (f *File) Indent(i int) string {
	start := f.At(i).Start
	line := f.Source[strings.LastIndexByte(f.Source[:start], '\n')+1 : start]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}
