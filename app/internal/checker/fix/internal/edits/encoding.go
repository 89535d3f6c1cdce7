package edits

import (
	"strings"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/scan"
)

// mendEncodings mends cells that are kept as bits, strings or numbers, and lists of cells that are compared.
func mendEncodings(f *finder, s *code.Statement) {
	for _, i := range s.Own() {
		switch text := f.At(i).Text; {
		case f.Is(i, "<<", ">>"):
			f.maskShift(s, i)
		case f.At(i).Kind == scan.String && (strings.Contains(text, "}{") || strings.Contains(text, "}${")):
			// Without a separator, (1, 11) and (11, 1) are one cell.
			f.addTwin(Telltale, "separator",
				f.replace(code.One(i), strings.ReplaceAll(strings.ReplaceAll(text, "}{", "},{"), "}${", "},${")))
		case f.Reads(i, ")", "+") && f.Is(i+2, "str", "String"), f.Is(i-2, "''", `""`) && f.Is(i-1, "+") && f.Is(i+1, "+"):
			f.addTwin(Telltale, "separator", f.wrap(code.One(i), "", ` + ","`))
		case f.Is(i, "''", `""`) && (f.Is(i-2, "join") || f.Is(i-1, "+") && f.Is(i+1, "+")):
			f.addTwin(Likely+4, "separator", f.replace(code.One(i), `","`))
		case f.Is(i, "10") && (f.Is(i-1, "*", "//", "/", "%") || f.Is(i+1, "*")):
			f.addTwin(Telltale, "base", f.replace(code.One(i), "100"))
		case f.Is(i, "==", "!=", "===", "!==") && f.isList(i-1) && f.isList(i+1):
			// Python compares lists in their order, and JavaScript by identity.
			f.add(Likely+4, f.recast(code.One(i-1), f.comparable), f.recast(code.One(i+1), f.comparable))
		}
	}
}

func (f *finder) isList(i int) bool {
	v := f.Lookup(i)
	return v != nil && f.isCollection(v) && f.Operand(i).Len() == 1
}

// maskShift cuts a row of bits, shifted at token i, to the width of the lock.
func (f *finder) maskShift(s *code.Statement, i int) {
	from := i
	for from > s.From && (f.EndsOperand(from-1) || f.Is(from-1, ".", "<<", ">>")) {
		from = f.At(from - 1).Partner
	}
	shift := code.Span{From: from, To: f.SumAt(i + 1).To}
	if f.Is(from, "1") || from == i {
		return
	}
	for _, v := range f.Visible(i) {
		if len(v.Values) > 0 && f.Contains(v.Values[0], "<<", "**") && !v.Values[0].Has(i) {
			f.add(Likely+4, f.wrap(shift, "(", ") & "+v.Name))
		}
	}
	if side := f.spell(lockSide, i); side != "" {
		f.add(Plausible, f.wrap(shift, "(", ") & ((1 << "+side+") - 1)"))
	}
}
