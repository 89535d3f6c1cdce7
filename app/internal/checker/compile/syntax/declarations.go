package syntax

import (
	"cmp"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/scan"
)

// members parses the declarations of a file or a class.
func (p *parser) members(scope *Scope) {
	defer p.nest()()
	for !p.atEnd() && !p.sees("}") {
		err := p.attempt(func() { p.member(scope) })
		if err != nil && err.Kind != protocol.Unsupported {
			panic(err)
		} else if err != nil {
			p.setAside(scope, err)
		}
	}
}

// setAside skips a declaration outside the subset, and notes its names.
func (p *parser) setAside(scope *Scope, err *Error) {
	if scope.Refused == nil {
		scope.Refused = map[string]*Error{}
	}
	for done := false; !done && !p.atEnd(); p.skip() {
		last := p.next
		if p.sees("{") {
			last = p.partner[p.next]
		}
		for _, t := range p.tokens[p.next : last+1] {
			scope.Refused[t.Text] = err
		}
		if done = p.sees(";"); p.sees("{") {
			// In C++ a variable may follow the braces, as in struct {…} point;
			after := p.afterBrackets()
			hasVariable := !p.isJava && !after.first && after.Kind == scan.Name && p.peek(last+2-p.next).Text == ";"
			done = !hasVariable
		}
	}
}

func (p *parser) member(scope *Scope) {
	isStatic := p.modifiers()
	switch {
	case p.accept(";"):
	case p.isJava && p.sees("package", "import"), p.sees("using") && p.peek(2).Text != "=":
		scope.ImportsStatics = scope.ImportsStatics || p.peek(1).Text == "static"
		for p.take(); !p.sees(";") && !p.peek(0).first && !p.atEnd(); {
			p.take()
		}
		p.expect(";")
	case p.sees("typedef") && p.peek(1).Text == "struct" && (p.peek(2).Text == "{" || p.peek(3).Text == "{"):
		p.structWithAlias(scope)
	case p.sees("typedef", "using"):
		scope.Aliases = append(scope.Aliases, p.alias())
	case p.seesClass():
		p.class(scope, isStatic)
	case p.isJava && isStatic && p.sees("{"):
		block := &Lambda{Function: &Function{Pos: p.at(), Body: p.lazyBody()}}
		scope.Variables = append(scope.Variables,
			&Variable{Pos: block.Pos, Value: &Call{Pos: block.Pos, Callee: block}, IsStatic: true})
	case p.sees("{", "~", "<"):
		p.at().Refuse(p.peek(0).Text + "…")
	case p.sees(scope.Name) && p.peek(1).Text == "(":
		scope.Functions = append(scope.Functions, p.function(&Function{Pos: p.at(), Name: p.name()}))
	default:
		p.functionOrVariables(scope, isStatic)
	}
}

// modifiers skips all but const and final, which belong to the type.
func (p *parser) modifiers() (isStatic bool) {
	for {
		switch {
		case p.accept("static"):
			isStatic = true
		case p.accept("public", "private", "protected"):
			p.accept(":")
		case p.sees("final") && (p.peek(1).Text == "class" || p.peek(1).Text == "static"):
			p.take()
		case p.accept("inline", "explicit", "register", "volatile", "transient"):
		case p.isJava && p.accept("@"):
			if p.name(); p.sees("(") {
				p.skip()
			}
		default:
			return isStatic
		}
	}
}

// alias parses a typedef or a using.
func (p *parser) alias() (v *Variable) {
	if p.take().Text == "using" {
		v = &Variable{Pos: p.at(), Name: p.name()}
		p.expect("=")
		v.Type = p.brackets(p.pointers(p.requiredType()))
	} else {
		if p.sees("struct") && (p.peek(1).Text == "{" || p.peek(2).Text == "{") {
			p.at().Refuse("typedef struct")
		}
		v = p.declarator(p.requiredType())
	}
	p.expect(";")
	p.types[v.Name] = true
	return v
}

// structWithAlias parses C's typedef struct Tag {…} Name, whose tag may be missing.
func (p *parser) structWithAlias(outer *Scope) {
	p.next += 2
	class := &Scope{Pos: p.at(), IsStatic: true}
	if !p.sees("{") {
		class.Name = p.name()
	}
	alias := &Variable{Pos: class.Pos, Name: p.afterBrackets().Text}
	class.Name = cmp.Or(class.Name, alias.Name)
	p.types[class.Name], p.types[alias.Name] = true, true
	p.expect("{")
	p.members(class)
	p.expect("}")
	p.name()
	p.expect(";")
	if outer.Classes = append(outer.Classes, class); alias.Name != class.Name {
		alias.Type = &Type{Pos: class.Pos, Name: class.Name}
		outer.Aliases = append(outer.Aliases, alias)
	}
}

