package check

import (
	"maps"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// unassigned is the variables that may lack a value at some point of a Java method. It is nil if that point cannot be reached.
type unassigned map[*tree.Variable]bool

// either returns the state where two paths join.
func either(a, b unassigned) unassigned {
	if a == nil {
		return maps.Clone(b)
	}
	joined := maps.Clone(a)
	maps.Copy(joined, b)
	return joined
}

// A flow follows Java's rules for statements that cannot be reached and variables that are not assigned.
type flow struct {
	now       unassigned
	breaks    map[*tree.Label]unassigned
	continues map[*tree.Label]unassigned
}

// followFlow fails where javac does, and reports whether the end of a body can be reached.
func followFlow(body []tree.Stmt) bool {
	f := flow{unassigned{}, map[*tree.Label]unassigned{}, map[*tree.Label]unassigned{}}
	f.statements(body)
	return f.now != nil
}

func (f *flow) statements(list []tree.Stmt) {
	for _, s := range list {
		if f.now == nil && s.FirstLine() > 0 {
			syntax.Pos{Line: s.FirstLine()}.Fail(protocol.Unreachable)
		}
		f.statement(s)
	}
}

func (f *flow) statement(s tree.Stmt) {
	line := s.FirstLine()
	switch s := s.(type) {
	case *tree.Block:
		f.statements(s.List)
		f.now = either(f.now, f.breaks[s.Label])
	case *tree.Declaration:
		if f.expr(line, s.Value); s.Value == nil {
			f.now[s.Variable] = true
		}
	case *tree.Do:
		f.expr(line, s.X)
	case *tree.If:
		f.expr(line, s.Test)
		otherwise := maps.Clone(f.now)
		f.statement(s.Then)
		if f.now, otherwise = otherwise, f.now; s.Else != nil {
			f.statement(s.Else)
		}
		f.now = either(f.now, otherwise)
	case *tree.Loop:
		f.loop(s)
	case *tree.Switch:
		f.switchStatement(s)
	case *tree.Jump:
		jumps := map[string]map[*tree.Label]unassigned{"break": f.breaks, "continue": f.continues}[s.Keyword]
		jumps[s.Label], f.now = either(jumps[s.Label], f.now), nil
	case *tree.Return:
		f.expr(line, s.Result)
		f.now = nil
	}
}

func (f *flow) loop(s *tree.Loop) {
	if !s.TestsLast {
		f.expr(s.FirstLine(), s.Test)
	}
	after := maps.Clone(f.now)
	f.statement(s.Body)
	f.now = either(f.now, f.continues[s.Label])
	for _, next := range s.Next {
		f.expr(s.FirstLine(), next)
	}
	if s.TestsLast {
		f.expr(s.FirstLine(), s.Test)
		after = f.now
	}
	if k, isConstant := s.Test.(*tree.Constant); s.Test == nil || isConstant && k.Value == true {
		after = nil
	}
	f.now = either(after, f.breaks[s.Label])
}

func (f *flow) switchStatement(s *tree.Switch) {
	f.expr(s.FirstLine(), s.X)
	entry := f.now
	skipping := entry
	f.now = nil
	for i, part := range s.List {
		label, isCase := part.(*tree.Case)
		if !isCase {
			f.statements(s.List[i : i+1])
			continue
		}
		if f.now = either(f.now, entry); label.Value == nil {
			skipping = nil
		}
	}
	f.now = either(either(f.now, skipping), f.breaks[s.Label])
}

// expr takes an assignment in any operand as done, which accepts a little more than javac does.
func (f *flow) expr(line int, x tree.Expr) {
	switch x := x.(type) {
	case *tree.Use:
		if f.now[x.Variable] {
			syntax.Pos{Line: line}.Fail(protocol.Unassigned, x.Variable.Name)
		}
	case *tree.Assignment:
		v, isVariable := x.Place.(*tree.Use)
		if !isVariable || x.Op != "=" {
			f.expr(line, x.Place)
		}
		if f.expr(line, x.Value); isVariable {
			delete(f.now, v.Variable)
		}
	default:
		for _, operand := range tree.Operands(x) {
			f.expr(line, operand)
		}
	}
}
