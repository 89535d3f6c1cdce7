package code

import (
	"strings"

	"example.com/lockkey/app/internal/scan"
)

// A Function is a def, a JavaScript function, a method or an arrow function.
type Function struct {
	Span
	Name       string // empty for a callback; a constructor has the name of its class
	NameAt     int    // the token that names it
	Header     Span   // its parameters
	Parameters []*Variable
	Returns    []Span // the expressions that it returns
}

// A Variable is a name within one scope.
type Variable struct {
	Name       string
	At         int // the token that first binds it
	Scope      Span
	Values     []Span // what it is assigned, or is passed as a parameter
	Collection Span   // what it iterates over, if it is the variable of a for-in or for-of loop
	Counts     bool   // it is the counter of a JavaScript for loop
}

// Lookup returns the variable that token i names, or nil.
func (f *File) Lookup(i int) *Variable {
	if f.At(i).Kind != scan.Name || f.Is(i-1, ".", "?.") {
		return nil
	}
	return f.resolve(f.At(i).Text, i)
}

func (f *File) resolve(name string, at int) *Variable {
	var innermost *Variable
	for _, v := range f.byName[name] {
		if v.Scope.Has(at) && (innermost == nil || v.Scope.Len() < innermost.Scope.Len()) {
			innermost = v
		}
	}
	return innermost
}

// Visible returns the variables that can be read at token i.
func (f *File) Visible(i int) []*Variable {
	var visible []*Variable
	function := f.FunctionAt(i)
	for _, v := range f.Variables {
		if !v.Scope.Has(i) || f.resolve(v.Name, i) != v {
			continue
		}
		boundElsewhere := function != nil && !function.Has(v.At)
		inComprehension := v.Collection.Len() > 0
		if v.At < i || boundElsewhere || inComprehension {
			visible = append(visible, v)
		}
	}
	return visible
}

// FunctionAt returns the innermost named function around token i, or nil.
func (f *File) FunctionAt(i int) *Function {
	var innermost *Function
	for _, function := range f.Functions {
		if function.Name != "" && function.Has(i) {
			innermost = function
		}
	}
	return innermost
}

// Named returns the function that token i names, or nil. Of two with one name, the later counts.
func (f *File) Named(i int) *Function {
	if f.At(i).Kind != scan.Name {
		return nil
	}
	name := f.At(i).Text
	return f.Function(name[strings.IndexByte(name, '.')+1:])
}

// Function returns the last function with that name, or nil.
func (f *File) Function(name string) *Function {
	for i := len(f.Functions) - 1; i >= 0 && name != ""; i-- {
		if f.Functions[i].Name == name {
			return f.Functions[i]
		}
	}
	return nil
}

func (f *File) findFunctions() {
	for _, s := range f.Statements {
		isMethod := s.Body != nil && s.Keyword == "" && !f.dialect.isTyped
		if isMethod || s.Keyword == "def" || s.Keyword == "function" {
			open := f.Find(s.Head, "(")
			function := f.addFunction(s.Span, open-1, f.Inside(open))
			if f.Is(open-1, "__init__", "constructor") && s.Parent() != nil {
				function.Name = f.At(s.Parent().From + 1).Text
			}
			continue
		}
		for _, i := range s.Own() {
			f.findFunctionExpression(s, i)
		}
		if function := f.FunctionAt(s.From); s.Keyword == "return" && function != nil {
			function.Returns = append(function.Returns, Span{s.From + 1, s.Head.To})
		}
	}
}

// findFunctionExpression adds the JavaScript function whose arrow or keyword is token i of s.
func (f *File) findFunctionExpression(s *Statement, i int) {
	switch {
	case f.Reads(i, "function", "("):
		f.addFunction(Span{i, f.Next(f.Next(i + 1))}, f.assignedName(i), f.Inside(i+1))
	case f.Is(i, "=>") && i > s.From:
		from, body := f.At(i-1).Partner, Span{i + 1, s.Head.To}
		if open := f.At(i).Enclosing; open >= s.From {
			body.To = f.At(open).Partner
		}
		body.To = f.Find(body, ",")
		parameters := One(from)
		if f.Is(from, "(") {
			parameters = f.Inside(from)
		}
		function := f.addFunction(Span{from, body.To}, f.assignedName(from), parameters)
		if !f.Is(body.From, "{") {
			function.Returns = []Span{body}
		}
	}
}

