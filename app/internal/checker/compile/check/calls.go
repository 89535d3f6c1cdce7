package check

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// An argument is a call's operand. A lambda or a list in braces stays unchecked until its parameter's type is known.
type argument struct {
	tree.Expr
	open syntax.Expr
	at   syntax.Pos
}

func (c *checker) arguments(written []syntax.Expr) (all []argument) {
	for _, x := range written {
		if c.isOpenArgument(x) {
			all = append(all, argument{open: x, at: x.At()})
		} else {
			all = append(all, argument{Expr: c.expr(x, nil), at: x.At()})
		}
	}
	return all
}

func (c *checker) isOpenArgument(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.List:
		return x.Type == nil
	case *syntax.Lambda, *syntax.MethodRef:
		return true
	case *syntax.Construction:
		return c.isJava && isOpen(c.resolve(x.Type), c.table())
	case *syntax.Name:
		return !c.isJava && c.lookUp(x.Text, x.Pos) == nil && len(c.functionsNamed(x)) > 0
	default:
		return false
	}
}

func argumentTypes(args []argument) string {
	names := make([]string, len(args))
	for i, arg := range args {
		if names[i] = "…"; arg.Expr != nil {
			names[i] = arg.Type().String()
		}
	}
	return strings.Join(names, ", ")
}

// fitness returns the cost of converting an argument to a parameter's type, for overload resolution.
func (c *checker) fitness(arg argument, parameter *tree.Type) int {
	switch open := arg.open.(type) {
	case nil:
		if parameter.IsRef && !parameter.IsConst && (!arg.Type().Is(parameter) || !isPlace(arg.Expr)) {
			return impossible
		}
		return c.cost(arg.Type(), parameter)
	case *syntax.List, *syntax.Construction:
		if parameter.Kind == tree.Library || parameter.Kind == tree.Object {
			return standard
		}
	case *syntax.Lambda:
		if parameter.Kind == tree.Func && len(parameter.Args) == len(open.Parameters)+1 {
			return exact
		}
	default:
		if parameter.Kind == tree.Func {
			return exact
		}
	}
	return impossible
}

// pass converts an argument to its parameter's type, and copies it or binds a reference as that demands.
func (c *checker) pass(arg argument, parameter *tree.Type) tree.Expr {
	x := arg.Expr
	if x == nil {
		x = c.expr(arg.open, plain(parameter))
	} else if x.Type().Kind == tree.Func {
		x = c.adapted(arg.at, x, parameter)
	}
	if parameter.IsRef {
		held, _ := c.bind(arg.at, x, parameter)
		return held
	}
	return c.owned(c.convert(arg.at, x, parameter))
}

// functionsNamed returns the overloads of a name in the innermost scope that has any.
func (c *checker) functionsNamed(x *syntax.Name) []*function {
	for s := c.scope; s != nil && !x.IsStd; s = s.outer {
		visible := slices.DeleteFunc(slices.Clone(s.functions[x.Text]), func(f *function) bool {
			return !c.isVisible(s, f.declaration.Pos, x.Pos) || f.declaration.Result == nil
		})
		if len(visible) > 0 {
			return visible
		}
	}
	return nil
}

// best returns the overload that is nearest to the arguments, or nil.
func (c *checker) best(candidates []*function, args []argument) (best *function) {
	least := impossible
	for _, f := range candidates {
		parameters := f.declaration.Parameters
		if len(args) > len(parameters) || len(args) < len(parameters) && parameters[len(args)].Value == nil {
			continue
		}
		c.signature(f)
		cost := 0
		for i, arg := range args {
			cost += c.fitness(arg, f.parameters[i])
		}
		if cost < least {
			best, least = f, cost
		}
	}
	return best
}

// callOneOf calls the best of some overloads. It asks for the object only if that one is a method.
func (c *checker) callOneOf(at syntax.Pos, name string, candidates []*function, object func(*function) tree.Expr, args []argument) tree.Expr {
	f := c.best(candidates, args)
	if f == nil {
		c.scope.checkRefused(name)
		at.Fail(protocol.WrongCall, name, argumentTypes(args))
	}
	call := &tree.Call{Typed: typed(plain(f.result)), Function: c.reach(f)}
	if f.isMethod() {
		call.Args = []tree.Expr{object(f)}
	}
	for i, parameter := range f.parameters {
		if i == len(args) {
			c.outside(f.scope, func() { args = append(args, c.arguments([]syntax.Expr{f.declaration.Parameters[i].Value})...) })
		}
		call.Args = append(call.Args, c.pass(args[i], parameter))
	}
	if f.result.IsRef {
		return &tree.Alias{Expr: call}
	}
	return call
}

