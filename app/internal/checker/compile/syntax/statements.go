package syntax

import (
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/scan"
)

func (p *parser) block() *Block {
	b := &Block{Pos: p.at()}
	p.expect("{")
	for !p.sees("}") {
		b.List = append(b.List, p.statement())
	}
	b.End = p.take().Pos
	return b
}

func (p *parser) statement() Stmt {
	defer p.nest()()
	at := p.at()
	switch {
	case p.sees("{"):
		return p.block()
	case p.accept(";"):
		return &Block{Pos: at, End: at}
	case p.accept("if"):
		s := &If{Pos: at, Test: p.condition(), Then: p.body()}
		if p.accept("else") {
			s.Else = p.body()
		}
		return s
	case p.accept("while"):
		return &Loop{Pos: at, Test: p.condition(), Body: p.body()}
	case p.accept("do"):
		s := &Loop{Pos: at, Body: p.body(), TestsLast: true}
		p.expect("while")
		s.Test = p.condition()
		p.expect(";")
		return s
	case p.accept("for"):
		return p.forLoop(at)
	case p.accept("switch"):
		return p.switchStatement(at)
	case p.sees("break", "continue", "goto", "return"):
		return p.jump()
	case p.peek(0).Kind == scan.Name && p.peek(1).Text == ":":
		label := p.name()
		p.take()
		return &Labelled{at, label, p.statement()}
	case p.sees("typedef", "using") && p.peek(1).Text != "namespace":
		return &Declaration{Pos: at, Alias: p.alias()}
	case p.seesClass(), p.sees("using"):
		at.Refuse(p.peek(0).Text)
	}
	return p.simple()
}

// body parses the statement that another one controls. In Java, that is no declaration.
func (p *parser) body() Stmt {
	s := p.statement()
	if d, declares := s.(*Declaration); declares && p.isJava {
		d.Fail(protocol.Misplaced, d.Variables[0].Name)
	}
	return s
}

func (p *parser) condition() Expr {
	p.expect("(")
	if at := p.at(); p.declaredType() != nil {
		at.Refuse("if (T x = …)")
	}
	test := p.expression()
	p.expect(")")
	return test
}

// simple parses a declaration or an expression, with the semicolon.
func (p *parser) simple() Stmt {
	at, isStatic := p.at(), !p.isJava && p.modifiers()
	if base := p.declaredType(); base != nil {
		return &Declaration{Pos: at, Variables: p.variables(base, isStatic)}
	}
	s := &Do{at, p.expression()}
	p.expect(";")
	return s
}

// declaredType parses the type that starts a declaration. If none does, it consumes nothing.
func (p *parser) declaredType() *Type {
	start, isCertain := p.next, p.seesType()
	if base := p.baseType(); base != nil {
		// Two names in a row may also be two statements, the first of which lacks its semicolon.
		isName := p.peek(0).Kind == scan.Name && (isCertain || !p.peek(0).first)
		if isName || isCertain && !p.isJava && (p.sees("*", "&", "&&", "[") || p.sees("(") && p.afterBrackets().Text == "[") {
			return base
		}
	}
	p.next = start
	return nil
}

func (p *parser) forLoop(at Pos) Stmt {
	p.expect("(")
	start := p.next
	if base := p.declaredType(); base != nil {
		if v := p.declarator(base); p.accept(":") {
			s := &Each{Pos: at, Variable: v, X: p.expression()}
			p.expect(")")
			s.Body = p.body()
			return s
		}
		p.next = start
	}
	s := &Loop{Pos: at}
	if p.declaredType() != nil {
		p.next = start
		s.Start = []Stmt{p.simple()}
	} else {
		s.Start = p.effects(";")
	}
	if !p.sees(";") {
		s.Test = p.expression()
	}
	p.expect(";")
	s.Next = p.effects(")")
	s.Body = p.body()
	return s
}

func (p *parser) effects(closing string) (all []Stmt) {
	p.separated(closing, func() { all = append(all, &Do{p.at(), p.assignment()}) })
	return all
}

// switchStatement writes Java's case a, b -> s as case a: case b: s break.
func (p *parser) switchStatement(at Pos) Stmt {
	s := &Switch{Pos: at, X: p.condition(), Body: &Block{Pos: at}}
	add := func(statements ...Stmt) { s.Body.List = append(s.Body.List, statements...) }
	p.expect("{")
	for !p.sees("}") {
		at := p.at()
		switch {
		case p.accept("default"):
			add(&Case{Pos: at})
		case p.accept("case"):
			for more := true; more; more = p.isJava && p.accept(",") {
				add(&Case{at, p.binary(or)})
			}
		case s.Body.List == nil:
			p.unexpected("case")
		default:
			add(p.statement())
			continue
		}
		if p.isJava && p.accept("->") {
			add(p.statement(), &Jump{Keyword: "break"})
		} else {
			p.expect(":")
		}
	}
	s.Body.End = p.take().Pos
	return s
}

func (p *parser) jump() Stmt {
	s := &Jump{Pos: p.at(), Keyword: p.take().Text}
	switch {
	case p.sees(";"):
	case s.Keyword == "return" && !p.sees("}"):
		s.Result = p.expression()
	case s.Keyword == "goto", p.isJava && p.peek(0).Kind == scan.Name && !p.peek(0).first:
		s.Label = p.name()
	}
	p.expect(";")
	return s
}
