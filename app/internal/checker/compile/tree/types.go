// Package tree is a program whose names are resolved and whose types are checked. It serves both
// Java and C++: conversions, copies and references are explicit in it, so little else differs.
package tree

import "strings"

// A Kind is a class of types.
type Kind int

// The kinds.
const (
	Void Kind = iota
	Bool
	Integer // also a character
	Double
	Null
	Boxed   // Java's Integer and its like, around Elem
	Array   // of Elem
	Pointer // to Elem; also an iterator
	Object  // of a Class
	Library // such as vector or ArrayList, with its Args
	Func    // its Args are the result and the parameters
	Unbound // a T in a signature of the library
)

// A Type is that of a value.
type Type struct {
	Kind Kind
	Name string

	Bits       int
	IsUnsigned bool

	Elem   *Type
	Length Expr // of a C array or a std::array, if it is known
	Args   []*Type
	Class  *Class

	// Only a parameter of a Func can be a reference.
	IsRef, IsConst bool
}

// String writes the type as code does. Types that are written alike are the same.
func (t *Type) String() string {
	switch {
	case t.Kind == Array:
		return t.Elem.String() + "[]"
	case t.Kind == Pointer:
		return t.Elem.String() + "*"
	case len(t.Args) > 0:
		return t.Name + "<" + Names(t.Args) + ">"
	default:
		return t.Name
	}
}

// Names lists some types.
func Names(types []*Type) string {
	names := make([]string, len(types))
	for i, t := range types {
		names[i] = t.String()
	}
	return strings.Join(names, ", ")
}

// Is reports whether two types are the same.
func (t *Type) Is(other *Type) bool { return t == other || t.String() == other.String() }

// IsNumber reports whether the type is an integer or a double.
func (t *Type) IsNumber() bool { return t.Kind == Integer || t.Kind == Double }

// IsLibrary reports whether the type is one of the library's, by one of some names.
func (t *Type) IsLibrary(names ...string) bool {
	for _, name := range names {
		if t.Kind == Library && t.Name == name {
			return true
		}
	}
	return false
}

// A Class is a class, a record or a struct.
type Class struct {
	Name     string
	Fields   []*Variable
	IsRecord bool
	// Hooks are the methods that the library calls, such as compareTo, by the runtime's names for them.
	Hooks []Hook
}

// A Hook is a method that the library may call.
type Hook struct {
	Name   string
	Method *Function
}
