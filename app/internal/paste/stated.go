package paste

import (
	"slices"
	"strings"
)

// Stated is the answer that a text expects.
type Stated int

// What a text can state.
const (
	Unstated Stated = iota
	StatedTrue
	StatedFalse
)

// statedIn reads true or false, also as the end of a name such as assertFalse.
func statedIn(t token) Stated {
	if t.kind != word {
		return Unstated
	}
	switch text := strings.ToLower(t.text); {
	case strings.HasSuffix(text, "true"), strings.HasPrefix(text, "true"):
		return StatedTrue
	case strings.HasSuffix(text, "false"), strings.HasPrefix(text, "false"):
		return StatedFalse
	}
	return Unstated
}

// answerWords introduce an expected answer on a line of its own.
var answerWords = []string{"expect", "result", "output", "answer", "want", "solution", "assert", "return:", "기댓값", "기대", "결과", "정답", "답", "출력"}

// nearby is how many lines from its case an answer may stand.
const nearby = 4

// state gives each case the answer on its own lines or, failing that, close by.
// Answers between two cases belong to the first, unless the text starts with one.
func (d *document) state(cases []Case) {
	before, after := make([]Stated, len(cases)), make([]Stated, len(cases))
	for i, c := range cases {
		from, to := 0, len(d.tokens)
		if i > 0 {
			from = min(cases[i-1].end+1, c.start)
		}
		if i+1 < len(cases) {
			to = max(cases[i+1].start, c.end+1)
		}
		above, below := splitLines(d.tokens[from:c.start]), splitLines(d.tokens[c.end+1:to])
		slices.Reverse(above)
		if cases[i].Stated = firstStated(below[0]); cases[i].Stated == Unstated && (i == 0 || len(above) > 1) {
			cases[i].Stated = firstStated(above[0])
		}
		before[i], after[i] = statedAlone(above[1:]), statedAlone(below[1:])
	}
	if before[0] != Unstated && after[len(cases)-1] == Unstated {
		after = before
	}
	for i := range cases {
		if cases[i].Stated == Unstated {
			cases[i].Stated = after[i]
		}
	}
}

func splitLines(tokens []token) [][]token {
	var lines [][]token
	start := 0
	for i, t := range tokens {
		if t.kind == newline {
			lines, start = append(lines, tokens[start:i]), i+1
		}
	}
	return append(lines, tokens[start:])
}

func firstStated(line []token) Stated {
	for i, t := range line {
		stated := statedIn(t)
		switch negated := at(line, i-1).is("=") && at(line, i-2).is("!"); {
		case t.text == "assert" && (at(line, i+1).text == "not" || at(line, i+1).is("!")):
			return StatedFalse
		case stated != Unstated && negated:
			return StatedTrue + StatedFalse - stated
		case stated != Unstated:
			return stated
		}
	}
	return Unstated
}

// statedAlone finds an answer in the nearest lines, where it is not a part of
// other code such as "return False" or "answer = False" inside a function.
func statedAlone(lines [][]token) Stated {
	seen := 0
	for _, line := range lines {
		all := words(line)
		if len(all) == 0 {
			continue
		}
		first := strings.ToLower(all[0].text)
		if seen++; seen > nearby || slices.Contains([]string{"def", "function", "func", "fun", "class", "if", "for"}, first) {
			break
		}
		introduced := slices.ContainsFunc(line, func(t token) bool {
			text := strings.ToLower(t.text + at(line, t.index-line[0].index+1).text)
			return t.kind == word && slices.ContainsFunc(answerWords, func(w string) bool { return strings.HasPrefix(text, w) })
		})
		if stated := firstStated(line); stated != Unstated && (introduced || statedIn(all[0]) != Unstated) {
			return stated
		}
	}
	return Unstated
}
