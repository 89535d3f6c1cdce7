package check

import (
	"slices"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// The costs of implicit conversions, by which an overload is chosen.
const (
	impossible = 1 << 20
	exact      = 0
	widening   = 1 // and one more for each step, so that int prefers long to double
	standard   = 6
	boxing     = 10
)

// cost ranks the implicit conversion from one type to another.
func (c *checker) cost(from, to *tree.Type) int {
	switch {
	case from.Is(to):
		return exact
	case to.IsLibrary("Text") && from.Kind != tree.Void:
		return boxing + standard
	case from.Kind == tree.Null && !to.IsNumber() && to.Kind != tree.Bool && !c.isCopied(to):
		return widening
	case c.isJava:
		return c.javaCost(from, to)
	case isArithmetic(from) && isArithmetic(to) && promoted(from).Is(to):
		return widening
	case isArithmetic(from) && isArithmetic(to), from.Kind == tree.Pointer && to.Kind == tree.Bool:
		return standard
	case from.Kind == tree.Array && to.Kind == tree.Pointer && from.Elem.Is(to.Elem):
		return exact
	case from.Is(textType) && to.IsLibrary("string"):
		return boxing
	case from.IsLibrary("pair") && to.IsLibrary("pair") && isArithmetic(from.Args[0]) && isArithmetic(from.Args[1]):
		return boxing + c.cost(from.Args[0], to.Args[0]) + c.cost(from.Args[1], to.Args[1])
	default:
		return impossible
	}
}

func (c *checker) javaCost(from, to *tree.Type) int {
	switch {
	case from.Kind == tree.Array && to.Kind == tree.Array && isOpen(from.Elem, c.table()) && from.Elem.Name == to.Elem.Name:
		return widening // new ArrayList[4]
	case from.Kind == tree.Boxed && to.Kind != tree.Boxed:
		return boxing + c.cost(from.Elem, to)
	case to.Kind == tree.Boxed && from.Is(to.Elem):
		return boxing
	case from.Kind == tree.Integer && to.Kind == tree.Double:
		return widening + 3
	case from.Kind == tree.Integer && to.Kind == tree.Integer && to.Bits > from.Bits && !to.IsUnsigned:
		return widening + to.Bits/32
	case from.Kind == tree.Library && to.Kind == tree.Library && slices.Contains(c.table().owners(from.Name), to.Name) &&
		tree.Names(from.Args) == tree.Names(to.Args):
		return widening
	default:
		return impossible
	}
}

func isArithmetic(t *tree.Type) bool { return t.IsNumber() || t.Kind == tree.Bool }

// convert gives a value the type that its place needs, or fails.
func (c *checker) convert(at syntax.Pos, x tree.Expr, to *tree.Type) tree.Expr {
	from := x.Type()
	if c.cost(from, to) >= impossible && !fits(x, to) {
		at.Fail(protocol.WrongType, from.String(), to.String())
	}
	switch {
	case to.IsLibrary("Text"):
		return c.text(at, x)
	case from.Is(to):
		return x
	case from.Kind == tree.Pointer && to.Kind == tree.Bool:
		return operation(to, "!=", x, constant(nullType, nil))
	case from.Kind == tree.Array && to.Kind == tree.Pointer:
		return decayed(x)
	case to.IsLibrary("string"):
		return builtin(to, "codes", x)
	case to.IsLibrary("pair"):
		held := &tree.Variable{Type: from}
		part := func(i int) tree.Expr { return cast(pairField(use(held), i), to.Args[i]) }
		return apply([]*tree.Variable{held}, &tree.List{Typed: typed(to), Items: []tree.Expr{part(0), part(1)}}, x)
	case isArithmetic(to):
		return cast(unboxed(x), to)
	default:
		return &tree.Conversion{Typed: typed(to), X: x}
	}
}

// apply computes a result from parameters, so that each argument is evaluated once.
func apply(parameters []*tree.Variable, result tree.Expr, args ...tree.Expr) tree.Expr {
	f := &tree.Function{Parameters: parameters, Body: []tree.Stmt{&tree.Return{Result: result}}}
	return &tree.Call{Typed: typed(result.Type()), Callee: &tree.Lambda{Typed: typed(voidType), Function: f}, Args: args}
}

// fits reports whether a constant int is in the range of a narrower type, as in Java's char c = 0.
func fits(x tree.Expr, to *tree.Type) bool {
	k, isConstant := x.(*tree.Constant)
	if !isConstant || k.T.Kind != tree.Integer || k.T.Bits > 32 || to.Kind != tree.Integer || to.Bits >= 32 {
		return false
	}
	n, _ := k.Value.(int64)
	if to.IsUnsigned {
		return 0 <= n && n < 1<<to.Bits
	}
	return -1<<(to.Bits-1) <= n && n < 1<<(to.Bits-1)
}

func cast(x tree.Expr, to *tree.Type) tree.Expr {
	if x.Type().Is(to) {
		return x
	}
	return &tree.Conversion{Typed: typed(plain(to)), X: x}
}

func unboxed(x tree.Expr) tree.Expr {
	if x.Type().Kind != tree.Boxed {
		return x
	}
	return builtin(x.Type().Elem, "present", x)
}

// decayed turns a C array into a pointer to its first element.
func decayed(x tree.Expr) tree.Expr {
	if x.Type().Kind != tree.Array {
		return x
	}
	return builtin(pointerTo(x.Type().Elem), "begin", x)
}

// promoted returns the type in which arithmetic on a type is done.
func promoted(t *tree.Type) *tree.Type {
	if t.Kind == tree.Bool || t.Kind == tree.Integer && t.Bits < 32 {
		return intType
	}
	return plain(t)
}

// common returns the type to which two numbers are converted. An int that meets a size_t becomes unsigned.
func common(a, b *tree.Type) *tree.Type {
	a, b = promoted(a), promoted(b)
	if a.Kind == tree.Double || b.Kind != tree.Double && (a.Bits > b.Bits || a.Bits == b.Bits && a.IsUnsigned) {
		return a
	}
	return b
}

// isPlace reports whether an expression is an lvalue.
func isPlace(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Use, *tree.Field, *tree.Element, *tree.Alias:
		return true
	case *tree.Assignment:
		return x.InPlace
	case *tree.Operation:
		return (x.Op == "?" || x.Op == ",") && slices.ContainsFunc(x.Operands[1:], isPlace)
	default:
		return false
	}
}

