package edits

import (
	"fmt"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/solver/diagnose"
)

// A dialect is what differs between the languages: how things are spelt, and the habits that invite mistakes.
type dialect struct {
	yes, no, and, or, not string
	elseIf, semicolon     string
	blockOpen, blockClose string

	condition, lengthOf, comparable   form // of a value
	atLeastZero, isMissing, isPresent form
	copied, turned, reversed          form // of a grid
	emptyRows, zeroRows               form
	spared                            form // of a list, which is then not reversed in place
	pair, areDisjoint                 form // of two values
	constant, overwriteContents       form // of a name and a value
	countTo                           form // of a counter and its end
	within                            form // of a position, its start and its end
	outside                           form // of a row, a column and the side
	isEmpty                           form // of a collection, its member that counts, and the sign for equality

	rangeWord string // starts what setRange changes
	setRange  func(f *finder, s *code.Statement, i int, first, end size) []splice

	declaresVariables bool // with let, const or var
	hasLoopSteps      bool // as in for (;; i++)
	inWalksIndexes    bool // for (x in list) gives no items
	hasComprehensions bool
	hasReferences     bool // and sizes without a sign
	hasLazyIterators  bool // zip and map are empty after one use
}

var dialects = map[diagnose.Language]*dialect{
	diagnose.Python: {
		yes: "True", no: "False", and: " and ", or: " or ", not: "not ",
		elseIf: "elif", blockOpen: ":",

		condition:         "%s",
		constant:          "%s = %s",
		pair:              "%s, %s",
		countTo:           "%s in range(%s)",
		lengthOf:          "len(%s)",
		isEmpty:           "not %[1]s",
		comparable:        "sorted(%s)",
		atLeastZero:       "0 <= %s",
		within:            "%[2]s <= %[1]s < %[3]s",
		outside:           "not (0 <= %[1]s < %[3]s and 0 <= %[2]s < %[3]s)",
		areDisjoint:       "not %s & %s",
		copied:            "[row[:] for row in %s]",
		reversed:          "%s[::-1]",
		turned:            "[list(row) for row in zip(*%s[::-1])]",
		emptyRows:         "[[] for _ in %s]",
		zeroRows:          "[[0] * len(%[1]s) for _ in %[1]s]",
		overwriteContents: "%s[:] = %s",

		rangeWord: "range", setRange: (*finder).setRangeArguments,
		hasComprehensions: true, hasLazyIterators: true,
	},
	diagnose.JavaScript: {
		yes: "true", no: "false", and: " && ", or: " || ", not: "!",
		elseIf: "else if", semicolon: ";", blockOpen: " {", blockClose: "\n}",

		condition:         "(%s)",
		constant:          "const %s = %s",
		pair:              "[%s, %s]",
		countTo:           "let %[1]s = 0; %[1]s < %[2]s; %[1]s++",
		lengthOf:          "%s.length",
		isEmpty:           "%s.%s %s 0",
		comparable:        "JSON.stringify(%s)",
		atLeastZero:       "%[1]s >= 0 && %[1]s",
		within:            "%[2]s <= %[1]s && %[1]s < %[3]s",
		outside:           "%[1]s < 0 || %[1]s >= %[3]s || %[2]s < 0 || %[2]s >= %[3]s",
		isMissing:         "%s === undefined",
		isPresent:         "%s !== undefined",
		copied:            "%s.map((row) => [...row])",
		reversed:          "%s.reverse()",
		spared:            "[...%s]",
		turned:            "%[1]s.map((_, i) => %[1]s.map((row) => row[i]).reverse())",
		emptyRows:         "%s.map(() => [])",
		zeroRows:          "%s.map((row) => row.map(() => 0))",
		overwriteContents: "%s.splice(0, Infinity, ...%s)",

		rangeWord: "for", setRange: (*finder).setLoopLimits,
		declaresVariables: true, hasLoopSteps: true, inWalksIndexes: true,
	},
	diagnose.Java: typed(dialect{
		constant:          "int[][] %s = %s",
		lengthOf:          "%s.length",
		isEmpty:           "%[1]s.isEmpty()",
		copied:            "java.util.Arrays.stream(%s).map(int[]::clone).toArray(int[][]::new)",
		overwriteContents: "System.arraycopy(%[2]s, 0, %[1]s, 0, %[1]s.length)",
	}),
	diagnose.CPP: typed(dialect{
		constant: "auto %s = %s",
		lengthOf: "(int)%s.size()",
		isEmpty:  "%[1]s.empty()",
		copied:   "%s",

		hasReferences: true,
	}),
}

// typed adds what Java and C++ share.
func typed(d dialect) *dialect {
	d.yes, d.no, d.and, d.or, d.not = "true", "false", " && ", " || ", "!"
	d.elseIf, d.semicolon, d.blockOpen, d.blockClose = "else if", ";", " {", "\n}"
	d.condition, d.countTo = "(%s)", "int %[1]s = 0; %[1]s < %[2]s; %[1]s++"
	d.atLeastZero, d.within = "%[1]s >= 0 && %[1]s", "%[2]s <= %[1]s && %[1]s < %[3]s"
	d.outside = "%[1]s < 0 || %[1]s >= %[3]s || %[2]s < 0 || %[2]s >= %[3]s"
	d.rangeWord, d.setRange = "for", (*finder).setLoopLimits
	d.declaresVariables, d.hasLoopSteps = true, true
	return &d
}

// A form is a format for a piece of code. It is empty in a language that has no such thing.
type form string

// of fills in the form. An empty form gives "", with which no edit is made.
func (f form) of(parts ...any) string {
	if f == "" {
		return ""
	}
	return fmt.Sprintf(string(f), parts...)
}
