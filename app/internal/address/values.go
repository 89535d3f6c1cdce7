package address

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/lockkey/solver/notation"
)

// Chat apps cut links short, and take in what follows them: a full stop, a
// bracket or a Korean particle. The functions here read values in spite of that.

// trimmed returns the query with each value cut down to what ours are made of:
// ASCII letters and digits, with commas and hyphens between them.
func trimmed(query notation.Query) notation.Query {
	values := notation.Query{}
	for name, value := range query {
		if end := strings.IndexFunc(value, endsValue); end >= 0 {
			value = value[:end]
		}
		values[name] = strings.TrimRight(value, ",-")
	}
	return values
}

func endsValue(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ',' && r != '-'
}

// freeText returns a value that may hold any character, without the punctuation at its end.
func freeText(value string) string {
	if text := strings.TrimRightFunc(value, unicode.IsPunct); text != "" {
		return text
	}
	return value
}

// number returns the number that text starts with, or 0. One that is too large
// comes back as the largest int.
func number(text string) int {
	n, _ := strconv.Atoi(strings.TrimSuffix(text, strings.TrimLeft(text, "0123456789")))
	return n
}

// oneOf returns the known value that text names, or "". If text is a prefix of just one value, it
// names that one. Otherwise it names the longest value that is a prefix of text.
func oneOf[T ~string](text string, known []T) T {
	var longest T
	var completions []T
	for _, value := range known {
		switch {
		case string(value) == text:
			return value
		case strings.HasPrefix(string(value), text):
			completions = append(completions, value)
		case strings.HasPrefix(text, string(value)) && len(value) > len(longest):
			longest = value
		}
	}
	if text != "" && len(completions) == 1 {
		return completions[0]
	}
	return longest
}
