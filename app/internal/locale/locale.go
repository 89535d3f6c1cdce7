// Package locale holds the type of a message in English and Korean, its formatting, and
// the words that several features share. A feature's own words lie in its folder "words".
// Rules return codes, and the functions in these packages turn them into sentences.
package locale

import (
	"fmt"
	"strconv"
	"strings"
)

// A Lang is a language, as its tag.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// Parse returns the language of a tag such as "ko-KR", or "" for any other.
func Parse(tag string) Lang {
	primary, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(tag)), "-")
	if lang := Lang(primary); lang == English || lang == Korean {
		return lang
	}
	return ""
}

// Negotiate picks from a list in the form of an Accept-Language header.
func Negotiate(accepted string) Lang {
	best, bestWeight := English, 0.0
	for item := range strings.SplitSeq(accepted, ",") {
		tag, parameter, weighted := strings.Cut(item, ";")
		weight := 1.0
		if weighted {
			weight, _ = strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
		}
		if lang := Parse(tag); lang != "" && weight > bestWeight {
			best, bestWeight = lang, weight
		}
	}
	return best
}

// Other returns the language that the switch leads to.
func (l Lang) Other() Lang {
	if l == Korean {
		return English
	}
	return Korean
}

// A Text is one message, in English and then in Korean. It is an array, so that other
// packages can write one without field names. A test finds those that lack a language.
type Text [2]string

// In returns the message in one language.
func (t Text) In(lang Lang) string {
	if lang == Korean {
		return t[1]
	}
	return t[0]
}

// Literal is text that is the same in both languages, such as a number.
func Literal(s string) Text { return Text{s, s} }

// Join puts the messages that are not empty in a row.
func Join(separator string, texts ...Text) Text {
	var en, ko []string
	for _, t := range texts {
		if t != (Text{}) {
			en, ko = append(en, t.In(English)), append(ko, t.In(Korean))
		}
	}
	return Text{strings.Join(en, separator), strings.Join(ko, separator)}
}

// With fills in a message's verbs. An argument that is a Text follows the language.
func (t Text) With(args ...any) Text {
	fill := func(lang Lang) string {
		translated := make([]any, len(args))
		for i, arg := range args {
			if text, ok := arg.(Text); ok {
				arg = text.In(lang)
			}
			translated[i] = arg
		}
		return fmt.Sprintf(t.In(lang), translated...)
	}
	return Text{fill(English), fill(Korean)}
}

// Count returns a number of things: "2 gaps", "빈 홈 2개".
func Count(n int, thing Text) Text {
	if n != 1 {
		thing = Text{thing.In(English) + "s", thing.In(Korean)}
	}
	return Text{"%[1]s %[2]s", "%[2]s %[1]s개"}.With(Number(n), thing)
}

// Number writes a count with commas between the thousands.
func Number[T int | int64](n T) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
