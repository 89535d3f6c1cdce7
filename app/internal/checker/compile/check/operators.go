package check

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

var comparisons = []string{"==", "!=", "<", "<=", ">", ">="}

// isNumeric reports whether a type takes part in arithmetic, as C++'s bool does.
func (c *checker) isNumeric(t *tree.Type) bool {
	return t.IsNumber() || t.Kind == tree.Bool && !c.isJava
}

func (c *checker) unary(x *syntax.Unary) tree.Expr {
	if x.Op == "!" {
		return operation(c.boolType(), "!", c.test(x.X))
	}
	operand := c.expr(x.X, nil)
	switch x.Op {
	case "*":
		return c.pointee(x.Pos, operand)
	case "&":
		return c.address(x.Pos, operand)
	case "delete":
		return cast(operand, voidType)
	case "++", "--":
		if t := unboxed(operand).Type(); !t.IsNumber() && t.Kind != tree.Pointer {
			x.Fail(protocol.WrongOperands, x.Op, t.String())
		}
		step := c.update(x.Pos, x.Op[:1], operand, integer(1))
		step.IsPostfix = x.IsPostfix
		return step
	}
	operand = unboxed(operand)
	t := promoted(operand.Type())
	if !c.isNumeric(operand.Type()) || x.Op == "~" && t.Kind == tree.Double {
		x.Fail(protocol.WrongOperands, x.Op, operand.Type().String())
	}
	k, isConstant := operand.(*tree.Constant)
	switch {
	case x.Op == "+":
		return &tree.Conversion{Typed: typed(t), X: operand}
	case x.Op == "~":
		return operation(t, "^", cast(operand, t), cast(integer(-1), t))
	case isConstant && k.T == intType:
		return constant(t, int64(-int32(k.Value.(int64))))
	default:
		return operation(t, "*", cast(integer(-1), t), cast(operand, t))
	}
}

func (c *checker) binary(x *syntax.Binary) tree.Expr {
	switch x.Op {
	case "&&", "||":
		return operation(c.boolType(), x.Op, c.test(x.X), c.test(x.Y))
	case "=":
		return c.assign(x)
	}
	left, right := c.expr(x.X, nil), c.expr(x.Y, nil)
	switch op, assigns := strings.CutSuffix(x.Op, "="); {
	case x.Op == ",":
		return operation(right.Type(), ",", left, right)
	case slices.Contains(comparisons, x.Op):
		return c.compare(x.Pos, x.Op, left, right)
	case assigns:
		return c.update(x.Pos, op, left, right)
	default:
		return c.combine(x.Pos, x.Op, left, right)
	}
}

// combine checks an operator that computes a new value.
func (c *checker) combine(at syntax.Pos, op string, left, right tree.Expr) tree.Expr {
	a, b := left.Type(), right.Type()
	switch {
	case a.IsLibrary("ostream") && op == "<<":
		return operation(a, ",", left, builtin(voidType, "print", c.text(at, right)))
	case c.isJava && op == "+" && (a.Is(textType) || b.Is(textType)):
		return builtin(textType, "joined", c.text(at, left), c.text(at, right))
	case op == "+" && (a.IsLibrary("string") || b.IsLibrary("string")):
		return builtin(cppTypes["string"], "joined", c.asString(at, left), c.asString(at, right))
	case !c.isJava && (op == "+" || op == "-") && decayed(left).Type().Kind == tree.Pointer:
		return c.movePointer(at, op, decayed(left), decayed(right))
	}
	left, right = unboxed(left), unboxed(right)
	a, b = left.Type(), right.Type()
	isBitwise, isShift := strings.ContainsAny(op, "&|^"), strings.ContainsAny(op, "<>")
	if c.isJava && isBitwise && a.Kind == tree.Bool && b.Kind == tree.Bool {
		return cast(operation(intType, op, cast(left, intType), cast(right, intType)), a)
	}
	t := common(a, b)
	if !c.isNumeric(a) || !c.isNumeric(b) || t.Kind == tree.Double && (isBitwise || isShift || op == "%" && !c.isJava) {
		c.wrongOperands(at, op, a, b)
	}
	if !isShift {
		return operation(t, op, cast(left, t), cast(right, t))
	}
	t = promoted(a)
	count := builtin(intType, "shiftCount", cast(right, promoted(b)), integer(t.Bits))
	if c.isJava {
		count = operation(intType, "&", cast(right, intType), integer(t.Bits-1))
	}
	return operation(t, op, cast(left, t), count)
}

// wrongOperands fails. With a class or a literal, C++ may have an operator that this compiler lacks.
func (c *checker) wrongOperands(at syntax.Pos, op string, a, b *tree.Type) {
	if !c.isJava && (a.Kind == tree.Object || b.Kind == tree.Object || a.Is(textType) ||
		b.Is(textType) || b.Kind == tree.Pointer || a.IsLibrary("istream")) {
		at.Refuse(a.String() + " " + op + " " + b.String())
	}
	at.Fail(protocol.WrongOperands, op, a.String()+", "+b.String())
}

func (c *checker) asString(at syntax.Pos, x tree.Expr) tree.Expr {
	if x.Type().Name == "char" {
		return &tree.List{Typed: typed(cppTypes["string"]), Items: []tree.Expr{x}}
	}
	return c.convert(at, x, cppTypes["string"])
}

