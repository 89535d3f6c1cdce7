package syntax

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/scan"
)

var (
	primitives = strings.Fields("void bool boolean char byte short int long signed unsigned float double auto")
	// libraryTypes are C++'s names for types that take no arguments. Java's grammar needs no such list.
	libraryTypes = strings.Fields("string size_t int8_t uint8_t int16_t uint16_t int32_t uint32_t int64_t uint64_t")
	templates    = strings.Fields(`vector pair array set multiset map multimap unordered_set unordered_map queue deque stack list
		priority_queue tuple bitset function greater less numeric_limits optional valarray`)
)

func (p *parser) seesPrimitive() bool {
	return p.peek(0).Kind == scan.Keyword && p.sees(primitives...)
}

// seesType reports whether what comes next can only be a type. People name their own things map and set.
func (p *parser) seesType() bool {
	if p.isJava || p.seesPrimitive() {
		return p.seesPrimitive()
	}
	ahead := 0
	if p.sees("std") {
		ahead = 2
	}
	name := p.peek(ahead).Text
	return p.sees("const") || p.types[name] || slices.Contains(libraryTypes, name) ||
		slices.Contains(templates, name) && p.peek(ahead+1).Text == "<"
}

// baseType parses what the variables of one declaration share. It returns nil, having consumed something, if no type comes next.
func (p *parser) baseType() *Type {
	defer p.nest()()
	t := &Type{Pos: p.at(), IsConst: p.accept("const", "constexpr", "final")}
	p.accept("struct")
	if p.seesPrimitive() {
		t.Name = p.primitive()
	} else if !p.namedType(t) {
		return nil
	}
	t.IsConst = p.accept("const") || t.IsConst
	if p.isJava {
		return p.emptyBrackets(t)
	}
	return t
}

// primitive gives each of C++'s ways to write an integer's type one name.
func (p *parser) primitive() string {
	words := []string{p.take().Text}
	for !p.isJava && p.seesPrimitive() {
		words = append(words, p.take().Text)
	}
	name := "int"
	for _, word := range words {
		if word != "int" && word != "signed" && word != "unsigned" {
			name = word
		}
	}
	if name == "double" && len(words) > 1 {
		return "long double"
	}
	if slices.Contains(words, "unsigned") {
		return "unsigned " + name
	}
	return name
}

// namedType drops a package, a namespace or an outer class, but keeps vector<int>::iterator as iterator<vector<int>>.
func (p *parser) namedType(t *Type) bool {
	for {
		if p.peek(0).Kind != scan.Name {
			return false
		}
		owner := *t
		if t.Name, t.Args = p.take().Text, nil; owner.Args != nil {
			t.Args = []*Type{&owner}
		}
		if p.accept("<") && !p.typeArguments(t) {
			return false
		}
		isQualified := p.isJava && p.sees(".") || !p.isJava && p.sees("::") && (t.Args == nil || p.peek(2).Text != "(")
		if !isQualified {
			return true
		}
		p.take()
	}
}

func (p *parser) typeArguments(t *Type) bool {
	t.Args = []*Type{}
	for !p.accept(">") {
		if isLength := t.Name == "array" && len(t.Args) == 1 || t.Name == "bitset"; isLength {
			t.Length = p.binary(additive)
			continue
		}
		argument := p.fullType()
		if argument == nil {
			return false
		}
		if t.Args = append(t.Args, argument); t.Name == "function" && p.accept("(") {
			for _, parameter := range p.parameters() {
				t.Args = append(t.Args, parameter.Type)
			}
		}
		if !p.sees(">") && !p.accept(",") {
			return false
		}
	}
	return true
}

// fullType parses a type that declares no name, or returns nil.
func (p *parser) fullType() *Type {
	t := p.baseType()
	if t == nil {
		return nil
	}
	return p.pointers(t)
}

func (p *parser) pointers(base *Type) *Type {
	t := *base
	for !p.isJava && p.accept("*") {
		p.deepen()
		elem := t
		t = Type{Pos: t.Pos, Elem: &elem, IsPointer: true, IsConst: p.accept("const")}
	}
	t.IsRef = !p.isJava && p.accept("&", "&&")
	return &t
}

func (p *parser) emptyBrackets(t *Type) *Type {
	for p.sees("[") && p.peek(1).Text == "]" {
		p.deepen()
		p.next += 2
		t = &Type{Pos: t.Pos, Elem: t, IsConst: t.IsConst}
	}
	return t
}

// brackets parses the lengths that follow a name. The first is that of the outermost array.
func (p *parser) brackets(elem *Type) *Type {
	if !p.accept("[") {
		return elem
	}
	defer p.nest()()
	t := &Type{Pos: elem.Pos, IsConst: elem.IsConst}
	if !p.sees("]") {
		t.Length = p.expression()
	}
	p.expect("]")
	t.Elem = p.brackets(elem)
	return t
}

// declarator parses the name of a variable with what is around it. A parameter may lack the name.
func (p *parser) declarator(base *Type) *Variable {
	defer p.nest()()
	v := &Variable{Type: p.pointers(base)}
	v.Pos = p.at()
	switch {
	case base.Name == "auto" && p.accept("["):
		p.separated("]", func() { v.Parts = append(v.Parts, p.name()) })
	case !p.isJava && p.sees("(") && (p.peek(1).Text == "*" || p.peek(1).Text == "&") && p.afterBrackets().Text == "[":
		p.take()
		isPointer := p.take().Text == "*"
		if !p.sees(")") {
			v.Name = p.name()
		}
		p.expect(")")
		if v.Type = p.brackets(v.Type); isPointer {
			v.Type = &Type{Pos: v.Pos, Elem: v.Type, IsPointer: true}
		}
		v.Type.IsRef = !isPointer
	default:
		if p.peek(0).Kind == scan.Name {
			v.Name = p.name()
		}
		v.Type = p.brackets(v.Type)
	}
	return v
}

// parameters parses a list after its opening bracket.
func (p *parser) parameters() (all []*Variable) {
	if !p.isJava && p.sees("void") && p.peek(1).Text == ")" {
		p.take()
	}
	p.separated(")", func() {
		base := p.baseType()
		if base == nil {
			p.unexpected("")
		}
		base.IsList = p.accept("...")
		v := p.declarator(base)
		if !p.isJava && p.accept("=") {
			v.Value = p.assignment()
		}
		all = append(all, v)
	})
	return all
}
