package paste

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// maxLabel is how many bytes beside a grid are searched for a label or an answer.
const maxLabel = 240

// The words that the reader knows.
var (
	keyWords  = []string{"key", "열쇠", "키"}
	lockWords = []string{"lock", "자물쇠", "락"}

	// falseFriends removes words that only look like labels. It is case-sensitive, so
	// that it finds no "clock" in publicLock.
	falseFriends = strings.NewReplacer("clock", "", "Clock", "", "block", "", "Block", "", "unlock", "", "Unlock", "", "keyword", "")

	// These are parts of names.
	solutionNames  = []string{"solution", "solve"}
	wrapperNames   = []string{"array", "list", "vec", "copy", "clone", "tensor", "matrix", "tuple", "parse", "loads", "grid"}
	otherTaskNames = []string{"rot", "turn", "flip", "mirror", "transpose", "reverse", "회전", "equal", "_eq", "same"}
	negatingNames  = []string{"notequal", "notstrictequal", "notbe", "expect_ne", "assert_ne"}
	harmlessNames  = []string{"print", "log", "console", "show", "cout", "write", "assert", "expect", "return"}

	// These are beginnings of words.
	answerWords  = []string{"expect", "result", "output", "answer", "want", "should", "return", "기댓", "기대", "결과", "정답", "답", "출력", "예상"}
	neutralWords = []string{"test", "case", "input", "example", "sample", "tc", "array", "np", "dtype", "tensor", "def", "return", "col", "int", "new", "text", "python", "테스트", "케이스", "입력", "예제", "예시", "입출력"}
	objections   = []string{"but", "got", "actual", "wrong", "나옴", "나와", "나오", "나온", "나옵", "실제", "오답"}
	titleWords   = []string{"my", "the", "matrix", "grid", "size", "data", "is", "값", "배열", "행렬", "모양", "정보", "크기"}

	// These whole words may stand before an expected answer.
	linkingWords   = []string{"the", "be", "is", "value", "값"}
	declaringWords = []string{"const", "let", "var", "val", "final", "auto", "bool", "boolean"} // as in "const expected = true"
)

// words returns the words of a text, without links, numbers, sizes such as
// 3x3, and names of columns such as A or c0.
func words(text string) (all []string) {
	for field := range strings.FieldsSeq(text) {
		if strings.Contains(field, "://") {
			continue
		}
		for w := range strings.FieldsFuncSeq(field, func(r rune) bool { return !inName(r) }) {
			isSize := len(w) == 3 && w[1] == 'x' && w[0] == w[2]
			isColumn := strings.Trim(w[1:], "0123456789") == ""
			if !isDigit(w[0]) && !isSize && !isColumn {
				all = append(all, w)
			}
		}
	}
	return all
}

func isNeutral(word string) bool { return startsWithAny(word, neutralWords) }

func isTelling(word string) bool { return !isNeutral(word) }

func leadsToAnswer(word string) bool { return isNeutral(word) || startsWithAny(word, answerWords) }

func isSolution(name string) bool { return containsAny(name, solutionNames) }

// isWrapper reports whether a function returns the grids that it is given, as np.array does.
func isWrapper(name string) bool {
	return name == "of" || containsAny(name, wrapperNames) && !containsAny(name, otherTaskNames)
}

// mayBeAnswer reports whether an argument with this keyword, which may be empty,
// can be the expected answer and not a flag such as verbose.
func mayBeAnswer(keyword string) bool {
	return len(keyword) <= len("exp") || startsWithAny(keyword, answerWords) || startsWithAny(keyword, []string{"open", "can"})
}

func containsAny(name string, parts []string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
}

func startsWithAny(word string, beginnings []string) bool {
	word = strings.ToLower(word)
	return slices.ContainsFunc(beginnings, func(b string) bool { return strings.HasPrefix(word, b) })
}

// exactSide returns the side that a word is, perhaps with a number after it.
func exactSide(word string) puzzle.Side {
	switch word = strings.TrimRight(strings.ToLower(word), "_0123456789"); {
	case slices.Contains(keyWords, word):
		return puzzle.Key
	case slices.Contains(lockWords, word):
		return puzzle.Lock
	}
	return ""
}

// sideOf returns the side that a word mentions. One that mentions both has none.
func sideOf(word string) puzzle.Side {
	// 키 and 락 are syllables of many other words, so they count only before a particle.
	if side := exactSide(strings.TrimRight(word, "은는이가을를")); side != "" {
		return side
	}
	word = falseFriends.Replace(word)
	switch key, lock := containsAny(word, keyWords[:2]), containsAny(word, lockWords[:2]); {
	case key == lock:
		return ""
	case key:
		return puzzle.Key
	}
	return puzzle.Lock
}

func opposite(side puzzle.Side) puzzle.Side {
	if side == puzzle.Key {
		return puzzle.Lock
	}
	return puzzle.Key
}

// statedBy reads the words true and false.
func statedBy(word string) Stated {
	switch word {
	case "true", "True", "TRUE":
		return StatedTrue
	case "false", "False", "FALSE":
		return StatedFalse
	}
	return Unstated
}
