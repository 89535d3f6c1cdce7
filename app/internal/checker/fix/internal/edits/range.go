package edits

import "example.com/lockkey/app/internal/checker/code"

// usualRanges are the first and the past-the-end value of the loops that the usual
// methods have: over the offsets of the key, and over the lock's window on a board.
var usualRanges = [][2]size{
	{{m: -1, c: 1}, {n: 1}},
	{{}, {m: 1, n: 1, c: -1}}, {{}, {m: 1, n: 1}}, {{}, {n: 2}}, {{}, {n: 1}}, {{}, {m: 1}},
	{{m: 1, c: -1}, {m: 1, n: 1, c: -1}}, {{m: 1}, {m: 1, n: 1}}, {{n: 1}, {n: 2}},
}

// changeRanges gives a counting loop one of the usual ranges, which may change both of its ends.
func changeRanges(f *finder, s *code.Statement) {
	cost := Plausible
	if f.isOffsetLoop(s) {
		cost = Likely + 3
	}
	for _, i := range s.Own() {
		if !f.Is(i, f.rangeWord) {
			continue
		}
		for _, usual := range usualRanges {
			f.addTwin(cost, "range"+usual[0].String()+usual[1].String(), f.setRange(f, s, i, usual[0], usual[1]))
		}
	}
}

// bound writes a size in place of old. It keeps the old text where that has the same value.
func (f *finder) bound(old code.Span, value size) string {
	if oldValue, ok := f.evaluate(old); ok && oldValue == value {
		return f.Text(old)
	}
	return f.spell(value, old.From)
}

// setRangeArguments changes the call of range at token i.
func (f *finder) setRangeArguments(_ *code.Statement, i int, first, end size) []splice {
	arguments := f.Arguments(i)
	if len(arguments) == 0 || len(arguments) > 2 || f.isNumber(arguments[len(arguments)-1]) {
		return nil
	}
	from, to := f.bound(arguments[0], first), f.bound(arguments[len(arguments)-1], end)
	switch {
	case from == "" || to == "":
		return nil
	case from == "0":
		return f.replace(f.Inside(i+1), to)
	}
	return f.replace(f.Inside(i+1), from+", "+to)
}

// setLoopLimits changes the start and the test of a loop such as for (let i = 0; i < n; i++).
func (f *finder) setLoopLimits(loop *code.Statement, _ int, first, end size) []splice {
	parts, starts := f.Split(f.Condition(loop), ";"), f.Assignments(loop)
	if len(parts) != 3 || len(starts) != 1 || !f.Is(parts[1].From+1, "<", "<=") {
		return nil
	}
	limit := code.Span{From: parts[1].From + 2, To: parts[1].To}
	if f.Is(limit.From-1, "<=") {
		end.c--
	}
	from, to := f.bound(starts[0].Value, first), f.bound(limit, end)
	if from == "" || to == "" || limit.Len() == 0 || f.isNumber(limit) {
		return nil
	}
	return append(f.replace(starts[0].Value, from), f.replace(limit, to)...)
}

func (f *finder) isNumber(span code.Span) bool {
	_, ok := f.number(span)
	return ok
}

// isOffsetLoop guesses whether s is a loop over the offsets of the key: such a loop holds the line that says "it opens".
func (f *finder) isOffsetLoop(s *code.Statement) bool {
	if !s.IsLoop() {
		return f.Contains(s.Head, "any")
	}
	for i := s.Head.To; i < s.To; i++ {
		if f.Is(i, "True", "true") || f.Named(i) != nil {
			return true
		}
	}
	return false
}
