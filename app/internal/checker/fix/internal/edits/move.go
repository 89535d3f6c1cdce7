package edits

import "example.com/lockkey/app/internal/checker/code"

// deleteStatements deletes s, or the else that it is.
func deleteStatements(f *finder, s *code.Statement) {
	switch {
	case !f.isInBody(s):
	case s.IsElse():
		f.add(Plausible, f.remove(s, s))
		f.dropElse(s)
	case !f.declares(s) && !s.IsLoop():
		f.add(Plausible+4, f.remove(s, s.LastClause()))
	}
}

func (f *finder) isInBody(s *code.Statement) bool {
	return s.Parent() != nil && s.Keyword != "def" && s.Keyword != "function"
}

// moveStatements moves s into a later loop or out of its block, or exchanges it with the next statement.
func moveStatements(f *finder, s *code.Statement) {
	const longestRun = 3
	if !f.isInBody(s) || s.IsElse() || !f.At(s.From).StartsLine {
		return
	}
	last := s.LastClause()
	f.moveOut(s, last)
	if next := last.Sibling(1); next != nil && next.Keyword != "return" {
		f.add(Unlikely, f.remove(s, last), f.insertAfter(next, f.statements(s, last)))
	}
	if previous := s.Sibling(-1); previous != nil && s.Body == nil {
		f.moveToEndOf(previous, s)
	}
	for run := 0; run < longestRun && last != nil && len(f.Assignments(s)) > 0 && s.Body == nil; run++ {
		for later := last.Sibling(1); later != nil; later = later.Sibling(1) {
			f.moveToStartOf(later, s, last, Likely+Cost(4*run))
		}
		last = last.Sibling(1)
	}
}

// declares reports whether s is the first to assign one of its targets.
func (f *finder) declares(s *code.Statement) bool {
	for _, a := range f.Assignments(s) {
		if v := f.Lookup(a.Target.From); v != nil && v.At == a.Target.From {
			return true
		}
	}
	return false
}

// moveToStartOf moves a run of statements that set something up into a loop, or a loop inside it, so that each round starts afresh.
func (f *finder) moveToStartOf(loop, first, last *code.Statement, cost Cost) {
	if !loop.IsLoop() || lastOf(loop.Body) == nil {
		return
	}
	target := f.At(f.Assignments(first)[0].Target.From).Text
	if !f.Contains(loop.Span, target) || f.roleAt(f.Assignments(first)[0].Target.From).class == length {
		return
	}
	f.add(cost+2, f.remove(first, last), f.insertBefore(loop.Body.Statements[0], f.statements(first, last)))
	for _, nested := range loop.Body.Statements {
		f.moveToStartOf(nested, first, last, cost)
	}
}

// moveToEndOf indents s into the compound statement before it, one level or more.
func (f *finder) moveToEndOf(compound, s *code.Statement) {
	cost := Likely + 6
	if s.Keyword == "return" {
		cost = Unlikely
	}
	for last := lastOf(compound.Body); last != nil && last.Keyword != "return"; last = lastOf(last.Body) {
		f.add(cost, f.remove(s, s), f.insertAfter(last, f.statements(s, s)))
	}
}

// moveOut moves a statement that starts a block to before the statements around it, and one that ends a block to after them.
func (f *finder) moveOut(s, last *code.Statement) {
	const mostLevels = 3
	text := f.statements(s, last)
	around := s.Parent()
	for range mostLevels {
		if around == nil || around.Body == nil || around.Parent() == nil ||
			around.Keyword == "def" || around.Keyword == "function" {
			return
		}
		switch {
		case last.Sibling(1) == nil, last.Sibling(1).Keyword == "return":
			f.add(Likely+4, f.remove(s, last), f.insertAfter(around, text))
		case s.Body == nil && around.IsLoop():
			f.add(Plausible, f.remove(s, last), f.insertAfter(around, text))
		}
		if around.IsLoop() && len(f.Assignments(s)) > 0 && s.Body == nil {
			f.add(Plausible, f.remove(s, last), f.insertBefore(around, text))
		}
		around = around.Parent()
	}
}

// dropElse moves what an else does to after the loop around it: "else: return False" gives up at the first try.
func (f *finder) dropElse(s *code.Statement) {
	body := lastOf(s.Body)
	if s.Keyword != "else" || body == nil || len(s.Body.Statements) > 1 {
		return
	}
	for loop := s.Parent(); loop.IsLoop(); loop = loop.Parent() {
		f.add(Likely+6, f.remove(s, s), f.insertAfter(loop, f.statements(body, body)))
	}
}
