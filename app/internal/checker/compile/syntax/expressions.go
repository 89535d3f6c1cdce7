package syntax

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/scan"
)

// The precedences that have names.
const (
	or       = 1
	additive = 9
)

var precedences = map[string]int{
	"||": or, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, "<=": 7, ">": 7, ">=": 7,
	"<<": 8, ">>": 8, ">>>": 8, "+": additive, "-": additive, "*": 10, "/": 10, "%": 10,
}

var assignments = strings.Fields("= += -= *= /= %= &= |= ^= <<= >>= >>>=")

// operator returns the next operator, and how many tokens it has: >>= has three.
func (p *parser) operator() (op string, length int) {
	op, length = p.peek(0).Text, 1
	for strings.HasSuffix(op, ">") && op[0] == '>' {
		next := p.peek(length)
		if !next.joined || next.Text != ">" && next.Text != "=" {
			break
		}
		op, length = op+next.Text, length+1
	}
	return op, length
}

func (p *parser) expression() Expr {
	defer p.nest()()
	x := p.assignment()
	for !p.isJava && p.sees(",") {
		p.deepen()
		x = &Binary{p.take().Pos, ",", x, p.assignment()}
	}
	return x
}

func (p *parser) assignment() Expr {
	defer p.nest()()
	if p.isJava && (p.peek(1).Text == "->" || p.sees("(") && p.afterBrackets().Text == "->") {
		return p.javaLambda()
	}
	x, at := p.binary(or), p.at()
	if p.accept("?") {
		then := p.expression()
		p.expect(":")
		return &Conditional{at, x, then, p.assignment()}
	}
	if op, length := p.operator(); slices.Contains(assignments, op) {
		p.next += length
		return &Binary{at, op, x, p.assignment()}
	}
	return x
}

func (p *parser) binary(least int) Expr {
	defer p.nest()()
	x := p.unary()
	for op, length := p.operator(); precedences[op] >= least; op, length = p.operator() {
		at := p.at()
		p.next += length
		p.deepen()
		x = &Binary{at, op, x, p.binary(precedences[op] + 1)}
	}
	return x
}

func (p *parser) unary() Expr {
	defer p.nest()()
	at := p.at()
	switch {
	case p.sees("+", "-", "!", "~", "++", "--"), !p.isJava && p.sees("*", "&"):
		return &Unary{Pos: at, Op: p.take().Text, X: p.unary()}
	case p.accept("delete"):
		p.emptyBrackets(&Type{})
		return &Unary{Pos: at, Op: "delete", X: p.unary()}
	case p.accept("sizeof"):
		if t := p.typeInBrackets(); t != nil {
			return &Sizeof{Pos: at, Type: t}
		}
		return &Sizeof{Pos: at, X: p.unary()}
	}
	if t := p.typeInBrackets(); t != nil {
		return &Cast{at, t, p.unary()}
	}
	return p.postfix(at.Offset, p.primary())
}

// typeInBrackets parses (T). If that does not come next, it consumes nothing.
func (p *parser) typeInBrackets() *Type {
	start := p.next
	if !p.sees("(") {
		return nil
	}
	after := p.afterBrackets()
	p.take()
	if p.seesType() || p.isJava && (after.Kind == scan.Name || after.Text == "(") && !after.first {
		if t := p.fullType(); t != nil && p.accept(")") {
			return t
		}
	}
	p.next = start
	return nil
}

// postfix parses what follows an operand that began at the token start.
func (p *parser) postfix(start int, x Expr) Expr {
	for ; ; p.deepen() {
		at := p.at()
		switch {
		case p.accept("("):
			x = &Call{x.At(), x, p.arguments()}
		case p.accept("["):
			x = &Index{Pos: at, X: x, Text: p.text(start, at.Offset), I: p.expression()}
			p.expect("]")
		case p.accept("."), !p.isJava && p.accept("::"):
			x = &Member{p.at(), x, p.name()}
		case !p.isJava && p.accept("->"):
			x = &Member{p.at(), &Unary{Pos: at, Op: "*", X: x}, p.name()}
		case p.accept("::"):
			x = &MethodRef{Pos: at, X: x, Name: p.take().Text}
		case p.sees("++", "--"):
			x = &Unary{at, p.take().Text, x, true}
		default:
			return x
		}
	}
}

// text returns some tokens without the space between them.
func (p *parser) text(from, to int) string {
	var text strings.Builder
	for _, t := range p.tokens[from:to] {
		text.WriteString(t.Text)
	}
	return text.String()
}

// arguments parses a list after its opening bracket.
func (p *parser) arguments() (all []Expr) {
	p.separated(")", func() { all = append(all, p.assignment()) })
	return all
}

