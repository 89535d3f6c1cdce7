package check

import (
	"slices"
	"strconv"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// A function is one that the file declares.
type function struct {
	declaration *syntax.Function
	scope       *scope
	owner       *class

	parameters []*tree.Type
	result     *tree.Type     // nil until its signature has been resolved
	made       *tree.Function // nil until it is called
}

func (f *function) isMethod() bool { return f.owner != nil && !f.declaration.IsStatic }

// A frame is the state of checking one function's body.
type frame struct {
	scope     *scope
	owner     *class
	self      *tree.Variable
	result    *tree.Type // nil for a lambda, until it returns something
	targets   []target
	places    map[tree.Expr]*variable
	inLibrary bool // a signature of the library is being resolved

	// These are for a lambda.
	outer  *frame
	source *syntax.Lambda
	copies []*tree.Variable
}

func (c *checker) signature(f *function) {
	if f.result != nil {
		return
	}
	c.outside(f.scope, func() {
		for _, p := range f.declaration.Parameters {
			f.parameters = append(f.parameters, c.parameterType(p.Type))
		}
		switch written := f.declaration.Result; {
		case written == nil:
			f.result = f.owner.self
		case written.IsRef && !c.isCopied(c.resolve(written)):
			written.Refuse(written.Name + "& " + f.declaration.Name)
		default:
			f.result = passedAs(c.resolve(written), written)
		}
	})
}

// parameterType turns a C array into a pointer, whose first length does not count.
func (c *checker) parameterType(written *syntax.Type) *tree.Type {
	switch {
	case written.IsList:
		written.Refuse("...")
	case !c.isJava && written.Elem != nil && !written.IsRef:
		return pointerTo(c.resolve(written.Elem))
	}
	t := c.resolve(written)
	if t.Kind == tree.Array && !c.isJava && !written.IsRef {
		return pointerTo(t.Elem)
	}
	return passedAs(t, written)
}

// reach marks a function as called, so that its body gets checked. A prototype stands for its definition.
func (c *checker) reach(f *function) *tree.Function {
	c.signature(f)
	for _, other := range f.scope.functions[f.declaration.Name] {
		if other == f || other.declaration.Body == nil || len(other.declaration.Parameters) != len(f.parameters) {
			continue
		}
		if c.signature(other); tree.Names(other.parameters) != tree.Names(f.parameters) {
			continue
		}
		if f.declaration.Body == nil {
			return c.reach(other)
		}
		syntax.Pos{Line: max(f.declaration.Line, other.declaration.Line)}.Fail(protocol.Redeclared, f.declaration.Name)
	}
	if f.declaration.Body == nil {
		f.scope.checkRefused(f.declaration.Name)
		f.declaration.Fail(protocol.Expected, "{", ";")
	}
	if f.made == nil {
		f.made = &tree.Function{Name: f.declaration.Name}
		c.pending, c.program.Functions = append(c.pending, f), append(c.program.Functions, f.made)
		if f.owner != nil {
			c.complete(f.owner)
		}
	}
	return f.made
}

func (c *checker) body(f *function) {
	c.frame = &frame{scope: f.scope, owner: f.owner, result: f.result}
	if f.isMethod() {
		c.self = &tree.Variable{Type: f.owner.self}
		f.made.Self, f.made.Parameters = c.self, []*tree.Variable{c.self}
	}
	c.enter()
	c.declareParameters(f.made, f.declaration, f.parameters)
	if f.declaration.Result != nil {
		c.statementsOf(f.made, f.declaration)
		return
	}
	c.result = voidType
	f.made.Body = c.fieldValues(f)
	c.statementsOf(f.made, f.declaration)
	f.made.IsConstructor = true
}

func (c *checker) declareParameters(made *tree.Function, declaration *syntax.Function, types []*tree.Type) {
	for i, p := range declaration.Parameters {
		v := c.declare(p, plain(types[i]), p.Type != nil && p.Type.IsConst && types[i].Kind != tree.Pointer)
		if v.IsAlias = types[i].IsRef && !c.isCopied(types[i]); v.IsAlias {
			v.Type = pointerTo(v.Type)
		}
		v.isReference, v.hasValue = types[i].IsRef, true
		made.Parameters = append(made.Parameters, v.Variable)
	}
}

// statementsOf checks a body. A missing return is a compile error in Java, and a fault at run time in C++.
func (c *checker) statementsOf(made *tree.Function, declaration *syntax.Function) {
	block := declaration.Body()
	made.Body = append(made.Body, c.statements(block.List)...)
	if c.result == nil {
		c.result = voidType
	}
	switch needsResult := c.result.Kind != tree.Void; {
	case c.isJava && followFlow(made.Body) && needsResult:
		block.End.Fail(protocol.MissingReturn, made.Name)
	case !c.isJava && needsResult:
		made.Body = append(made.Body,
			&tree.Do{Line: tree.Line(block.End.Line), X: builtin(voidType, "noResult", constant(textType, made.Name))})
	}
}

// lambda checks a lambda. Types that it leaves out are inferred from the wanted type.
func (c *checker) lambda(x *syntax.Lambda, want *tree.Type) tree.Expr {
	t := &tree.Type{Kind: tree.Func, Name: "function", Args: []*tree.Type{nil}}
	isWanted := want != nil && want.Kind == tree.Func && len(want.Args) == len(x.Parameters)+1
	for i, p := range x.Parameters {
		switch {
		case p.Type != nil && !isInferred(p.Type):
			t.Args = append(t.Args, c.parameterType(p.Type))
		case !isWanted:
			x.Refuse("(" + p.Name + ") -> …")
		case p.Type != nil:
			t.Args = append(t.Args, passedAs(plain(want.Args[i+1]), p.Type))
		default:
			t.Args = append(t.Args, want.Args[i+1])
		}
	}
	inner := &frame{scope: c.scope, owner: c.owner, self: c.self, outer: c.frame, source: x}
	if x.Result != nil {
		inner.result = c.resolve(x.Result)
	} else if isWanted && !isUnbound(want.Args[0]) {
		inner.result = want.Args[0]
	}
	made := &tree.Function{}
	c.frame = inner
	c.enter()
	c.declareParameters(made, x.Function, t.Args[1:])
	c.statementsOf(made, x.Function)
	c.frame, t.Args[0] = inner.outer, inner.result
	return c.adapted(x.Pos, &tree.Lambda{Typed: typed(t), Function: made, Copies: inner.copies,
		CopiesDeeply: !c.isJava}, want)
}

// adapted wraps a function so that it takes its arguments in the way of a wanted type.
func (c *checker) adapted(at syntax.Pos, f tree.Expr, want *tree.Type) tree.Expr {
	own := f.Type().Args
	if c.isJava || want == nil || want.Kind != tree.Func || len(want.Args) != len(own) {
		return f
	}
	t := &tree.Type{Kind: tree.Func, Name: "function", Args: slices.Clone(want.Args)}
	if isUnbound(t.Args[0]) {
		t.Args[0] = own[0]
	}
	held, wrapper := &tree.Variable{Type: f.Type()}, &tree.Function{}
	call := &tree.Call{Typed: typed(own[0]), Callee: use(held)}
	for i, given := range t.Args[1:] {
		v := &tree.Variable{Type: plain(given)}
		var arg tree.Expr = use(v)
		if given.IsRef && !c.isCopied(given) {
			v.Type = pointerTo(v.Type)
			arg = c.pointee(at, use(v))
		}
		wrapper.Parameters, call.Args = append(wrapper.Parameters, v),
			append(call.Args, c.pass(argument{Expr: arg, at: at}, own[i+1]))
	}
	wrapper.Body = []tree.Stmt{&tree.Return{Result: c.explicit(at, call, t.Args[0])}}
	return apply([]*tree.Variable{held}, &tree.Lambda{Typed: typed(t), Function: wrapper}, f)
}

// functionValue checks the name of a C++ function that is not called, such as one that sort is given.
func (c *checker) functionValue(x *syntax.Name, want *tree.Type) tree.Expr {
	candidates := c.functionsNamed(x)
	f := candidates[0]
	if want == nil || want.Kind != tree.Func || f.isMethod() {
		x.Fail(protocol.Expected, "(", "")
	}
	c.signature(f)
	t := &tree.Type{Kind: tree.Func, Name: "function", Args: append([]*tree.Type{f.result}, f.parameters...)}
	forward, call := &tree.Function{}, &tree.Call{Typed: typed(f.result), Function: c.reach(f)}
	for _, p := range f.parameters {
		v := &tree.Variable{Type: p}
		forward.Parameters, call.Args = append(forward.Parameters, v), append(call.Args, use(v))
	}
	forward.Body = []tree.Stmt{&tree.Return{Result: call}}
	return c.adapted(x.Pos, &tree.Lambda{Typed: typed(t), Function: forward}, want)
}

// asLambda writes Java's X::m as (a, b) -> X.m(a, b), or as (a, b) -> a.m(b) if m is no static method of X.
func (c *checker) asLambda(x *syntax.MethodRef, want *tree.Type) *syntax.Lambda {
	if want == nil || want.Kind != tree.Func {
		x.Refuse("::" + x.Name)
	}
	f := &syntax.Function{Pos: x.Pos}
	var args []syntax.Expr
	for i := range want.Args[1:] {
		name := "#" + strconv.Itoa(i)
		f.Parameters, args = append(f.Parameters, &syntax.Variable{Pos: x.Pos, Name: name}),
			append(args, &syntax.Name{Pos: x.Pos, Text: name})
	}
	var result syntax.Expr
	switch owner := x.X; {
	case len(args) == 0 || x.Name == "new" && x.Type == nil:
		x.Refuse("::" + x.Name)
	case x.Name == "new":
		sized := *x.Type
		sized.Length = args[0]
		result = &syntax.NewArray{Pos: x.Pos, Type: &sized}
	case owner == nil || c.qualifier(owner) != "" && !c.hasStatic(c.qualifier(owner), x.Name):
		result = &syntax.Call{Pos: x.Pos, Callee: &syntax.Member{Pos: x.Pos, X: args[0], Name: x.Name}, Args: args[1:]}
	default:
		result = &syntax.Call{Pos: x.Pos, Callee: &syntax.Member{Pos: x.Pos, X: owner, Name: x.Name}, Args: args}
	}
	f.Body = func() *syntax.Block {
		return &syntax.Block{Pos: x.Pos,
			List: []syntax.Stmt{&syntax.Jump{Pos: x.Pos, Keyword: "->", Result: result}}, End: x.Pos}
	}
	return &syntax.Lambda{Function: f, ByValue: true}
}

func (c *checker) hasStatic(owner, name string) bool {
	if k := c.lookUpClass(owner); k != nil {
		return slices.ContainsFunc(k.members.functions[name], func(f *function) bool { return !f.isMethod() })
	}
	return len(c.table().rows(owner, name)) > 0
}

// capture notes the use of a local variable in the lambdas that lie between it and its function.
func (c *checker) capture(at syntax.Pos, v *variable) {
	for f := c.frame; f != v.scope.frame && f.source != nil; f = f.outer {
		if v.isCaptured = true; v.isChanged && c.isJava {
			at.Fail(protocol.Captured, v.Name)
		}
		if f.source.ByValue != slices.Contains(f.source.Opposite, v.Name) && !slices.Contains(f.copies, v.Variable) {
			if v.IsAlias {
				at.Refuse("[=] " + v.Name)
			}
			f.copies = append(f.copies, v.Variable)
		}
	}
}
