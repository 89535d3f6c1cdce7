package code

import "strings"

// A Kind is a class of tokens.
type Kind int

// The kinds. The zero Kind is that of the empty token outside the file.
const (
	Name Kind = iota + 1 // self.x and this.x are one name
	Keyword
	Number
	String // a regular expression too
	Operator
)

// A Token is a word or a sign of the source. Comments and white space are not tokens.
type Token struct {
	Kind       Kind
	Text       string
	Start, End int  // byte offsets in the source
	Line       int  // from 1
	StartsLine bool // no token precedes it on its line, and no backslash joins the line to the last
	Partner    int  // index of the matching bracket; its own index if it is no bracket
	Enclosing  int  // index of the innermost opening bracket around it, or -1
}

const (
	pythonKeywords = " and as assert break class continue def del elif else except finally for from global if " +
		"import in is lambda nonlocal not or pass raise return try while with yield "
	javaScriptKeywords = " break case catch class const continue default delete do else export finally for function if " +
		"import in instanceof let new of return switch throw try typeof var while yield "
)

// longOperators has the longer of two operators with the same start first.
var longOperators = strings.Fields("=== !== >>> <<= >>= **= //= ||= &&= ??= ... == != <= >= += -= *= /= %= &= |= ^= << >> ** // && || ?? ?. => -> := ++ --")

func (f *File) tokenize() {
	keywords := javaScriptKeywords
	if f.Python {
		keywords = pythonKeywords
	}
	line, startsLine := 1, true
	for at := 0; at < len(f.Source); {
		kind, length := f.scan(f.Source[at:])
		text := f.Source[at : at+length]
		if kind == Name && strings.Contains(keywords, " "+text+" ") && !f.Is(len(f.Tokens)-1, ".", "?.") {
			kind = Keyword
		}
		if kind != 0 {
			f.Tokens = append(f.Tokens, Token{Kind: kind, Text: text, Start: at, End: at + length, Line: line, StartsLine: startsLine})
			startsLine = false
		} else if text[0] != '\\' && strings.Contains(text, "\n") {
			startsLine = true
		}
		line += strings.Count(text, "\n")
		at += length
	}
}

// scan measures what rest starts with. The kind is zero for white space and comments.
func (f *File) scan(rest string) (kind Kind, length int) {
	first := rest[0]
	switch {
	case first <= ' ':
		return 0, 1
	case first == '\\':
		return 0, through(rest, 0, "\n")
	case f.Python && first == '#', !f.Python && strings.HasPrefix(rest, "//"):
		return 0, through(rest, 0, "\n")
	case !f.Python && strings.HasPrefix(rest, "/*"):
		return 0, through(rest, 2, "*/")
	case isQuote(first), !f.Python && first == '/' && !f.EndsOperand(len(f.Tokens)-1):
		return String, f.stringLength(rest)
	case '0' <= first && first <= '9':
		return Number, wordLength(rest)
	case wordLength(rest) > 0:
		return f.scanWord(rest)
	}
	for _, operator := range longOperators {
		if operator[0] == first && strings.HasPrefix(rest, operator) {
			return Operator, len(operator)
		}
	}
	return Operator, 1
}

func (f *File) scanWord(rest string) (Kind, int) {
	length := wordLength(rest)
	word, after := rest[:length], rest[length:]
	switch {
	case f.Python && after != "" && isQuote(after[0]) && strings.Trim(word, "fFrRbBuU") == "":
		return String, length + f.stringLength(after)
	case (word == "self" || word == "this") && strings.HasPrefix(after, "."):
		return Name, length + 1 + wordLength(after[1:])
	}
	return Name, length
}

func isQuote(b byte) bool { return b == '"' || b == '\'' || b == '`' }

// IsWordByte reports whether a byte can be part of a name or a number. All bytes outside ASCII can.
func IsWordByte(b byte) bool {
	return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' || b == '_' || b == '$' || b >= 0x80
}

func wordLength(text string) int {
	for i := range len(text) {
		if !IsWordByte(text[i]) {
			return i
		}
	}
	return len(text)
}

func (f *File) stringLength(rest string) int {
	quote := rest[:1]
	if triple := strings.Repeat(quote, 3); f.Python && strings.HasPrefix(rest, triple) {
		quote = triple
	}
	for i := len(quote); i < len(rest); i++ {
		if rest[i] == '\\' {
			i++
		} else if strings.HasPrefix(rest[i:], quote) {
			return i + len(quote)
		}
	}
	return len(rest)
}

// through returns the length of text up to the end of the first closer at or after from.
func through(text string, from int, closer string) int {
	i := strings.Index(text[from:], closer)
	if i < 0 {
		return len(text)
	}
	return from + i + len(closer)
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
