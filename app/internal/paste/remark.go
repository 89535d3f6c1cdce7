package paste

import (
	"cmp"
	"slices"
	"strings"
)

// addAnswersFromText gives the cases the answers that are written beside them, as
// comments or as cells of a table, or on the line below. Lines count only if it is
// clear that they are below their cases, and not above the next.
func (d *document) addAnswersFromText(pairs []*pair) {
	if len(pairs) == 0 || !pairs[0].inCode && hasOtherColumns(d.lead(pairs[0])) {
		return
	}
	below := make([]Stated, len(pairs))
	for i, p := range pairs {
		to := min(p.end+maxLabel, len(d.text))
		if i+1 < len(pairs) {
			to = max(min(to, pairs[i+1].start), p.end)
		}
		if i > 0 && pairs[i-1].end == p.end { // they come from two lists
			continue
		}
		before, after := lastLine(d.lead(p)), strings.Split(d.text[p.end:to], "\n")
		if p.inCode {
			p.stated = cmp.Or(p.stated, answerIn(commentOn(before, after[0], d.live[p.end:])))
		} else {
			startsLine := i == 0 || strings.Contains(d.text[min(pairs[i-1].end, p.start):p.start], "\n")
			if p.stated = answerIn(after[0]); startsLine {
				p.stated = cmp.Or(p.stated, answerIn(before))
			}
		}
		below[i] = answerOnNearestLine(after[1:], p.inCode)
	}
	above := strings.Split(d.lead(pairs[0]), "\n")
	slices.Reverse(above)
	if len(pairs) == 1 || below[len(pairs)-1] != Unstated && answerOnNearestLine(above[1:], pairs[0].inCode) == Unstated {
		for i, p := range pairs {
			p.stated = cmp.Or(p.stated, below[i])
		}
	}
}

func (d *document) lead(p *pair) string { return d.text[max(p.start-maxLabel, 0):p.start] }

// hasOtherColumns reports whether a text ends in a table's header that goes on, after
// key and lock, with something other than the expected answer, such as "passed".
func hasOtherColumns(text string) bool {
	for _, w := range slices.Backward(words(text)) {
		if sideOf(w) != "" {
			break
		} else if !leadsToAnswer(w) && statedBy(w) == Unstated {
			return tableOrder(text) != ""
		}
	}
	return false
}

// commentOn returns what the rest of a call's line says about its result: a comment, or the word after
// an arrow. If the line has a comparison, it returns "", since the comment is then about the
// comparison.
func commentOn(before, rest, live string) string {
	code := strings.TrimRight(live[:len(rest)], " \t")
	if containsAny(before+code, []string{"==", "not ", "!"}) {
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
	isCode := inCode || containsAny(line, []string{"answer", "("})
	if strings.HasPrefix(line, "return ") || assigns && isCode {
		return Unstated
	}
	if all := words(line); len(all) == 1 && startsWithAny(all[0], answerWords) && len(lines) > 1 {
		line, lines = lines[1], lines[1:]
	}
	if len(lines) > 1 && disagree(answerIn(line), answerIn(lines[1])) { // "output: true" above "expected: false"
		return Unstated
	}
	return answerIn(line)
}

// answerIn reads "true", "expected: true" or "should be true". Any other word
// before the answer, as in "my output: true", may mean that it is not the expected one.
func answerIn(line string) (stated Stated) {
	introduced := true
	for _, w := range words(line) {
		found := statedBy(strings.TrimRightFunc(w, func(r rune) bool { return r > 'z' })) // without a Korean particle
		switch {
		case found != Unstated && !introduced, disagree(stated, found), startsWithAny(w, objections):
			return Unstated
		case found != Unstated:
			stated = found
		default:
			introduced = introduced && (leadsToAnswer(w) || slices.Contains(linkingWords, w) || slices.Contains(declaringWords, w))
		}
	}
	return stated
}

func disagree(a, b Stated) bool { return a != Unstated && b != Unstated && a != b }