// assignedName returns the token of the name that the expression at i is assigned to, or -1.
func (f *File) assignedName(i int) int {
	if f.Is(i-1, "=") {
		return i - 2
	}
	return -1
}

func (f *File) addFunction(span Span, nameAt int, header Span) *Function {
	function := &Function{Span: span, Name: f.At(nameAt).Text, NameAt: nameAt, Header: header}
	parameters := f.Split(header, ",")
	if f.dialect.isTyped {
		parameters = nil
		for _, name := range f.typedParameters(header) {
			parameters = append(parameters, One(name))
		}
	}
	for _, parameter := range parameters {
		if f.Is(parameter.From, "[", "{") {
			f.declareAll(parameter, span)
		} else if f.At(parameter.From).Kind == scan.Name && !f.Is(parameter.From, "self") {
			function.Parameters = append(function.Parameters, f.declare(parameter.From, span))
		}
	}
	f.Functions = append(f.Functions, function)
	return function
}

func (f *File) declare(at int, scope Span) *Variable {
	name := f.At(at).Text
	for _, v := range f.byName[name] {
		if v.Scope == scope {
			return v
		}
	}
	v := &Variable{Name: name, At: at, Scope: scope}
	f.Variables, f.byName[name] = append(f.Variables, v), append(f.byName[name], v)
	return v
}

func (f *File) declareAll(names, scope Span) []*Variable {
	var declared []*Variable
	for i := names.From; i < names.To; i++ {
		if f.At(i).Kind == scan.Name {
			declared = append(declared, f.declare(i, scope))
		}
	}
	return declared
}

func (f *File) findVariables() {
	for _, s := range f.Statements {
		if s.Keyword == "global" {
			f.declareAll(s.Head, Span{0, len(f.Tokens)})
		}
		if f.dialect.isTyped && s.Keyword == "let" {
			f.bindDeclaration(s)
		}
		for _, a := range f.Assignments(s) {
			f.bindAssignment(s, a)
		}
		for _, i := range s.Own() {
			if f.Is(i, "for") {
				f.bindLoop(s, i)
			}
		}
	}
	for i := range f.Tokens {
		if function := f.Named(i); function != nil && !f.Is(i-1, "def", "function") && function.NameAt != i {
			for n, argument := range f.Arguments(i) {
				if n < len(function.Parameters) {
					function.Parameters[n].Values = append(function.Parameters[n].Values, argument)
				}
			}
		}
	}
}

func (f *File) bindAssignment(s *Statement, a Assignment) {
	for _, target := range f.items(a.Target) {
		if target.Len() != 1 || f.At(target.From).Kind != scan.Name || f.Named(target.From) != nil && !f.dialect.isTyped {
			continue
		}
		v := f.declare(target.From, f.scopeOf(s, target.From))
		if s.Keyword == "for" {
			v.Counts = true
		} else if target == a.Target {
			v.Values = append(v.Values, a.Value)
		}
	}
}

// scopeOf returns the scope of the name at token i, to which s assigns. A loop's counter is treated as
// local to its loop even where the language disagrees, since people use it that way.
func (f *File) scopeOf(s *Statement, i int) Span {
	function, known := f.FunctionAt(i), f.Lookup(i)
	whole := Span{0, len(f.Tokens)}
	switch {
	case s.Keyword == "for":
		return s.Span
	case s.Parent() == nil, strings.Contains(f.At(i).Text, "."):
		return whole
	case s.Keyword == "let", s.Keyword == "const":
		return s.Parent().Span
	case known != nil && (function == nil || function.Has(known.At) || f.dialect.assignsOutwards && s.Keyword != "var"):
		return known.Scope
	case function != nil:
		return function.Span
	}
	return s.Parent().Span
}

// bindLoop declares the variables of the for-in loop, for-of loop or comprehension at token i of s.
func (f *File) bindLoop(s *Statement, i int) {
	head, scope := f.Condition(s), s.Span
	if open := f.At(i).Enclosing; i != s.From && open >= 0 {
		scope = f.Inside(open)
		head = Span{i + 1, f.Find(Span{i + 1, scope.To}, "for", "if")}
	}
	in := f.Find(head, "in", "of")
	if name := f.declaredAt(head); f.dialect.isTyped && f.Is(name+1, ":") {
		head.From, in = name, name+1
	}
	if in == head.To {
		return
	}
	for _, v := range f.declareAll(Span{head.From, in}, scope) {
		v.Collection = Span{in + 1, head.To}
	}
}