func (c *checker) call(x *syntax.Call, want *tree.Type) tree.Expr {
	switch callee := x.Callee.(type) {
	case *syntax.Member:
		return c.callMember(x, callee, want)
	case *syntax.Name:
		if c.isJava || callee.IsStd || c.lookUp(callee.Text, callee.Pos) == nil {
			return c.callNamed(x, callee, want)
		}
	}
	callee, args := c.expr(x.Callee, nil), c.arguments(x.Args)
	t := callee.Type()
	if t.Kind != tree.Func || len(t.Args) != len(args)+1 {
		x.Fail(protocol.WrongCall, t.String(), argumentTypes(args))
	}
	call := &tree.Call{Typed: typed(t.Args[0]), Callee: callee}
	for i, arg := range args {
		call.Args = append(call.Args, c.pass(arg, t.Args[i+1]))
	}
	return call
}

// callNamed prefers the file's own function, since people name theirs rotate and copy.
func (c *checker) callNamed(x *syntax.Call, callee *syntax.Name, want *tree.Type) tree.Expr {
	name, args := callee.Text, c.arguments(x.Args)
	own := c.functionsNamed(callee)
	isStandard := !c.isJava && (intrinsics[name] != nil || len(c.table().rows("std", name)) > 0)
	switch {
	case own != nil && (!isStandard || c.best(own, args) != nil):
		return c.callOneOf(x.Pos, name, own, func(f *function) tree.Expr { return c.object(x.Pos, f.owner, name) }, args)
	case isStandard && intrinsics[name] != nil:
		return intrinsics[name](c, x.Pos, args)
	case isStandard:
		return c.callLibrary(x.Pos, nil, "std", name, nil, args, want)
	case c.isJava && name == "super" && len(args) == 0:
		return constant(voidType, nil) // No class extends another.
	case callee.IsStd, name == "this":
		x.Refuse(name + "(…)")
	case c.importsStatics:
		x.Refuse("import static")
	}
	c.unknown(name, x.Pos)
	return nil
}

func (c *checker) callMember(x *syntax.Call, callee *syntax.Member, want *tree.Type) tree.Expr {
	var object tree.Expr
	var k *class
	name := callee.Name
	if owner := c.qualifier(callee.X); owner == "" {
		object = c.expr(callee.X, nil)
	} else if k = c.lookUpClass(owner); k == nil {
		return c.callLibrary(callee.Pos, nil, owner, name, nil, c.arguments(x.Args), want)
	}
	if object != nil && object.Type().Kind != tree.Object {
		return c.callBuiltInMethod(callee.Pos, object, name, x.Args, want)
	} else if object != nil {
		k = c.classOf(object.Type())
	}
	switch field := k.members.variables[name]; {
	case k.members.functions[name] != nil:
	case k.IsRecord && field != nil && object != nil && len(x.Args) == 0:
		return &tree.Conversion{Typed: typed(field.Type), X: c.fieldOf(object, field)}
	case c.isJava && slices.Contains([]string{"equals", "hashCode", "toString", "getClass", "clone"}, name):
		callee.Refuse(k.Name + "." + name)
	default:
		k.members.checkRefused(name)
		callee.Fail(protocol.UnknownName, name)
	}
	return c.callOneOf(callee.Pos, name, k.members.functions[name], func(f *function) tree.Expr {
		if object == nil {
			return c.object(x.Pos, f.owner, name)
		}
		return object
	}, c.arguments(x.Args))
}

// callBuiltInMethod calls a method of an array or of a type of the library.
func (c *checker) callBuiltInMethod(at syntax.Pos, object tree.Expr, name string, written []syntax.Expr, want *tree.Type) tree.Expr {
	t := object.Type()
	plainName, emplaces := map[string]string{"emplace_back": "push_back", "emplace": "push"}[name],
		strings.HasPrefix(name, "emplace")
	switch {
	case c.isJava && t.Kind == tree.Array && name == "clone" && len(written) == 0:
		return builtin(t, "cloned", object)
	case c.isJava && t.Kind == tree.Array && name == "length":
		at.Fail(protocol.WrongCall, name)
	case t.Kind != tree.Library && t.Kind != tree.Boxed:
		at.Fail(protocol.UnknownName, name)
	case name == "at" && len(written) == 1 && t.IsLibrary("vector", "array", "string", "deque"):
		return &tree.Element{Typed: typed(c.elementOf(t)), X: object, I: c.index(written[0]), Line: at.Line}
	case emplaces && plainName != "" && len(t.Args) == 1:
		if t.IsLibrary("set", "unordered_set") {
			plainName = "insert"
		}
		return c.callLibrary(at, t, t.Name, plainName, object,
			[]argument{{Expr: c.construct(at, t.Args[0], written), at: at}}, want)
	}
	return c.callLibrary(at, t, t.Name, name, object, c.arguments(written), want)
}
