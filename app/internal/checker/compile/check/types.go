package check

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

func signed(name string, bits int) *tree.Type {
	return &tree.Type{Kind: tree.Integer, Name: name, Bits: bits}
}

func unsigned(name string, bits int) *tree.Type {
	return &tree.Type{Kind: tree.Integer, Name: name, Bits: bits, IsUnsigned: true}
}

var (
	voidType   = &tree.Type{Kind: tree.Void, Name: "void"}
	nullType   = &tree.Type{Kind: tree.Null, Name: "null"}
	doubleType = &tree.Type{Kind: tree.Double, Name: "double"}
	intType    = signed("int", 32)
	longType   = signed("long", 64)
	uintType   = unsigned("unsigned int", 32)
	sizeType   = unsigned("size_t", 64)
	// textType is Java's String. In C++ it is that of a literal, which becomes a string where one is needed.
	textType = library("String")
)

var javaTypes = map[string]*tree.Type{
	"void": voidType, "boolean": {Kind: tree.Bool, Name: "boolean"}, "double": doubleType, "String": textType,
	"byte": signed("byte", 8), "short": signed("short", 16), "char": unsigned("char", 16), "int": intType, "long": longType,
}

var javaBoxes = map[string]string{"Integer": "int", "Long": "long", "Boolean": "boolean", "Character": "char",
	"Double": "double"}

var cppTypes = map[string]*tree.Type{
	"void": voidType, "bool": {Kind: tree.Bool, Name: "bool"}, "double": doubleType, "string": library("string"),
	"char": signed("char", 8), "short": signed("short", 16), "int": intType, "long": longType,
	"unsigned char": unsigned("unsigned char", 8), "unsigned short": unsigned("unsigned short", 16), "unsigned int": uintType,
	"unsigned long": sizeType, "size_t": sizeType, "uint64_t": sizeType, "int64_t": longType, "uint32_t": uintType, "int32_t": intType,
}

func library(name string, args ...*tree.Type) *tree.Type {
	return &tree.Type{Kind: tree.Library, Name: name, Args: args}
}

func arrayOf(elem *tree.Type) *tree.Type { return &tree.Type{Kind: tree.Array, Elem: elem} }

func pointerTo(elem *tree.Type) *tree.Type { return &tree.Type{Kind: tree.Pointer, Elem: elem} }

// named returns a type that takes no arguments, or nil.
func (c *checker) named(name string) *tree.Type {
	switch {
	case !c.isJava:
		return cppTypes[name]
	case javaBoxes[name] != "":
		return &tree.Type{Kind: tree.Boxed, Name: name, Elem: javaTypes[javaBoxes[name]]}
	default:
		return javaTypes[name]
	}
}

func (c *checker) boolType() *tree.Type {
	if c.isJava {
		return javaTypes["boolean"]
	}
	return cppTypes["bool"]
}

// boxed returns the class that stands for a primitive of Java, or else the type itself.
func (c *checker) boxed(t *tree.Type) *tree.Type {
	for box, primitive := range javaBoxes {
		if c.isJava && t == javaTypes[primitive] {
			return c.named(box)
		}
	}
	return t
}

// resolve returns the type that is written.
func (c *checker) resolve(written *syntax.Type) *tree.Type {
	c.spend(written.Pos)
	switch {
	case written.IsPointer:
		return pointerTo(c.resolve(written.Elem))
	case written.Elem != nil:
		return c.withLength(arrayOf(c.resolve(written.Elem)), written)
	case c.named(written.Name) != nil:
		return c.named(written.Name)
	}
	for s := c.scope; s != nil; s = s.outer {
		if alias := s.aliases[written.Name]; alias != nil && alias.Offset < written.Offset {
			if alias.Type.IsRef {
				written.Refuse(alias.Name + "&")
			}
			return c.resolve(alias.Type)
		}
	}
	if k := c.lookUpClass(written.Name); k != nil && !c.inLibrary {
		return c.complete(k)
	}
	return c.resolveLibrary(written)
}

func (c *checker) withLength(t *tree.Type, written *syntax.Type) *tree.Type {
	if written.Length != nil {
		t.Length = c.index(written.Length)
	}
	return t
}

