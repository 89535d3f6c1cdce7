package edits

import "example.com/lockkey/app/internal/checker/code"

// mendTurns mends a turn that mirrors, one whose result is lost, and one that overwrites what it still needs.
func mendTurns(f *finder, s *code.Statement) {
	for _, i := range s.Own() {
		f.changeReversal(i)
		f.completeAngles(i)
	}
	f.keepTurn(s)
	f.addTurn(s)
	f.assignAtOnce(s)
	f.readFromCopy(s)
	f.rewriteTurn(s)
}

// changeReversal adds or drops a reversal: a turn is a transposition and exactly one of those.
func (f *finder) changeReversal(i int) {
	operand := f.Operand(i)
	switch {
	case f.Reads(i, "[", ":", ":", "-", "1", "]"):
		f.add(Likely+4, f.erase(code.Span{From: i, To: i + 6}))
	case f.Reads(i, ".", "reverse", "(", ")"):
		f.add(Likely+4, f.erase(code.Span{From: i, To: i + 4}))
	case f.Reads(i, "reversed", "("):
		f.add(Likely+4, f.replace(operand, f.Text(f.Inside(i+1))))
	case f.Reads(i-3, "zip", "(", "*") && operand.Len() > 0:
		cost := Telltale
		if f.Contains(f.Inside(f.At(i-3).Enclosing), ":", "reversed") || f.Contains(operand, ":", "reversed") {
			cost = Plausible
		}
		f.add(cost, f.wrap(operand, "", "[::-1]"))
	case f.Is(i-1, "return", "=", "=>") && f.buildsGrid(operand) && !f.Contains(operand, "zip"):
		f.add(Plausible, f.recast(operand, f.reversed))
	case f.Reads(i-1, "return", "zip"):
		f.add(Telltale, f.wrap(operand, "list(", ")"))
	}
	if f.hasComprehensions && f.Reads(i, "list", "(", "zip") {
		f.add(Likely+4, f.replace(operand, "[list(row) for row in "+f.Text(f.Inside(i+1))+"]"))
	}
}

func (f *finder) buildsGrid(operand code.Span) bool {
	return operand.Len() > 0 && (f.Contains(operand, "map", "for") ||
		operand.Len() == 1 && f.roleAt(operand.From).class == grid)
}

// keepTurn keeps the result of a turn, so that the next turn starts from it.
func (f *finder) keepTurn(s *code.Statement) {
	function, arguments := f.Named(s.From), f.Arguments(s.From)
	if function != nil && len(function.Returns) > 0 && s.Body == nil && len(arguments) > 0 && arguments[0].Len() == 1 {
		f.add(Telltale, f.wrap(s.Head, f.Text(arguments[0])+" = ", ""))
	}
	for _, a := range f.Assignments(s) {
		target := f.roleAt(a.Target.From)
		if a.Target.Len() != 1 || target.class != grid || !s.Parent().IsLoop() {
			continue
		}
		for i := a.Value.From; i < a.Value.To; i++ {
			if source := f.roleAt(i); source == target && !f.Is(i, f.Text(a.Target)) {
				keep := f.simple(f.At(i).Text + " = " + f.Text(a.Target))
				cost := Likely + 6
				if f.Named(a.Value.From) != nil && f.Contains(s.Parent().Head, "4") {
					cost = Likely + 1
				}
				f.add(cost, f.insertAfter(s, keep))
				f.add(Plausible, f.insertAfter(lastOf(s.In), keep))
			}
		}
	}
}

// addTurn turns the key at the end of a loop of four rounds.
func (f *finder) addTurn(s *code.Statement) {
	last := lastOf(s.Body)
	if !s.IsLoop() || last == nil || !f.Contains(s.Head, "4") {
		return
	}
	for _, v := range f.visible(s.From, grid) {
		if f.roles[v].value != keySide {
			continue
		}
		for _, function := range f.Functions {
			if function.Name != "" && len(function.Parameters) == 1 && len(function.Returns) > 0 {
				f.add(Likely+6, f.insertAfter(last, f.simple(v.Name+" = "+function.Name+"("+v.Name+")")))
			}
		}
		f.add(Unlikely, f.insertAfter(last, f.simple(v.Name+" = "+f.turned.of(v.Name))))
	}
}

// completeAngles adds the missing one to a list of three turns that starts at token i.
func (f *finder) completeAngles(i int) {
	list := f.Inside(i)
	switch {
	case !f.StartsOperand(i) || len(f.Split(list, ",")) != 3 || !f.isNumber(code.One(list.From)):
	case f.Contains(list, "90", "180"):
		f.add(Likely, f.replace(list, "0, 90, 180, 270"))
	case f.Contains(list, "2", "3"):
		f.add(Likely, f.replace(list, "0, 1, 2, 3"))
	}
}

// readFromCopy mends a[j][m-1-i] = a[i][j], which overwrites cells that the turn has yet to read.
func (f *finder) readFromCopy(s *code.Statement) {
	assignments, outermost := f.Assignments(s), s
	for outermost.Parent().IsLoop() && !f.Contains(outermost.Parent().Head, "4") {
		outermost = outermost.Parent()
	}
	if len(assignments) != 1 || outermost == s {
		return
	}
	name, read := f.At(s.From).Text, assignments[0].Value.From
	if f.Is(read, name) && f.IsIndex(read+1) {
		copyOf := f.unusedName("old", "before")
		f.add(Telltale, f.insertBefore(outermost, f.simple(f.constant.of(copyOf, f.copied.of(name)))),
			f.replace(code.One(read), copyOf))
	}
}

// rewriteTurn is the last resort for a function that takes only the key: it
// replaces the whole body by a correct rotation.
func (f *finder) rewriteTurn(s *code.Statement) {
	function := f.FunctionAt(s.From)
	if function == nil || s.Index > 0 || s.Parent() == nil ||
		s.Parent().From > function.From || len(function.Parameters) != 1 {
		return
	}
	key := function.Parameters[0]
	if f.roles[key].value != keySide {
		return
	}
	turn := "return " + f.turned.of(key.Name)
	if len(function.Returns) == 0 {
		turn = f.overwriteContents.of(key.Name, f.turned.of(key.Name))
	}
	f.add(Plausible+8, f.replace(code.Span{From: s.From, To: lastOf(s.In).To}, f.simple(turn)))
}

// assignAtOnce joins two assignments, of which the second reads what the first has overwritten.
func (f *finder) assignAtOnce(s *code.Statement) {
	next := s.Sibling(1)
	if next == nil || s.Keyword != "" || next.Keyword != "" {
		return
	}
	first, second := f.Assignments(s), f.Assignments(next)
	if len(first) != 1 || len(second) != 1 || !f.Contains(second[0].Value, f.At(first[0].Target.From).Text) {
		return
	}
	pair := func(a, b code.Span) string { return f.pair.of(f.Text(a), f.Text(b)) }
	joined := pair(first[0].Target, second[0].Target) + " = " + pair(first[0].Value, second[0].Value)
	f.add(Likely+4, f.replace(code.Span{From: s.From, To: next.Head.To}, joined))
}
