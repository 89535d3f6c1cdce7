package paste

import (
	"cmp"
	"slices"
	"strings"
)

// addAnswersFromText gives the cases the answers that are written beside them as
// comments or as cells of a table. An answer on a line of its own counts if the
// text has them all below their cases, or all above.
func (d *document) addAnswersFromText(pairs []*pair) {
	above, below := make([]Stated, len(pairs)), make([]Stated, len(pairs))
	for i, p := range pairs {
		from, to := max(p.start-maxLabel, 0), min(p.end+maxLabel, len(d.text))
		if i > 0 {
			from = min(max(from, pairs[i-1].end), p.start)
		}
		if i+1 < len(pairs) {
			to = max(min(to, pairs[i+1].start), p.end)
		}
		sharesPlace := i > 0 && pairs[i-1].end == p.end || i+1 < len(pairs) && pairs[i+1].end == p.end
		if sharesPlace {
			continue
		}
		before, after := strings.Split(d.text[from:p.start], "\n"), strings.Split(d.text[p.end:to], "\n")
		if i > 0 && from == pairs[i-1].end && !strings.HasSuffix(d.text[:from], "\n") {
			before[0] = "" // it ends the line of the case before
		}
		own, rest := before[len(before)-1], after[0]
		if p.inCode {
			own, rest = "", commentOn(own, rest, d.live[p.end:])
		}
		p.stated = cmp.Or(p.stated, answerIn(rest), answerIn(own))

		before = before[:len(before)-1]
		slices.Reverse(before)
		above[i], below[i] = answerOnNearestLine(before, p.inCode), answerOnNearestLine(after[1:], p.inCode)
	}
	for i, p := range pairs {
		if last := below[len(pairs)-1]; last != Unstated && (above[0] == Unstated || len(pairs) == 1) {
			p.stated = cmp.Or(p.stated, below[i])
		} else if last == Unstated && above[0] != Unstated {
			p.stated = cmp.Or(p.stated, above[i])
		}
	}
}

// commentOn returns what the rest of a call's line says about its result: a
// comment, or the word after an arrow. After a comparison, a comment is about that.
func commentOn(before, rest, live string) string {
	code := strings.TrimRight(live[:len(rest)], " \t")
	if strings.Contains(before+code, "==") || strings.Contains(before, "not ") || strings.Contains(before+code, "!") {
		return ""
	}
	if all := words(code); len(all) == 1 && statedBy(all[0]) != Unstated && !strings.Contains(code, "(") {
		return code
	}
	return rest[len(code):]
}

// answerOnNearestLine reads the first line that has words, unless it is other
// code. A title such as "result" may have the answer on the line after it.
func answerOnNearestLine(lines []string, inCode bool) Stated {
	lines = slices.DeleteFunc(lines, func(line string) bool { return len(words(line)) == 0 })
	if len(lines) == 0 {
		return Unstated
	}
	line := strings.TrimSpace(lines[0])
	assigns := strings.Contains(strings.ReplaceAll(line, "=>", ""), "=")
	if strings.HasPrefix(line, "return ") || assigns && (inCode || containsAny(line, []string{"answer", "("})) {
		return Unstated
	}
	if all := words(line); len(all) == 1 && startsWithAny(all[0], answerWords) && len(lines) > 1 {
		line = lines[1]
	}
	return answerIn(line)
}

// answerIn reads "true", "expected: true" or "should be true", and not "my code
// says true" or a line that has both answers.
func answerIn(line string) (stated Stated) {
	introduced := true
	for _, w := range words(line) {
		found := statedBy(strings.TrimRightFunc(w, func(r rune) bool { return r > 'z' })) // without a Korean particle
		switch {
		case found != Unstated && (!introduced || stated != Unstated && stated != found), startsWithAny(w, objections):
			return Unstated
		case found != Unstated:
			stated = found
		case !slices.Contains([]string{"be", "is", "value", "값"}, w):
			introduced = startsWithAny(w, answerWords)
		}
	}
	return stated
}
