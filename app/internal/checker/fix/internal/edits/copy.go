package edits

import "example.com/lockkey/app/internal/checker/code"

// copyGrids gives a grid rows of its own, where it shares them with another grid or with itself.
func copyGrids(f *finder, s *code.Statement) {
	for _, a := range f.Assignments(s) {
		cost := Likely + 2
		if a.Value.Len() > 1 { // a copy was meant
			cost = Telltale
		}
		f.deepenCopy(a.Value, cost)
		f.keepItems(a.Value)
	}
	for _, i := range s.Own() {
		if function := f.Named(i); function != nil && function.NameAt != i || f.Is(i, "append", "push") {
			for _, argument := range f.Arguments(i) {
				f.deepenCopy(argument, Plausible)
			}
		}
		switch {
		case f.Reads(i, "[", "[") && f.StartsOperand(i):
			f.separateRepeatedRows(i)
			f.sizeLiteral(i)
		case f.Reads(i, ".", "fill", "(") && f.Contains(f.Inside(i+2), "Array", "["):
			f.addTwin(Telltale, "rows", f.wrap(f.Inside(i+2), ").map(() => ", ""))
		case f.Reads(i, "Array", "(") && !f.Is(f.Next(i+1), ".", "]"):
			f.add(Likely, f.wrap(f.Operand(i), "", ".fill(0)"))
		case f.Reads(i+1, ".", "reverse", "(") && f.Lookup(i) != nil:
			f.add(Likely+4, f.recast(code.One(i), f.spared))
		}
	}
}

// deepenCopy replaces an alias or a shallow copy of a grid by a copy of each row.
func (f *finder) deepenCopy(value code.Span, cost Cost) {
	name := ""
	for i := value.From; i < value.To; i++ {
		switch {
		case name == "" && f.roleAt(i).class == grid:
			name = f.At(i).Text
		case !f.Is(i, "[", "]", "(", ")", ":", ".", "...", "copy", "clone", "list", "slice", "concat", "Array", "from"):
			return
		}
	}
	if name != "" {
		f.add(cost, f.replace(value, f.copied.of(name)))
	}
}

// keepItems makes a list of a Python iterator, which is empty after its first use.
func (f *finder) keepItems(value code.Span) {
	switch {
	case !f.hasLazyIterators || f.Operand(value.From) != value:
	case f.Is(value.From, "zip", "map", "filter", "product", "reversed", "itertools"):
		f.add(Telltale, f.wrap(value, "list(", ")"))
	case f.Is(value.From, "(") && f.Contains(value, "for"):
		f.add(Telltale, f.replace(value, "["+f.Text(f.Inside(value.From))+"]"))
	}
}

// separateRepeatedRows turns Python's [[0] * n] * n, whose bracket is token i, into a comprehension.
func (f *finder) separateRepeatedRows(i int) {
	times := f.Next(i)
	if count := f.Operand(times + 1); f.hasComprehensions && f.Is(times, "*") && count.Len() > 0 {
		count.To = f.SumAt(i).Terms[0].To
		whole := code.Span{From: i, To: count.To}
		if f.Is(count.From, "(") && f.Next(count.From) == count.To {
			count = f.Inside(count.From)
		}
		f.addTwin(Telltale, "rows", f.replace(whole, "["+f.Text(f.Inside(i))+" for _ in range("+f.Text(count)+")]"))
	}
}

// sizeLiteral replaces a blank grid that is written out, at token i, by one of the size of a grid in scope.
func (f *finder) sizeLiteral(i int) {
	literal := code.Span{From: i, To: f.Next(i)}
	for at := literal.From; at < literal.To; at++ {
		if !f.Is(at, "[", "]", ",", "0") {
			return
		}
	}
	for _, v := range f.visible(i, grid) {
		blank := f.emptyRows
		if f.Contains(literal, "0") {
			blank = f.zeroRows
		}
		if !f.isBeingDefined(v, i) {
			f.add(Telltale, f.replace(literal, blank.of(v.Name)))
		}
	}
}