// resolveLibrary leaves the arguments out where Java's code does, as in new ArrayList<>().
func (c *checker) resolveLibrary(written *syntax.Type) *tree.Type {
	name := written.Name
	t := library(name)
	for _, arg := range written.Args {
		resolved := c.resolve(arg)
		if c.boxed(resolved) != resolved && !c.inLibrary {
			arg.Fail(protocol.WrongType, resolved.String(), c.boxed(resolved).String())
		}
		t.Args = append(t.Args, passedAs(resolved, arg))
	}
	switch arity, isKnown := c.table().arities[name]; {
	case c.inLibrary && len(name) == 1:
		return &tree.Type{Kind: tree.Unbound, Name: name}
	case name == "function" && !c.isJava || name == "Lambda" && c.inLibrary:
		return &tree.Type{Kind: tree.Func, Name: "function", Args: t.Args}
	case name == "iterator" && !c.isJava && len(t.Args) == 1 && c.elementOf(t.Args[0]) != nil:
		return pointerTo(c.elementOf(t.Args[0]))
	case c.inLibrary:
		return t
	case !isKnown && !slices.Contains(strings.Fields("auto var float"), name) &&
		!strings.Contains(name, " ") && written.Args == nil:
		c.unknown(name, written.Pos)
	case !isKnown || len(t.Args) != arity && (!c.isJava || len(t.Args) > 0):
		c.scope.checkRefused(name)
		written.Refuse(t.String())
	}
	return c.withLength(t, written)
}

// passedAs notes on a parameter's type how it is passed.
func passedAs(t *tree.Type, written *syntax.Type) *tree.Type {
	if !written.IsRef {
		return t
	}
	passed := *t
	passed.IsRef, passed.IsConst = true, written.IsConst
	return &passed
}

// plain strips the reference from a parameter's type.
func plain(t *tree.Type) *tree.Type {
	if !t.IsRef {
		return t
	}
	value := *t
	value.IsRef, value.IsConst = false, false
	return &value
}

// elementOf returns the type of what a loop over a container gets, or nil. A hash table has none, since its order is unspecified.
func (c *checker) elementOf(t *tree.Type) *tree.Type {
	switch {
	case t.Kind == tree.Array:
		return t.Elem
	case t.IsLibrary("string"):
		return cppTypes["char"]
	case t.IsLibrary("map"):
		return library("pair", t.Args...)
	case t.Kind == tree.Library && len(t.Args) == 1 && slices.Contains(c.table().owners(t.Name), "Ordered"):
		return t.Args[0]
	default:
		return nil
	}
}

// isCopied reports whether the language copies the values of a type, where JavaScript would share them.
func (c *checker) isCopied(t *tree.Type) bool {
	return !c.isJava && (t.Kind == tree.Array || t.Kind == tree.Object ||
		t.Kind == tree.Library && !t.IsLibrary("String", "ostream", "istream"))
}

// zero returns the value of a variable that is given none. If that variable is named, C++ leaves its numbers uninitialised.
func (c *checker) zero(at syntax.Pos, t *tree.Type, uninitialised string) tree.Expr {
	c.spend(at)
	var value tree.Expr
	switch {
	case t.Kind == tree.Bool:
		value = constant(t, false)
	case t.IsNumber():
		value = constant(t, int64(0))
	case t.Kind == tree.Void:
		at.Fail(protocol.WrongType, "void", "int")
	case !c.isCopied(t):
		return constant(t, nil)
	case t.Kind == tree.Array || t.IsLibrary("array"):
		if t.Length == nil {
			at.Refuse(t.String())
		}
		maker := "repeated"
		if t.Kind == tree.Array && t.Elem.Kind == tree.Array {
			maker = "rowsOf"
		}
		return builtin(t, maker, t.Length, c.zero(at, c.elementOf(t), uninitialised))
	case t.Kind == tree.Object:
		return c.instance(at, c.classOf(t), nil, uninitialised)
	case t.IsLibrary("pair"):
		return &tree.List{Typed: typed(t), Items: []tree.Expr{c.zero(at, t.Args[0], ""), c.zero(at, t.Args[1], "")}}
	default:
		return &tree.List{Typed: typed(t)}
	}
	if uninitialised == "" || c.isJava {
		return value
	}
	return cast(builtin(intType, "junk", integer(at.Line), constant(textType, uninitialised)), t)
}
