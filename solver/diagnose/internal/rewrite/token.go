package rewrite

import "strings"

// A token is a word or a punctuation mark of Java, Kotlin or C++.
type token struct {
	text  string
	at    int // its offset in the source
	depth int // how many braces are open before it
}

func (t token) isWord() bool { return t.text != "" && isWordByte(t.text[0]) }

func isWordByte(b byte) bool {
	return b == '_' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}

func wordLength(text string) int {
	n := 0
	for n < len(text) && isWordByte(text[n]) {
		n++
	}
	return n
}

// tokenize leaves out white space, comments, literals and preprocessor lines.
// It returns those lines apart, without their #.
func tokenize(source string) (tokens, directives []token) {
	depth := 0
	for at := 0; at < len(source); {
		rest, length := source[at:], 1
		digitSeparator := rest[0] == '\'' && at > 0 && '0' <= source[at-1] && source[at-1] <= '9'
		switch {
		case strings.HasPrefix(rest, "//"):
			length = lengthThrough(rest, 2, "\n")
		case strings.HasPrefix(rest, "/*"):
			length = lengthThrough(rest, 2, "*/")
		case strings.HasPrefix(rest, `"""`):
			length = lengthThrough(rest, 3, `"""`)
		case rest[0] == '"' || rest[0] == '\'' && !digitSeparator:
			length = escapedLength(rest, rest[0])
		case rest[0] == '#':
			length = escapedLength(rest, '\n')
			directives = append(directives, token{strings.TrimSuffix(rest[1:length], "\n"), at, depth})
		case rest[0] > ' ':
			length = max(wordLength(rest), 1)
			tokens = append(tokens, token{rest[:length], at, depth})
			depth += strings.Count(rest[:length], "{") - strings.Count(rest[:length], "}")
		}
		at += length
	}
	return tokens, directives
}

// lengthThrough returns the length of text up to and including the first end after skip.
func lengthThrough(text string, skip int, end string) int {
	if i := strings.Index(text[skip:], end); i >= 0 {
		return skip + i + len(end)
	}
	return len(text)
}

// escapedLength is lengthThrough for text with backslash escapes, which also ends with its line.
func escapedLength(text string, end byte) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case end, '\n':
			return i + 1
		}
	}
	return len(text)
}

// tokenAt returns the zero token for an index outside the list.
func tokenAt(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

// rename replaces whole words. It does so in strings too, where Kotlin can have code.
func rename(source string, names map[string]string) string {
	var text strings.Builder
	for source != "" {
		word := source[:max(wordLength(source), 1)]
		source = source[len(word):]
		if name, ok := names[word]; ok {
			word = name
		}
		text.WriteString(word)
	}
	return text.String()
}
