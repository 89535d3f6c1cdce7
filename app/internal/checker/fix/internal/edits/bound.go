package edits

import (
	"slices"

	"example.com/lockkey/app/internal/checker/code"
)

// usualSizes are the bounds, paddings and board sides of the usual methods.
var usualSizes = []size{
	{m: 1, c: -1}, {m: 1}, {n: 1}, {n: 1, c: -1}, {m: -1, c: 1}, {m: -1},
	{m: 1, n: 1, c: -1}, {m: 1, n: 1}, {n: 2}, {m: 2, n: 1, c: -2}, {m: 2, n: 1}, {n: 3},
}

// changeBounds moves a bound by one, or rebuilds it from the sizes of the key and the lock.
func changeBounds(f *finder, s *code.Statement) {
	for _, sum := range f.Sums(s) {
		value, known := f.evaluate(sum.Span)
		if !f.isBound(s, sum, known) {
			continue
		}
		label := f.shape(sum.Span)
		byOne := Likely
		if known && slices.Contains(usualSizes, value) && (value.c == 0 || f.isDefinition(s, sum)) {
			byOne += 3 // a bound that is one of usualSizes is probably right
		}
		f.addTwin(byOne, label+"+1", f.replace(sum.Span, f.shifted(sum, 1)))
		if label != "0" { // a start of -1 would work only through a negative index that wraps around
			f.addTwin(byOne+2, label+"-1", f.replace(sum.Span, f.shifted(sum, -1)))
		}
		if len(sum.Terms) > 1 {
			f.addTwin(Plausible+5, label+"+2", f.replace(sum.Span, f.shifted(sum, 2)))
		}
		if f.hasPosition(sum.Span) || s.IsLoop() && label == "4" {
			continue
		}
		cost := Plausible
		if f.isOffsetLoop(s) || f.isDefinition(s, sum) {
			cost = Likely + 4
		}
		for _, usual := range usualSizes {
			if (!known || usual != value) && (usual.m >= 0 || s.IsLoop() && value.n == 0) {
				f.addTwin(cost, label+usual.String(), f.replace(sum.Span, f.spell(usual, sum.From)))
			}
		}
	}
}

// isBound reports whether a sum is a limit of a loop or a slice, a limit in a comparison, or the definition of a length.
func (f *finder) isBound(s *code.Statement, sum code.Sum, known bool) bool {
	open := f.At(sum.From).Enclosing
	if f.Is(open-1, "range") {
		return true
	}
	if !known && !f.isArithmetic(sum) || f.isLoopStep(s, sum.From) || f.roleAt(sum.From).class == position && sum.Len() == 1 {
		return false
	}
	comparisons := []string{"<", "<=", ">", ">="}
	switch {
	case f.Is(open-1, "slice", "Array"), f.Is(sum.From-1, comparisons...), f.Is(sum.To, comparisons...):
		return true
	case f.IsIndex(open):
		return f.Is(sum.From-1, ":") != f.Is(sum.To, ":") && !f.Is(sum.From-2, ":")
	case f.Is(sum.From-1, "=") && s.Keyword == "for", f.isDefinition(s, sum):
		return true
	}
	return f.Named(open-1) != nil && f.Named(open-1).NameAt != open-1 && known
}

// isDefinition reports whether s assigns the sum to a length.
func (f *finder) isDefinition(s *code.Statement, sum code.Sum) bool {
	for _, a := range f.Assignments(s) {
		if a.Value == sum.Span && f.roleAt(a.Target.From).class == length {
			return true
		}
	}
	return false
}
