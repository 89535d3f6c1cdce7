package edits

import (
	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/scan"
)

// mendCellTests changes how two cells are combined, or how the result is judged: only 1 is right.
func mendCellTests(f *finder, s *code.Statement) {
	for _, i := range s.Own() {
		f.changeCombination(i)
		f.compareWithOne(i)
		f.testWholeRow(i)
	}
}

func (f *finder) changeCombination(i int) {
	switch {
	case !f.Is(i-1, "]"):
	case f.Is(i, "=") && (f.At(i+1).Kind == scan.Name || f.Is(i+1, "1")):
		f.add(Likely+2, f.replace(code.One(i), "+="))
		f.add(Plausible, f.replace(code.One(i), "^="))
	case f.Is(i, "+=", "-="):
		f.addTwin(Plausible, "^=", f.replace(code.One(i), "^="))
	case f.Is(i, "+"):
		f.add(Likely+4, f.replace(code.One(i), "^"))
	case f.Is(i, "or", "||"):
		f.add(Likely+4, f.replace(code.One(i), "+"))
	}
}

// compareWithOne turns a test at token i into a comparison with 1. A test such as
// == 0 catches only gaps, and == 2 only collisions.
func (f *finder) compareWithOne(i int) {
	isOne, isNotOne := " "+f.inFileStyle("==")+" 1", " "+f.inFileStyle("!=")+" 1"
	cell := f.Operand(i)
	switch {
	case f.Is(i, "==", "===", "!=", "!==", "<", "<=", ">", ">=") && f.Is(i+1, "0", "2"):
		for _, test := range []string{isNotOne, isOne} {
			f.add(Likely+3, f.replace(code.Span{From: i, To: i + 2}, test[1:]))
		}
	case !f.isTestedForTruth(cell):
	case f.Is(i-1, "not", "!"):
		negated := code.Span{From: i - 1, To: cell.To}
		f.add(Likely+3, f.replace(negated, f.Text(cell)+isNotOne))
		// !cell is true both for a groove (0) and off the lock (undefined).
		f.add(Likely+4, f.replace(negated, f.isMissing.of(f.Text(cell))))
	default:
		f.add(Likely+6, f.wrap(cell, "", isOne))
		f.add(Likely+6, f.recast(cell, f.isPresent))
	}
}

func (f *finder) isTestedForTruth(operand code.Span) bool {
	before := operand.From - 1
	tested := f.Is(before, "not", "!", "if", "=>", "and", "&&") || f.Is(before, "(") && f.Is(before-1, "all", "if")
	isCell := f.Lookup(operand.From) != nil && (operand.Len() == 1 || f.Is(operand.To-1, "]"))
	return tested && isCell && f.Is(operand.To, ":", ")", "for", "and", "or", "&&", "||")
}

// testWholeRow mends a test at token i that only looks for a 0, or only for a 2, in a row.
func (f *finder) testWholeRow(i int) {
	switch {
	case f.Is(i, "0", "2") && f.Is(i+1, "in"):
		row := f.Operand(i + 2)
		f.add(Likely+3, f.replace(code.Span{From: i, To: row.To}, "any(v != 1 for v in "+f.Text(row)+")"))
	case f.Is(i, "0", "2") && f.Reads(i+1, "not", "in"):
		row := f.Operand(i + 3)
		f.add(Likely+3, f.replace(code.Span{From: i, To: row.To}, "all(v == 1 for v in "+f.Text(row)+")"))
	case f.Reads(i, "all", "(") && !f.Contains(f.Inside(i+1), "for"):
		f.add(Likely+3, f.wrap(f.Inside(i+1), "v == 1 for v in ", ""))
	case f.Reads(i, "includes", "(") && f.Is(i+2, "0", "2"):
		f.add(Likely+3, f.replace(code.Span{From: i, To: f.Next(i + 1)}, "some((v) => v !== 1)"))
	case f.Reads(i-2, "every", "(", "Boolean"):
		f.add(Likely+3, f.replace(code.One(i), "(v) => v === 1"))
	}
}
