package edits

import "example.com/lockkey/app/internal/checker/code"

// addGuards adds the half of a bounds check that is missing, or an early answer
// for a lock without grooves or a key without bumps.
func addGuards(f *finder, s *code.Statement) {
	if !s.IsLoop() {
		for _, sum := range f.Sums(s) {
			if f.isArithmetic(sum) && f.hasPosition(sum.Span) {
				f.completeBoundsCheck(sum)
			}
		}
	}
	f.answerEarly(s)
	f.skipOutside(s)
}

// completeBoundsCheck adds the other limit to a comparison that starts with a position.
func (f *finder) completeBoundsCheck(coordinate code.Sum) {
	operator, text := coordinate.To, f.Text(coordinate.Span)
	limit := f.SumAt(operator + 1)
	if f.Is(coordinate.From-1, "<", "<=", ">", ">=") || limit.Len() == 0 {
		return
	}
	whole := code.Span{From: coordinate.From, To: limit.To}
	side := f.spell(lockSide, coordinate.From)
	lower := Telltale
	if f.hasLowerLimit(coordinate.From) {
		lower = Plausible
	}
	switch isZero := f.Text(limit.Span) == "0"; {
	case f.Is(operator, "<", "<=") && !isZero:
		f.addTwin(lower, "lower limit", f.recast(coordinate.Span, f.atLeastZero))
	case f.Is(operator, ">", ">=") && !isZero:
		f.addTwin(lower, "lower limit", f.wrap(whole, text+" < 0"+f.or, ""))
	case f.Is(operator, ">=") && side != "":
		f.addTwin(Likely+4, "upper limit", f.wrap(whole, "", f.and+text+" < "+side))
	case f.Is(operator, "<") && side != "":
		f.addTwin(Likely+4, "upper limit", f.wrap(whole, "", f.or+text+" >= "+side))
	}
}

// hasLowerLimit reports whether the line of token i compares anything with 0 using <, <=, > or >=.
func (f *finder) hasLowerLimit(i int) bool {
	line := f.At(i).Line
	for f.At(i-1).Line == line {
		i--
	}
	for ; f.At(i).Line == line; i++ {
		if f.Is(i, "<", "<=", ">", ">=") && (f.Is(i-1, "0") || f.Is(i+1, "0")) {
			return true
		}
	}
	return false
}

// answerEarly inserts "if the list is empty: return" before s, a statement directly in solution. It
// does so for each list of which s takes the first item, the minimum or the maximum, or over which s
// loops.
func (f *finder) answerEarly(s *code.Statement) {
	function := f.FunctionAt(s.From)
	if function == nil || function.Name != "solution" || s.Parent() == nil || s.Parent().From > function.From {
		return
	}
	seen := map[*code.Variable]bool{}
	for i := s.From; i < s.To; i++ {
		v := f.Lookup(i)
		needsOne := f.Reads(i+1, "[", "0", "]") || f.Contains(s.Span, "min", "max")
		isWalked := s.IsLoop() && (f.Is(i-1, "in", "of") || f.Is(i+1, "."))
		if v == nil || seen[v] || !needsOne && !isWalked || v.At >= s.From || len(v.Values) == 0 || f.roles[v].class == length {
			continue
		}
		seen[v] = needsOne
		cost, count := Plausible, "length"
		if needsOne {
			cost = Likely + 6
		}
		if f.Reads(v.Values[0].From, "new", "Set") {
			count = "size"
		}
		isEmpty := f.isEmpty.of(v.Name, count, f.inFileStyle("=="))
		for _, answer := range []string{f.yes, f.no} {
			f.add(cost, f.insertBefore(s, f.clause("if", isEmpty, f.simple("return "+answer))))
		}
	}
}

// skipOutside skips a cell off the lock, where s indexes the lock unchecked in a loop.
func (f *finder) skipOutside(s *code.Statement) {
	side := f.spell(lockSide, s.From)
	if !s.Parent().IsLoop() || side == "" {
		return
	}
	for _, i := range s.Own() {
		if r := f.roleAt(i); r.class != grid || r.value != lockSide || !f.IsIndex(i+1) || !f.Is(f.Next(i+1), "[") {
			continue
		}
		row, col := f.Text(f.Inside(i+1)), f.Text(f.Inside(f.Next(i+1)))
		f.add(Plausible+4, f.insertBefore(s, f.clause("if", f.outside.of(row, col, side), f.simple("continue"))))
		return
	}
}
