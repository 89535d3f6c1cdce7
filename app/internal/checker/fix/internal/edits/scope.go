package edits

import (
	"strings"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/scan"
)

// mendScopes mends a name that means another variable than its writer thought.
func mendScopes(f *finder, s *code.Statement) {
	if s.Keyword == "for" {
		f.giveOwnCounter(s)
		f.unifyCounter(s)
	}
	if assignments := f.Assignments(s); len(assignments) == 1 && s.Keyword != "for" {
		f.changeDeclaration(s, assignments[0].Target.From)
	}
	if function := f.FunctionAt(s.Head.To - 1); function != nil && s.Head.Has(function.NameAt) {
		f.passAsArgument(function)
	}
}

// giveOwnCounter keeps a loop from overwriting the counter of another.
func (f *finder) giveOwnCounter(loop *code.Statement) {
	first := f.Condition(loop).From
	switch {
	case !f.declaresVariables:
		f.renameCounter(loop, first)
	case f.At(first).Kind == scan.Name:
		f.addTwin(Likely, "let", f.wrap(code.One(first), strings.Fields(string(f.countTo))[0]+" ", ""))
	case f.Is(first, "var"):
		f.addTwin(Likely+4, "let", f.replace(code.One(first), "let"))
	}
}

// unifyCounter mends a header such as for (let i = 0; j < n; j++), whose three parts should have one counter.
func (f *finder) unifyCounter(loop *code.Statement) {
	parts, assignments := f.Split(f.Condition(loop), ";"), f.Assignments(loop)
	if len(parts) != 3 || len(assignments) != 1 {
		return
	}
	stepped := parts[2].From
	if f.Is(stepped, "++", "--") {
		stepped++
	}
	counters := []int{assignments[0].Target.From, parts[1].From, stepped}
	for i, odd := range counters {
		name := f.At(counters[(i+1)%3]).Text
		if f.Is(counters[(i+2)%3], name) && !f.Is(odd, name) && f.At(odd).Kind == scan.Name {
			f.add(Telltale, f.replace(code.One(odd), name))
		}
	}
}

// renameCounter gives the counter at token i a new name, if an outer loop has the same.
func (f *finder) renameCounter(loop *code.Statement, i int) {
	name := f.At(i).Text
	if name == "_" {
		return
	}
	for outer := loop.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Keyword == "for" && f.Contains(code.Span{From: outer.From, To: f.Find(outer.Head, "in")}, name) {
			f.add(Likely, f.rename(f.usesOf(name, loop.Span), f.unusedName("r", "p", "u", name+"2")))
		}
	}
}

// changeDeclaration lets s assign to an outer variable, where it declares a new one by the name at token i, or lets a constant change.
func (f *finder) changeDeclaration(s *code.Statement, i int) {
	v, function := f.Lookup(i), f.FunctionAt(i)
	if v == nil || function == nil || v.At != i {
		return
	}
	for _, use := range f.usesOf(v.Name, code.Span{From: i + 1, To: v.Scope.To}) {
		if s.Keyword == "const" && f.Is(use+1, "=", "+=", "-=", "++", "--") && f.Lookup(use) == v {
			f.add(Telltale, f.replace(code.One(s.From), "let"))
		}
	}
	for _, outer := range f.Variables {
		switch {
		case outer == v || outer.Name != v.Name || !outer.Scope.Has(i):
		case f.declaresVariables:
			f.add(Likely, []splice{{f.At(s.From).Start, f.At(i).Start, ""}})
		case outer.Scope.Len() == len(f.Tokens):
			f.add(Likely+2, f.insertBefore(firstIn(function, s), "global "+v.Name))
		default:
			f.add(Likely+2, f.insertBefore(firstIn(function, s), "nonlocal "+v.Name))
		}
	}
}

// firstIn returns the first statement of the function that holds s.
func firstIn(function *code.Function, s *code.Statement) *code.Statement {
	for s.Parent() != nil && s.Parent().From > function.From {
		s = s.Parent()
	}
	return s.In.Statements[0]
}

// passAsArgument gives a helper the key or the lock, where it reads the top-level sample of the same name.
func (f *finder) passAsArgument(helper *code.Function) {
	solution := f.Function("solution")
	if solution == nil || solution.Has(helper.From) || helper.Header.Len() == 0 {
		return
	}
	for _, parameter := range solution.Parameters {
		if !f.Contains(helper.Span, parameter.Name) || f.Contains(helper.Header, parameter.Name) {
			continue
		}
		parts := [][]splice{f.wrap(code.One(helper.Header.To-1), "", ", "+parameter.Name)}
		for _, call := range f.usesOf(helper.Name, solution.Span) {
			parts = append(parts, f.wrap(code.One(f.Inside(call+1).To-1), "", ", "+parameter.Name))
		}
		f.add(Telltale, parts...)
	}
}