func (p *parser) requiredType() *Type {
	t := p.baseType()
	if t == nil {
		p.unexpected("")
	}
	return t
}

func (p *parser) seesClass() bool {
	isRecord := p.isJava && p.sees("record") && p.peek(2).Text == "("
	return isRecord || p.sees("class") || p.sees("struct") && (p.peek(2).Kind != scan.Name || p.peek(1).Text == "{")
}

func (p *parser) class(outer *Scope, isStatic bool) {
	class := &Scope{IsRecord: p.take().Text == "record", Pos: p.at()}
	if p.sees("{") {
		class.Refuse("struct {…}")
	}
	class.Name, class.IsStatic = p.name(), isStatic || class.IsRecord || !p.isJava
	if p.types[class.Name] = true; !p.isJava && p.accept(";") {
		return
	}
	if class.IsRecord && p.accept("(") {
		class.Variables = p.parameters()
	}
	if p.accept("implements") {
		if implemented := p.requiredType(); implemented.Name != "Comparable" {
			implemented.Refuse("implements " + implemented.Name)
		}
	}
	if p.sees(":", "<") {
		class.Refuse(class.Name + " " + p.peek(0).Text)
	}
	p.expect("{")
	p.members(class)
	p.expect("}")
	outer.Classes = append(outer.Classes, class)
	if !p.isJava && !p.accept(";") {
		if p.peek(0).first {
			p.unexpected(";")
		}
		outer.Variables = append(outer.Variables, p.variables(&Type{Pos: class.Pos, Name: class.Name}, false)...)
	}
}

func (p *parser) functionOrVariables(scope *Scope, isStatic bool) {
	base := p.requiredType()
	start := p.next
	f := &Function{Result: p.pointers(base), Pos: p.at(), IsStatic: isStatic}
	switch {
	case p.accept("operator"):
		if f.Name = "operator" + p.take().Text; f.Name != "operator<" && f.Name != "operator==" || scope.Name == "" {
			f.Refuse(f.Name)
		}
	case p.peek(1).Text == "::":
		f.Refuse(p.peek(0).Text + "::" + p.peek(2).Text)
	case p.peek(0).Kind == scan.Name && p.peek(1).Text == "(" && p.seesParameters():
		f.Name = p.name()
	default:
		p.next = start
		scope.Variables = append(scope.Variables, p.variables(base, isStatic)...)
		return
	}
	scope.Functions = append(scope.Functions, p.function(f))
}

// seesParameters tells int f(int n) from vector<int> v(n), when the name comes next.
func (p *parser) seesParameters() bool {
	ahead := *p
	ahead.next++
	after := ahead.afterBrackets().Text
	ahead.next++
	if p.isJava || ahead.sees(")") || after == "{" || after == "const" {
		return true
	}
	return ahead.seesType() && ahead.attempt(func() { ahead.parameters() }) == nil
}

// function parses what follows a function's name.
func (p *parser) function(f *Function) *Function {
	p.expect("(")
	f.Parameters = p.parameters()
	for p.accept("const", "noexcept") {
		continue
	}
	if p.accept("throws") {
		for more := true; more; more = p.accept(",") {
			p.requiredType()
		}
	}
	for more := f.Result == nil && p.accept(":"); more; more = p.accept(",") {
		field := &Variable{Pos: p.at(), Name: p.name()}
		field.Value = p.initialiser(nil)
		f.Initialisers = append(f.Initialisers, field)
	}
	if p.sees("=", "->") {
		f.Refuse(p.peek(0).Text + " " + p.peek(1).Text)
	}
	if !p.accept(";") {
		f.Body = p.lazyBody()
	}
	return f
}

func (p *parser) lazyBody() func() *Block {
	if !p.sees("{") {
		p.unexpected("{")
	}
	inside := *p
	p.skip()
	return func() *Block {
		fresh := inside
		return fresh.block()
	}
}

// variables parses the declarators after a type, with the semicolon.
func (p *parser) variables(base *Type, isStatic bool) (all []*Variable) {
	for more := true; more; more = p.accept(",") {
		v := p.declarator(base)
		if v.Name == "" && v.Parts == nil {
			p.unexpected("")
		}
		v.IsStatic, v.Value = isStatic, p.initialiser(v.Type)
		all = append(all, v)
	}
	p.expect(";")
	return all
}

// initialiser parses "= x", "{x}" or "(x)", or returns nil.
func (p *parser) initialiser(t *Type) Expr {
	switch at := p.at(); {
	case p.accept("="), !p.isJava && p.sees("{"):
		return p.assignment()
	case !p.isJava && p.accept("("):
		return &Construction{at, t, p.arguments()}
	default:
		return nil
	}
}