// owned returns a value that nothing else holds: in C++, a copy of a container or an object.
func (c *checker) owned(x tree.Expr) tree.Expr {
	if c.isCopied(x.Type()) && isPlace(x) {
		return builtin(x.Type(), "copyOf", x)
	}
	return x
}

// value checks an expression whose value is stored in a place of some type.
func (c *checker) value(x syntax.Expr, t *tree.Type) tree.Expr {
	return c.owned(c.convert(x.At(), c.expr(x, t), t))
}

// bind returns what a C++ reference to a value holds, and whether that is a pointer.
func (c *checker) bind(at syntax.Pos, x tree.Expr, t *tree.Type) (held tree.Expr, isAlias bool) {
	isSame := isPlace(x) && x.Type().Is(t)
	switch {
	case !t.IsConst && !isSame:
		at.Fail(protocol.WrongType, x.Type().String(), t.String()+"&")
	case !t.IsConst && c.isReadOnly(x):
		at.Fail(protocol.ReadOnly)
	case c.isCopied(t):
		return c.convert(at, x, t), false
	case !isSame:
		return builtin(pointerTo(plain(t)), "begin",
			&tree.List{Typed: typed(arrayOf(t)), Items: []tree.Expr{c.convert(at, x, t)}}), true
	}
	return c.address(at, x), true
}

// test checks a condition.
func (c *checker) test(x syntax.Expr) tree.Expr {
	return c.convert(x.At(), c.expr(x, nil), c.boolType())
}

// index checks an index or a length. C++ takes any integer, and its value is kept for the message if it is out of range.
func (c *checker) index(x syntax.Expr) tree.Expr {
	i := c.expr(x, nil)
	if !c.isJava && i.Type().Kind == tree.Integer {
		return i
	}
	return c.convert(x.At(), i, intType)
}

// text returns a value as it is printed.
func (c *checker) text(at syntax.Pos, x tree.Expr) tree.Expr {
	t := x.Type()
	if t.Kind == tree.Boxed {
		t = t.Elem
	}
	switch {
	case t.Kind == tree.Integer && (t.Name == "char" || t.Name == "unsigned char"):
		return builtin(textType, "character", x)
	case t.Kind == tree.Double:
		return builtin(textType, map[bool]string{true: "javaDouble", false: "cppDouble"}[c.isJava], x)
	case c.isJava && t.Kind != tree.Void:
		return builtin(textType, "javaText", x)
	case t.IsLibrary("string"):
		return builtin(textType, "letters", x)
	case t.Kind == tree.Bool:
		return builtin(textType, "javaText", cast(x, intType))
	case t.Kind == tree.Integer || t.Is(textType):
		return builtin(textType, "javaText", x)
	}
	at.Refuse("<< " + t.String())
	return nil
}