func (p *parser) list(t *Type) *List {
	l := &List{Pos: p.at(), Type: t}
	p.expect("{")
	p.separated("}", func() { l.Items = append(l.Items, p.assignment()) })
	return l
}

func (p *parser) primary() Expr {
	t := p.peek(0)
	switch {
	case t.Kind == scan.Number || t.Kind == scan.String:
		return &Literal{p.take()}
	case p.accept("("):
		x := p.expression()
		p.expect(")")
		return x
	case p.sees("{"):
		return p.list(nil)
	case p.accept("new"):
		return p.creation(t.Pos)
	case p.accept("static_cast"):
		p.expect("<")
		target := p.pointers(p.requiredType())
		p.expect(">")
		return &Cast{t.Pos, target, p.condition()}
	case !p.isJava && p.sees("["):
		return p.cppLambda()
	case p.sees("switch"):
		t.Refuse("x = switch")
	case p.seesType():
		return p.typedValue()
	case !p.isJava && p.sees("::"):
		t.Refuse("::" + p.peek(1).Text)
	case !p.isJava && p.sees("std") && p.peek(1).Text == "::":
		p.next += 2
		return &Name{t.Pos, p.name(), true}
	}
	name := &Name{Pos: t.Pos, Text: p.name()}
	opensArguments := p.sees("<") && p.peek(0).joined && (p.peek(2).Text == ">" || p.peek(2).Text == ",")
	if !p.isJava && opensArguments && (p.peek(3).Text == "(" || p.peek(1).Kind == scan.Keyword) {
		t.Refuse(t.Text + "<…>")
	}
	return name
}

// typedValue parses an expression that starts with a type: C++'s T(x) or T{x}, or Java's int[]::clone.
func (p *parser) typedValue() Expr {
	t := p.requiredType()
	switch {
	case p.isJava && p.accept("::"):
		return &MethodRef{Pos: t.Pos, Type: t, Name: p.take().Text}
	case p.isJava:
		p.unexpected("")
	case p.accept("("):
		return &Construction{t.Pos, t, p.arguments()}
	case !p.sees("{"):
		t.Refuse(t.Name + p.peek(0).Text)
	}
	return p.list(t)
}

// creation parses what follows new.
func (p *parser) creation(at Pos) Expr {
	t := p.pointers(p.requiredType())
	if p.isJava && p.accept("(") {
		made := &Construction{at, t, p.arguments()}
		if p.sees("{") {
			at.Refuse("new " + t.Name + "() {…}")
		}
		return made
	}
	if p.isJava && t.Elem != nil && p.sees("[") {
		p.unexpected("{")
	}
	made := &NewArray{Pos: at, Type: p.brackets(t)}
	switch {
	case made.Type.Elem == nil || made.Type.IsPointer:
		at.Refuse("new " + t.Name)
	case p.sees("{"):
		made.Items = p.list(nil)
	case !p.isJava && p.accept("("):
		made.Items = &List{Pos: at}
		p.expect(")")
	}
	return made
}

func (p *parser) javaLambda() Expr {
	f := &Function{Pos: p.at()}
	untyped := func() { f.Parameters = append(f.Parameters, &Variable{Pos: p.at(), Name: p.name()}) }
	switch {
	case !p.accept("("):
		untyped()
	case p.peek(1).Text == "," || p.peek(1).Text == ")":
		p.separated(")", untyped)
	default:
		f.Parameters = p.parameters()
	}
	if p.expect("->"); p.sees("{") {
		f.Body = p.lazyBody()
	} else {
		result := &Jump{Pos: p.at(), Keyword: "->", Result: p.assignment()}
		f.Body = func() *Block { return &Block{Pos: f.Pos, List: []Stmt{result}, End: result.Pos} }
	}
	return &Lambda{Function: f, ByValue: true}
}

func (p *parser) cppLambda() Expr {
	l := &Lambda{Function: &Function{Pos: p.take().Pos}, ByValue: true}
	p.separated("]", func() {
		isRef := p.accept("&")
		if p.accept("=") || p.sees(",", "]") {
			l.ByValue = !isRef
		} else if name := p.name(); isRef == l.ByValue {
			l.Opposite = append(l.Opposite, name)
		}
		if p.sees("=") {
			l.Refuse("[x = …]")
		}
	})
	if p.accept("(") {
		l.Parameters = p.parameters()
	}
	if p.accept("mutable"); p.accept("->") {
		l.Result = p.pointers(p.requiredType())
	}
	l.Body = p.lazyBody()
	return l
}