func (c *checker) movePointer(at syntax.Pos, op string, pointer, by tree.Expr) tree.Expr {
	if op == "-" && by.Type().Is(pointer.Type()) {
		return builtin(longType, "distance", by, pointer)
	}
	return builtin(pointer.Type(), "moved", pointer,
		operation(longType, op, cast(integer(0), longType), c.convert(at, by, longType)))
}

func (c *checker) compare(at syntax.Pos, op string, left, right tree.Expr) tree.Expr {
	result, isEquality := c.boolType(), op == "==" || op == "!="
	a, b := left.Type(), right.Type()
	switch x, y := unboxed(left).Type(), unboxed(right).Type(); {
	case isEquality && a.Kind == tree.Boxed && a.Is(b):
		return operation(result, op, builtin(result, "isSameBox", left, right), constant(result, true))
	case c.isNumeric(x) && c.isNumeric(y):
		return operation(result, op, cast(unboxed(left), common(x, y)), cast(unboxed(right), common(x, y)))
	case isEquality && x.Kind == tree.Bool && y.Kind == tree.Bool:
		return operation(result, op, unboxed(left), unboxed(right))
	case a.Is(textType) && b.Is(textType):
		at.Refuse("String " + op + " String")
	case min(c.cost(a, b), c.cost(b, a)) >= impossible, isArithmetic(a), isArithmetic(b), c.isJava && !isEquality,
		a.Kind == tree.Void:
		c.wrongOperands(at, op, a, b)
	case c.isJava || a.Kind == tree.Null || b.Kind == tree.Null:
		return operation(result, op, left, right)
	case decayed(left).Type().Kind == tree.Pointer:
		return operation(result, op, builtin(intType, "distance", decayed(right), decayed(left)), integer(0))
	case c.cost(a, b) < c.cost(b, a):
		left = c.convert(at, left, b)
	default:
		right = c.convert(at, right, a)
	}
	if isEquality {
		c.needs(at, left.Type(), "operator==")
		return operation(result, op, builtin(result, "isEqual", left, right), constant(result, true))
	}
	c.needs(at, left.Type(), "operator<")
	return operation(result, op, builtin(intType, "order", left, right), integer(0))
}

// needs fails unless every class in a type has a method that the library is about to call.
func (c *checker) needs(at syntax.Pos, t *tree.Type, method string) {
	if t.Kind == tree.Object && c.classOf(t).members.functions[method] == nil {
		at.Refuse(t.Name + " " + method)
	}
	for _, part := range append(slices.Clone(t.Args), t.Elem) {
		if part != nil {
			c.needs(at, part, method)
		}
	}
}

// target fails unless a place may be assigned to.
func (c *checker) target(at syntax.Pos, place tree.Expr) {
	switch place.(type) {
	case *tree.Use, *tree.Field, *tree.Element, *tree.Alias:
	case *tree.Operation, *tree.Assignment:
		if !c.isJava && isPlace(place) {
			at.Refuse("(…) =")
		}
		at.Fail(protocol.ReadOnly)
	default:
		at.Fail(protocol.ReadOnly)
	}
	if c.isReadOnly(place) || place.Type().Kind == tree.Array && !c.isJava {
		at.Fail(protocol.ReadOnly)
	}
	if v := c.places[place]; v != nil && v.scope.frame != nil && (v.hasValue || v.isCaptured) {
		if v.isChanged = true; v.isCaptured && c.isJava {
			at.Fail(protocol.Captured, v.Name)
		}
	}
}

func (c *checker) assign(x *syntax.Binary) tree.Expr {
	place := c.expr(x.X, nil)
	c.target(x.Pos, place)
	t := plain(place.Type())
	value := c.expr(x.Y, t)
	if t.IsLibrary("string") {
		value = c.asString(x.Pos, value)
	}
	first, value := c.evaluatedFirst(place, c.owned(c.convert(x.Y.At(), value, t)))
	assignment := store(x.Line, place, value)
	assignment.First, assignment.InPlace = first, c.isCopied(t)
	return assignment
}

// update checks a += b and its like, which convert their result back as a cast does.
func (c *checker) update(at syntax.Pos, op string, place, by tree.Expr) *tree.Assignment {
	c.target(at, place)
	t := plain(place.Type())
	if t.IsLibrary("string") && by.Type().Kind == tree.Integer {
		by = cast(by, cppTypes["char"])
	}
	first, by := c.evaluatedFirst(place, by)
	value := c.combine(at, op, &tree.Old{Typed: typed(t)}, by)
	if isArithmetic(t) && isArithmetic(value.Type()) {
		value = cast(value, t)
	}
	return &tree.Assignment{Typed: typed(t), Op: op, Place: place, First: first, Value: c.convert(at, value, t),
		Line: at.Line, InPlace: c.isCopied(t)}
}

// evaluatedFirst keeps the right side of a C++ assignment in a variable, if it matters that it runs before the left.
func (c *checker) evaluatedFirst(place, value tree.Expr) (*tree.Declaration, tree.Expr) {
	if c.isJava || !hasEffects(place) && !hasEffects(value) {
		return nil, value
	}
	kept := &tree.Variable{Type: value.Type()}
	return &tree.Declaration{Variable: kept, Value: value}, use(kept)
}

func hasEffects(x tree.Expr) bool {
	switch x := x.(type) {
	case *tree.Assignment, *tree.Call:
		return true
	case *tree.Builtin:
		return x.Name == "entry" || slices.ContainsFunc(x.Args, hasEffects)
	default:
		return slices.ContainsFunc(tree.Operands(x), hasEffects)
	}
}
