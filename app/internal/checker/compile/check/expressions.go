package check

import (
	"math"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// expr checks an expression. A list in braces, a lambda and new ArrayList<>() take their type from the wanted one, which may be nil.
func (c *checker) expr(x syntax.Expr, want *tree.Type) tree.Expr {
	c.spend(x.At())
	switch x := x.(type) {
	case *syntax.Literal:
		return c.literal(x)
	case *syntax.Name:
		return c.name(x, want)
	case *syntax.Unary:
		return c.unary(x)
	case *syntax.Binary:
		return c.binary(x)
	case *syntax.Conditional:
		return c.conditional(x, want)
	case *syntax.Call:
		return c.call(x, want)
	case *syntax.Index:
		return c.element(x)
	case *syntax.Member:
		return c.field(x)
	case *syntax.Cast:
		return c.explicit(x.Pos, c.expr(x.X, nil), c.resolve(x.Type))
	case *syntax.Construction:
		return c.construction(x, want)
	case *syntax.NewArray:
		return c.newArray(x)
	case *syntax.List:
		return c.list(x, want)
	case *syntax.Lambda:
		return c.lambda(x, want)
	case *syntax.MethodRef:
		return c.lambda(c.asLambda(x, want), want)
	default:
		return c.sizeof(x.(*syntax.Sizeof))
	}
}

var constants = map[string]tree.Expr{
	"Integer.MAX_VALUE": constant(intType, int64(math.MaxInt32)), "Integer.MIN_VALUE": constant(intType, int64(math.MinInt32)),
	"Long.MAX_VALUE": constant(longType, int64(math.MaxInt64)), "Math.PI": constant(doubleType, math.Pi),
	"System.out": constant(library("PrintStream"), nil), "System.err": constant(library("PrintStream"), nil),

	"std.INT_MAX": constant(intType, int64(math.MaxInt32)), "std.INT_MIN": constant(intType, int64(math.MinInt32)),
	"std.UINT64_MAX": constant(sizeType, uint64(math.MaxUint64)), "std.LLONG_MAX": constant(longType, int64(math.MaxInt64)),
	"std.cin":  constant(library("istream"), nil),
	"std.cout": constant(library("ostream"), nil), "std.cerr": constant(library("ostream"), nil), "std.endl": constant(textType, "\n"),
	"std.nullptr": constant(nullType, nil), "std.NULL": constant(nullType, nil), "std.M_PI": constant(doubleType, math.Pi),
}

func (c *checker) name(x *syntax.Name, want *tree.Type) tree.Expr {
	switch v := c.lookUp(x.Text, x.Pos); {
	case x.Text == "true" || x.Text == "false":
		return constant(c.boolType(), x.Text == "true")
	case x.Text == "null" && c.isJava:
		return constant(nullType, nil)
	case x.Text == "this" && c.isJava:
		return c.object(x.Pos, c.owner, x.Text)
	case x.Text == "this":
		return c.address(x.Pos, c.object(x.Pos, c.owner, x.Text))
	case v != nil && !x.IsStd:
		return c.read(x.Pos, v)
	case !c.isJava && constants["std."+x.Text] != nil:
		return constants["std."+x.Text]
	case !c.isJava && len(c.functionsNamed(x)) > 0:
		return c.functionValue(x, want)
	case x.IsStd:
		x.Refuse("std::" + x.Text)
	}
	c.unknown(x.Text, x.Pos)
	return nil
}

// read returns the place that a variable names.
func (c *checker) read(at syntax.Pos, v *variable) tree.Expr {
	switch {
	case v.isGlobal:
		if v.scope.class != nil {
			c.complete(v.scope.class)
		}
		c.global(v)
	case v.scope.class != nil:
		return c.fieldOf(c.object(at, v.scope.class, v.declaration.Name), v)
	case v.isBeingDeclared && c.isJava:
		at.Fail(protocol.Unassigned, v.Name)
	case v.isBeingDeclared && v.scope.frame == c.frame:
		at.Refuse(v.Name + " = " + v.Name)
	default:
		c.capture(at, v)
	}
	var place tree.Expr = use(v.Variable)
	if v.IsAlias {
		place = &tree.Element{Typed: typed(v.Type.Elem), X: place, I: integer(0), Line: at.Line}
	}
	return c.noted(place, v)
}

// noted records which variable an lvalue names, so that an assignment to it can be checked.
func (c *checker) noted(place tree.Expr, v *variable) tree.Expr {
	if c.places == nil {
		c.places = map[tree.Expr]*variable{}
	}
	c.places[place] = v
	return place
}

func (c *checker) fieldOf(object tree.Expr, v *variable) tree.Expr {
	c.complete(v.scope.class)
	return c.noted(&tree.Field{Typed: typed(v.Type), X: object, Name: v.Name}, v)
}

// object returns this, or the object of an outer class that this belongs to.
func (c *checker) object(at syntax.Pos, wanted *class, member string) tree.Expr {
	if c.self == nil {
		at.Fail(protocol.NotStatic, member)
	}
	var object tree.Expr = use(c.self)
	for k := c.owner; k != wanted; k = k.outer {
		if k.outer == nil {
			at.Fail(protocol.NotStatic, member)
		}
		object = &tree.Field{Typed: typed(k.outer.self), X: object}
	}
	return object
}

// isReadOnly reports whether a place is const or final, or in C++ a part of one that is const.
func (c *checker) isReadOnly(place tree.Expr) bool {
	if v := c.places[place]; v != nil && v.isConst {
		return true
	}
	switch place := place.(type) {
	case *tree.Element:
		return !c.isJava && place.X.Type().Kind != tree.Pointer && c.isReadOnly(place.X)
	case *tree.Field:
		return !c.isJava && c.isReadOnly(place.X)
	default:
		return false
	}
}

// qualifier returns the name of the class that an expression names, without its package, or "" if it is a value.
func (c *checker) qualifier(x syntax.Expr) string {
	switch x := x.(type) {
	case *syntax.Name:
		_, isLibrary := c.table().members[x.Text]
		isOfJava := c.isJava && (isLibrary || x.Text == "java")
		isOfCPP := !c.isJava && isLibrary && strings.HasPrefix(x.Text, "ios")
		if c.lookUp(x.Text, x.Pos) == nil && (c.lookUpClass(x.Text) != nil || isOfJava || isOfCPP) {
			return x.Text
		}
	case *syntax.Member:
		outer := c.qualifier(x.X)
		isPackage := slices.Contains([]string{"java", "util", "lang", "stream"}, outer)
		if isPackage || outer != "" && c.lookUpClass(x.Name) != nil {
			return x.Name
		}
	}
	return ""
}

func (c *checker) field(x *syntax.Member) tree.Expr {
	if owner := c.qualifier(x.X); owner != "" {
		k := c.lookUpClass(owner)
		switch {
		case k == nil && constants[owner+"."+x.Name] != nil:
			return constants[owner+"."+x.Name]
		case k == nil:
			x.Refuse(owner + "." + x.Name)
		case x.Name == "this":
			return c.object(x.Pos, k, x.Name)
		}
		return c.read(x.Pos, c.memberVariable(k, x))
	}
	object := c.expr(x.X, nil)
	switch t := object.Type(); {
	case t.Kind == tree.Object:
		v := c.memberVariable(c.classOf(t), x)
		if v.isGlobal {
			return c.read(x.Pos, v)
		}
		return c.fieldOf(object, v)
	case t.Kind == tree.Array && c.isJava && x.Name == "length":
		return builtin(intType, "length", object)
	case t.IsLibrary("pair") && (x.Name == "first" || x.Name == "second"):
		return pairField(object, map[string]int{"second": 1}[x.Name])
	}
	x.Fail(protocol.UnknownName, x.Name)
	return nil
}

func pairField(pair tree.Expr, i int) tree.Expr {
	return &tree.Field{Typed: typed(pair.Type().Args[i]), X: pair, Name: "01"[i : i+1]}
}

func (c *checker) memberVariable(k *class, x *syntax.Member) *variable {
	if k.members.variables[x.Name] == nil {
		k.members.checkRefused(x.Name)
		x.Fail(protocol.UnknownName, x.Name)
	}
	return k.members.variables[x.Name]
}

func (c *checker) element(x *syntax.Index) tree.Expr {
	container := c.expr(x.X, nil)
	t := container.Type()
	switch {
	case t.IsLibrary("map", "unordered_map"):
		return c.pointee(x.Pos, builtin(pointerTo(t.Args[1]), "entry", container, c.value(x.I, t.Args[0]),
			c.zero(x.Pos, t.Args[1], "")))
	case t.Kind == tree.Pointer || t.Kind == tree.Array:
		return &tree.Element{Typed: typed(t.Elem), X: container, I: c.index(x.I), Line: x.Line, Text: x.Text}
	case t.IsLibrary("vector", "string", "array", "deque"):
		return &tree.Element{Typed: typed(c.elementOf(t)), X: container, I: c.index(x.I), Line: x.Line, Text: x.Text}
	case !c.isJava && t.Is(textType):
		x.Refuse(`"…"[i]`)
	}
	x.Fail(protocol.WrongOperands, "[]", t.String())
	return nil
}

func (c *checker) pointee(at syntax.Pos, pointer tree.Expr) tree.Expr {
	if pointer = decayed(pointer); pointer.Type().Kind != tree.Pointer {
		at.Fail(protocol.WrongOperands, "*", pointer.Type().String())
	}
	return &tree.Element{Typed: typed(pointer.Type().Elem), X: pointer, I: integer(0), Line: at.Line}
}

// address returns a pointer to a place. A container keeps its identity, so a pointer to it needs no box.
func (c *checker) address(at syntax.Pos, place tree.Expr) tree.Expr {
	t := pointerTo(plain(place.Type()))
	switch place := place.(type) {
	case *tree.Element, *tree.Field:
		return &tree.Address{Typed: typed(t), Place: place}
	case *tree.Use:
		if !c.isCopied(place.T) {
			place.Variable.IsBoxed = true
			return &tree.Address{Typed: typed(t), Place: place}
		}
	}
	if !c.isCopied(place.Type()) {
		at.Refuse("&(…)")
	}
	return builtin(t, "begin", &tree.List{Typed: typed(arrayOf(t.Elem)), Items: []tree.Expr{place}})
}

// explicit converts as a cast does.
func (c *checker) explicit(at syntax.Pos, x tree.Expr, to *tree.Type) tree.Expr {
	if unboxed(x).Type().IsNumber() && to.IsNumber() || to.Kind == tree.Void {
		return cast(unboxed(x), to)
	}
	if c.cost(x.Type(), to) >= impossible && !isArithmetic(to) {
		at.Refuse("(" + to.String() + ") " + x.Type().String())
	}
	return c.owned(c.convert(at, x, to))
}

func (c *checker) conditional(x *syntax.Conditional, want *tree.Type) tree.Expr {
	test, then, otherwise := c.test(x.Test), c.expr(x.Then, want), c.expr(x.Else, want)
	t, other := then.Type(), otherwise.Type()
	switch {
	case t.Is(other), c.isJava && fits(otherwise, t):
	case c.isJava && fits(then, other):
		t = other
	case c.isNumeric(unboxed(then).Type()) && c.isNumeric(unboxed(otherwise).Type()):
		t = common(unboxed(then).Type(), unboxed(otherwise).Type())
	case c.cost(t, other) < c.cost(other, t):
		t = other
	case c.cost(other, t) >= impossible:
		x.Refuse("? " + t.String() + " : " + other.String())
	}
	return operation(t, "?", test, c.convert(x.Pos, then, t), c.convert(x.Pos, otherwise, t))
}

// sizeof counts an array's bytes when the program runs, since its length may be a variable.
func (c *checker) sizeof(x *syntax.Sizeof) tree.Expr {
	var sample tree.Expr
	if x.Type != nil {
		sample = c.zero(x.Pos, c.resolve(x.Type), "")
	} else {
		sample = c.expr(x.X, nil)
	}
	size := constant(sizeType, int64(bytesOf(x.Pos, sample.Type())))
	if sample.Type().Kind != tree.Array {
		return size
	}
	return operation(sizeType, "*", builtin(sizeType, "leaves", sample), size)
}

// bytesOf returns the size of a number or a pointer, or of those that an array holds.
func bytesOf(at syntax.Pos, t *tree.Type) int {
	switch t.Kind {
	case tree.Array:
		return bytesOf(at, t.Elem)
	case tree.Bool:
		return 1
	case tree.Integer:
		return t.Bits / 8
	case tree.Double, tree.Pointer:
		return 8
	default:
		at.Refuse("sizeof(" + t.String() + ")")
		return 0
	}
}
