// Package locale holds every word that a user sees, in English and Korean.
// The rules return codes, and the functions here turn them into sentences.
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

// A Text is one message in both languages. Write it without field names, so
// that the compiler refuses a message that lacks one.
type Text struct{ en, ko string }

// In returns the message in one language.
func (t Text) In(lang Lang) string {
	if lang == Korean {
		return t.ko
	}
	return t.en
}

// Literal is text that is the same in both languages, such as a number.
func Literal(s string) Text { return Text{s, s} }

// Join puts the messages that are not empty in a row.
func Join(separator string, texts ...Text) Text {
	var en, ko []string
	for _, t := range texts {
		if t != (Text{}) {
			en, ko = append(en, t.en), append(ko, t.ko)
		}
	}
	return Text{strings.Join(en, separator), strings.Join(ko, separator)}
}

// with fills in a message's verbs. An argument that is a Text follows the language.
func (t Text) with(args ...any) Text {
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

// count returns a number of things: "2 gaps", "빈 홈 2개".
func count(n int, thing Text) Text {
	if n != 1 {
		thing.en += "s"
	}
	return Text{"%[1]s %[2]s", "%[2]s %[1]s개"}.with(Number(n), thing)
}

// Number writes a count with commas between the thousands.
func Number[T int | int64](n T) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
