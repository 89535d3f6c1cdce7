package edits

import "example.com/lockkey/app/internal/checker/code"

// changeIndexes changes a row or a column: by one, by a padding, by counting from
// the other end, by dropping a term, or by exchanging the two.
func changeIndexes(f *finder, s *code.Statement) {
	for _, sum := range f.Sums(s) {
		if !f.isCoordinate(s, sum) {
			continue
		}
		label := "index" + f.shape(sum.Span)
		if f.hasSize(sum.Span) || sum.Terms[0].Negative {
			f.addTwin(Likely+4, label+"-1", f.replace(sum.Span, f.shifted(sum, -1)))
			f.addTwin(Likely+4, label+"+1", f.replace(sum.Span, f.shifted(sum, 1)))
		}
		for n := range sum.Terms {
			if len(sum.Terms) > 1 && !f.hasPosition(sum.Terms[n].Span) {
				f.addTwin(Unlikely, label+"without"+f.Text(sum.Terms[n].Span), f.replace(sum.Span, f.withoutTerm(sum, n)))
			}
		}
		f.mirror(sum)
		if sum.Len() == 1 && f.IsIndex(sum.From-1) {
			f.offset(sum)
		}
	}
	for _, i := range s.Own() {
		if second := f.Next(i); f.IsIndex(i) && f.Is(second, "[") && f.Inside(i).Len() > 0 && f.Inside(second).Len() > 0 {
			f.add(Plausible, f.replace(f.Inside(i), f.Text(f.Inside(second))), f.replace(f.Inside(second), f.Text(f.Inside(i))))
		}
	}
}

// isCoordinate reports whether a sum computes a position, as an index, in a pair or for a variable.
func (f *finder) isCoordinate(s *code.Statement, sum code.Sum) bool {
	if !f.isArithmetic(sum) || !f.hasPosition(sum.Span) || s.IsLoop() || s.Keyword == "def" || s.Keyword == "function" {
		return false
	}
	if v := f.Lookup(sum.From); v != nil && v.At == sum.From {
		return false
	}
	open := f.At(sum.From).Enclosing
	return f.Is(open, "[") || f.Is(open, "(") && f.StartsOperand(open) ||
		f.Is(sum.From-1, "=") || open < s.From && f.Is(sum.From-1, ",")
}

// mirror counts a coordinate from the other end: i becomes m - 1 - i, and back.
func (f *finder) mirror(sum code.Sum) {
	for _, term := range sum.Terms {
		if f.roleAt(term.From).class != position || term.Len() != 1 {
			continue
		}
		name := f.Text(term.Span)
		if term.Negative {
			f.add(Plausible, f.replace(sum.Span, name))
		} else if sum.Len() == 1 {
			if last := f.spell(size{m: 1, c: -1}, sum.From); last != "" {
				f.add(Likely+6, f.replace(sum.Span, last+" - "+name))
			}
			for _, side := range f.sizeTerms(sum.From) {
				if !side.known {
					f.add(Plausible, f.replace(sum.Span, side.text+" - 1 - "+name))
				}
			}
		}
	}
}

// offset adds the padding or the key's offset that an index lacks.
func (f *finder) offset(index code.Sum) {
	for _, padding := range []size{{m: 1, c: -1}, {m: 1}, {n: 1}} {
		if text := f.spell(padding, index.From); text != "" {
			f.addTwin(Plausible+6, "offset"+padding.String(), f.wrap(index.Span, "", " + "+text))
		}
	}
	for _, v := range f.visible(index.From, position) {
		if v != f.Lookup(index.From) {
			f.add(Unlikely+5, f.wrap(index.Span, "", " + "+v.Name))
		}
	}
}
