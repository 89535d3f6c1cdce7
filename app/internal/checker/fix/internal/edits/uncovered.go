package edits

import (
	"slices"

	"example.com/lockkey/app/internal/checker/code"
)

// checkUncoveredGrooves mends a check that walks only the key's cells. Before s,
// which accepts after that walk, it adds a search for grooves that the key does not cover.
func checkUncoveredGrooves(f *finder, s *code.Statement) {
	walk := s.Sibling(-1)
	if !walk.IsLoop() || s.Keyword != "return" || !f.Is(s.From+1, "True", "true") {
		return
	}
	m, n := f.spell(keySide, s.From), f.spell(lockSide, s.From)
	for i := walk.From; i < walk.To; i++ {
		if r := f.roleAt(i); r.class != grid || r.value != lockSide || !f.IsIndex(i+1) || !f.Is(f.Next(i+1), "[") {
			continue
		}
		top, left := f.offsetIn(f.Inside(i+1), walk), f.offsetIn(f.Inside(f.Next(i+1)), walk)
		if top == "" || left == "" || m == "" || n == "" {
			continue
		}
		row, col := f.unusedName("row", "r", "lock_row"), f.unusedName("col", "c", "lock_col")
		covers := func(at, first string) string { return f.within.of(at, first, first+" + "+m) }
		loop := func(at, body string) string { return f.clause("for", f.countTo.of(at, n), body) }
		isGroove := f.At(i).Text + "[" + row + "][" + col + "] " + f.inFileStyle("==") + " 0"
		isUncovered := f.not + "(" + covers(row, top) + f.and + covers(col, left) + ")"
		refusal := f.clause("if", isGroove+f.and+isUncovered, f.simple("return "+f.no))
		f.add(Likely+8, f.insertBefore(s, loop(row, loop(col, refusal))))
		return
	}
}

// offsetIn returns the name in an index such as top + i that a loop does not change, or "".
func (f *finder) offsetIn(index code.Span, loop *code.Statement) string {
	if v := f.Lookup(index.From); index.Len() == 1 && v != nil && len(v.Values) == 1 {
		index = v.Values[0]
	}
	terms := f.SumAt(index.From).Terms
	fixed := slices.IndexFunc(terms, func(term code.Term) bool {
		v := f.Lookup(term.From)
		return v != nil && !loop.Has(v.At)
	})
	if len(terms) != 2 || fixed < 0 {
		return ""
	}
	return f.Text(terms[fixed].Span)
}
