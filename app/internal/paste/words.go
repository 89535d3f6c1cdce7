package paste

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// The words that the reader knows.
var (
	sideNames = map[string]puzzle.Side{
		"key": puzzle.Key, "열쇠": puzzle.Key, "키": puzzle.Key,
		"lock": puzzle.Lock, "자물쇠": puzzle.Lock, "락": puzzle.Lock,
	}

	// falseFriends removes words that only look like labels. It is case-sensitive, so
	// that it finds no "clock" in publicLock.
	falseFriends = strings.NewReplacer("clock", "", "Clock", "", "block", "", "Block", "", "unlock", "", "Unlock", "", "keyword", "")

	// neutralWords begin words that say nothing about a grid, or only that it is one.
	neutralWords = strings.Fields(`test case input example sample tc array np dtype tensor def return col int new
		text python true false matrix grid size data 테스트 케이스 입력 예제 예시 입출력 값 배열 행렬 모양 정보 크기`)

	// answerNames are those of a column or a field with the expected answer.
	answerNames = strings.Fields("expected expect want result output answer 기댓값 기대값 정답 결과")

	statedBy = map[string]Stated{
		"true": StatedTrue, "True": StatedTrue, "TRUE": StatedTrue,
		"false": StatedFalse, "False": StatedFalse, "FALSE": StatedFalse,
	}
)

// nameQuotes may stand around a column's name or a cell.
const nameQuotes = " \t\"'`*"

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

// isTelling reports whether a word may say something about a grid.
func isTelling(word string) bool {
	word = strings.ToLower(word)
	begins := func(neutral string) bool { return strings.HasPrefix(word, neutral) }
	return word != "my" && word != "the" && !slices.ContainsFunc(neutralWords, begins)
}

func isAnswerName(name string) bool {
	return slices.Contains(answerNames, strings.ToLower(strings.Trim(name, nameQuotes)))
}

// exactSide returns the side that a word is, perhaps with a number after it.
func exactSide(word string) puzzle.Side {
	return sideNames[strings.TrimRight(strings.ToLower(word), "_0123456789")]
}

// sideOf returns the side that a word mentions. One that mentions both has none.
func sideOf(word string) puzzle.Side {
	// 키 and 락 are syllables of many other words, so they count only before a particle.
	if side := exactSide(strings.TrimRight(word, "은는이가을를")); side != "" {
		return side
	}
	word = strings.ToLower(falseFriends.Replace(word))
	has := func(part string) bool { return strings.Contains(word, part) }
	switch key, lock := has("key") || has("열쇠"), has("lock") || has("자물쇠"); {
	case key == lock:
		return ""
	case key:
		return puzzle.Key
	}
	return puzzle.Lock
}

// sidesIn returns the sides that the words of a text mention, in order.
func sidesIn(text string) (sides []puzzle.Side) {
	for _, w := range words(text) {
		if side := sideOf(w); side != "" {
			sides = append(sides, side)
		}
	}
	return sides
}

// hasParticle reports whether a label is part of a Korean sentence, as in 열쇠와.
func hasParticle(word string) bool { return exactSide(word) == "" && word[len(word)-1] > 'z' }

var sideWords = strings.NewReplacer("key", "", "lock", "", "열쇠", "", "자물쇠", "", "키", "", "락", "")

// stem returns what a label says beside its side. A key and its lock have the same, as key2 and lock2 do.
func stem(label string) string { return sideWords.Replace(strings.ToLower(label)) }
