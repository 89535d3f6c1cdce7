package check

import (
	"slices"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// A target is a statement that a jump inside it may name.
type target struct {
	*tree.Label
	takes []string // the keywords of the jumps that go to it without its name
}

func lineOf(n syntax.Node) tree.Line { return tree.Line(n.At().Line) }

// statements checks a list. In C++, those before a label become a block, which a goto leaves.
func (c *checker) statements(list []syntax.Stmt) (all []tree.Stmt) {
	for i, s := range slices.Backward(list) {
		if labelled, is := s.(*syntax.Labelled); is && !c.isJava {
			before := &tree.Block{Label: &tree.Label{Name: labelled.Label}, IsOpen: true}
			c.inside(target{Label: before.Label}, func() { before.List = c.statements(list[:i]) })
			return append([]tree.Stmt{before}, c.statements(append([]syntax.Stmt{labelled.Body}, list[i+1:]...))...)
		}
	}
	for _, s := range list {
		all = append(all, c.statement(s, &tree.Label{})...)
	}
	return all
}

func (c *checker) inside(t target, check func()) {
	c.targets = append(c.targets, t)
	check()
	c.targets = c.targets[:len(c.targets)-1]
}

// block checks a statement in a scope of its own.
func (c *checker) block(s syntax.Stmt) *tree.Block {
	defer c.enter()()
	list := []syntax.Stmt{s}
	if b, isBlock := s.(*syntax.Block); isBlock {
		list = b.List
	}
	return &tree.Block{List: c.statements(list)}
}

// statement checks a statement. Its label is the target of the jumps that leave it, and may have no name.
func (c *checker) statement(s syntax.Stmt, label *tree.Label) []tree.Stmt {
	c.spend(s.At())
	var made tree.Stmt
	switch s := s.(type) {
	case *syntax.Declaration:
		return c.declaration(s)
	case *syntax.Block:
		made = c.block(s)
	case *syntax.Do:
		made = &tree.Do{Line: lineOf(s), X: c.effect(s.X)}
	case *syntax.If:
		branches := &tree.If{Line: lineOf(s), Test: c.test(s.Test), Then: c.block(s.Then)}
		if made = branches; s.Else != nil {
			branches.Else = c.block(s.Else)
		}
	case *syntax.Loop:
		made = c.loop(s, label)
	case *syntax.Each:
		made = c.each(s, label)
	case *syntax.Switch:
		made = c.switchStatement(s, label)
	case *syntax.Labelled:
		made = c.labelled(s)
	case *syntax.Jump:
		made = c.jump(s)
	}
	return []tree.Stmt{made}
}

// effect checks an expression whose value is not used. Java allows only those that do something.
func (c *checker) effect(x syntax.Expr) tree.Expr {
	made := c.expr(x, nil)
	_, assigns := made.(*tree.Assignment)
	_, calls := x.(*syntax.Call)
	_, constructs := x.(*syntax.Construction)
	if c.isJava && !assigns && !calls && !constructs {
		x.At().Fail(protocol.Expected, "=", ";")
	}
	return made
}

// labelled checks a statement with a label of Java's.
func (c *checker) labelled(s *syntax.Labelled) tree.Stmt {
	label := &tree.Label{Name: s.Label}
	switch s.Body.(type) {
	case *syntax.Loop, *syntax.Each:
		return c.statement(s.Body, label)[0]
	default:
		made := &tree.Block{Label: label}
		c.inside(target{Label: label}, func() { made.List = []tree.Stmt{c.block(s.Body)} })
		return made
	}
}

func (c *checker) loop(s *syntax.Loop, label *tree.Label) tree.Stmt {
	defer c.enter()()
	start, made := c.statements(s.Start), &tree.Loop{Line: lineOf(s), Label: label, TestsLast: s.TestsLast}
	if s.Test != nil {
		made.Test = c.test(s.Test)
	}
	for _, next := range s.Next {
		made.Next = append(made.Next, c.effect(next.(*syntax.Do).X))
	}
	made.Counter = counterOf(made)
	c.inside(target{label, []string{"break", "continue"}}, func() { made.Body = c.block(s.Body) })
	return &tree.Block{List: append(start, made)}
}

// counterOf returns the variable that a loop steps first, or else that its test starts with.
func counterOf(loop *tree.Loop) *tree.Variable {
	for x := append(slices.Clone(loop.Next), loop.Test)[0]; ; {
		switch part := x.(type) {
		case *tree.Use:
			return part.Variable
		case *tree.Assignment:
			x = part.Place
		case *tree.Operation:
			x = part.Operands[0]
		case *tree.Conversion:
			x = part.X
		default:
			return nil
		}
	}
}

// each lowers a for-each loop to a loop over indexes.
func (c *checker) each(s *syntax.Each, label *tree.Label) tree.Stmt {
	defer c.enter()()
	var source tree.Expr
	if list, isList := s.X.(*syntax.List); isList && list.Type == nil && len(list.Items) > 0 && !c.isJava {
		source = c.list(list, library("vector", plain(c.expr(list.Items[0], nil).Type())))
	} else {
		source = c.expr(s.X, nil)
	}
	elem := c.elementOf(source.Type())
	if t := source.Type(); elem == nil && t.Kind == tree.Library {
		s.Refuse("for (… : " + t.Name + ")")
	} else if elem == nil {
		s.Fail(protocol.WrongOperands, ":", t.String())
	}
	container, size, i := &tree.Variable{Type: source.Type()}, &tree.Variable{Type: intType}, &tree.Variable{Type: intType}
	made := &tree.Loop{
		Line: lineOf(s), Label: label, Next: []tree.Expr{store(0, use(i), operation(intType, "+", use(i), integer(1)))},
		Test: builtin(c.boolType(), "hasMore", use(container), use(i), use(size)),
	}
	held := c.noted(use(container), &variable{isConst: !c.isJava && c.isReadOnly(source), scope: c.file})
	item := c.initialised(s.Variable, &tree.Element{Typed: typed(elem), X: held, I: use(i), Line: s.Line})
	c.inside(target{label, []string{"break", "continue"}}, func() {
		made.Body = &tree.Block{List: append(item, c.block(s.Body))}
	})
	return &tree.Block{List: []tree.Stmt{
		&tree.Declaration{Line: lineOf(s), Variable: container, Value: source},
		&tree.Declaration{Variable: size, Value: builtin(intType, "length", use(container))},
		&tree.Declaration{Variable: i, Value: integer(0)},
		made,
	}}
}

func (c *checker) switchStatement(s *syntax.Switch, label *tree.Label) tree.Stmt {
	defer c.enter()()
	made := &tree.Switch{Line: lineOf(s), Label: label, X: unboxed(c.expr(s.X, nil))}
	switch t := made.X.Type(); {
	case c.isNumeric(t) && t.Kind != tree.Double:
		made.X = cast(made.X, promoted(t))
	case !t.Is(textType):
		s.Fail(protocol.WrongType, t.String(), "int")
	}
	c.inside(target{label, []string{"break"}}, func() {
		for _, part := range s.Body.List {
			switch label, isCase := part.(*syntax.Case); {
			case !isCase:
				made.List = append(made.List, c.statement(part, &tree.Label{})...)
			case label.Value == nil:
				made.List = append(made.List, &tree.Case{Line: lineOf(part)})
			default:
				made.List = append(made.List, &tree.Case{Line: lineOf(part), Value: c.value(label.Value, made.X.Type())})
			}
		}
	})
	return made
}

func (c *checker) jump(s *syntax.Jump) tree.Stmt {
	if s.Keyword == "return" || s.Keyword == "->" {
		return c.returnStatement(s)
	}
	for _, t := range slices.Backward(c.targets) {
		isLoop := slices.Contains(t.takes, "continue")
		switch {
		case s.Label == "" && !slices.Contains(t.takes, s.Keyword),
			s.Label != "" && (s.Label != t.Name || s.Keyword == "continue" && !isLoop):
		case s.Keyword == "continue":
			return &tree.Jump{Line: lineOf(s), Keyword: "continue", Label: t.Label}
		default:
			return &tree.Jump{Line: lineOf(s), Keyword: "break", Label: t.Label}
		}
	}
	if s.Keyword == "goto" {
		s.Refuse("goto " + s.Label) // It goes back, or into a block.
	}
	s.Fail(protocol.Misplaced, s.Keyword)
	return nil
}

func (c *checker) returnStatement(s *syntax.Jump) tree.Stmt {
	made := &tree.Return{Line: lineOf(s)}
	if s.Result == nil {
		if c.result != nil && c.result.Kind != tree.Void {
			s.Fail(protocol.WrongType, "void", c.result.String())
		}
		return made
	}
	x := c.expr(s.Result, c.result)
	if c.result == nil {
		c.result = plain(x.Type())
	}
	switch v := c.places[x]; {
	case c.result.Kind == tree.Void && s.Keyword == "->":
		return &tree.Do{Line: made.Line, X: x}
	case c.result.IsRef || v != nil && v.scope.frame == c.frame && !v.isReference && !v.isGlobal:
		made.Result = c.convert(s.Pos, x, c.result) // A local is about to end, so it need not be copied.
	default:
		made.Result = c.owned(c.convert(s.Pos, x, c.result))
	}
	return made
}
