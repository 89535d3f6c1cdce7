package paste

import (
	"regexp"
	"strings"
)

// The parts of an assertion, in lower case.
const (
	truth   = `(true|false)`
	theCall = `(?:(?:new )?\w+(?:\(\))?\.)*@`
	// endOfCheck may be followed by a message.
	endOfCheck = `(?:$|[\n,;:)]|&&case\d)`
	bareAssert = `(?:assert[ (]|assert!\(|assert\.ok\(|check\(|xctassert\()`
	equals     = `\w*(?:assert|expect)[._]?(?:strict|are)?eq(?:uals?)?!?\((?:t,)?`
)

// plainAssertion has @ for the call of the solution. Each alternative has one group, which holds true or
// false, or a negation, or nothing if the assertion is a bare one.
var plainAssertion = regexp.MustCompile(`\b(?:` + strings.Join([]string{
	bareAssert + theCall + `(?:===?|is )` + truth + endOfCheck,
	bareAssert + `(not |!|)` + theCall + endOfCheck,
	`\w*(?:assert|expect)[._]?(?:is)?` + truth + `\((?:t,)?` + theCall + `[,)]`,
	equals + theCall + `,` + truth + `[,)]`,
	equals + truth + `,` + theCall + `[,)]`,
	`(?:expect|assertthat)\(` + theCall + `\)\.(?:tobe\(|toequal\(|isequalto\(|to\.be\.|is)` + truth,
	`if ` + theCall + `!=` + truth + `\{(?:panic|t\.fatal|t\.error)`,
}, "|") + ")")

// assertedOf returns the answer that a plain assertion expects of a call.
func (d *document) assertedOf(c call) Stated {
	statement := strings.ToLower(lastLine(d.before(c.name)) + "@" + firstLine(d.after(c.end)))
	m := plainAssertion.FindStringSubmatch(statement)
	if m == nil {
		return Unstated
	}
	if expected := strings.Join(m[1:], ""); expected == "" || expected == "true" {
		return StatedTrue
	}
	return StatedFalse
}

// field is a name with true or false for its value. It may follow a type or a keyword, but no other word.
var field = regexp.MustCompile(`(?i)(?:^|[\n,;{*-])(?:(?:const|let|va[lr]|bool|boolean) )?([\pL_]+)(?::|:?=)` + truth + `\b`)

// statedInRecord returns the answer in the field so named of a case's record. The record is the pair of braces
// around labelled grids, or else the text between the case and the next.
func (d *document) statedInRecord(p pair) Stated {
	first, last := min(p.key.token, p.lock.token), max(p.key.token, p.lock.token)
	before, after := d.before(first), d.after(last)
	before = before[strings.LastIndex(before, gridSign)+1:]
	after, _, _ = strings.Cut(after, gridSign)
	record := after
	if open := strings.LastIndexAny(before, "{}"); open >= 0 && before[open] == '{' {
		inside, _, _ := strings.Cut(after, "}")
		record = before[open:] + "\n" + d.spell(first, last) + "\n" + inside
	} else if answerIn(d.before(d.grids[0].token)) != Unstated {
		return Unstated // the answers stand above their cases, or it is not clear where
	}
	return answerIn(record)
}

// answerIn returns what the fields named for the answer say, unless they disagree.
func answerIn(record string) (stated Stated) {
	for _, m := range field.FindAllStringSubmatch(record, -1) {
		if found := statedBy[m[2]]; isAnswerName(m[1]) {
			if stated != Unstated && stated != found {
				return Unstated
			}
			stated = found
		}
	}
	return stated
}
