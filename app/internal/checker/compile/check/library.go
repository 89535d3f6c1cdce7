package check

import (
	"maps"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// A table is a language's library.
//
// Each line of its members is a prototype and the runtime's function for it. A method's function gets the object
// first. T and U are the arguments of the object's type, or else are bound by the call's. A parameter "T = 0"
// has its type's zero as its default, a Text is anything that can be printed, and a result T& is a place.
// After "needs" comes a method that a class must have to be the T.
type table struct {
	arities  map[string]int    // the types that code may name, with how many arguments each takes
	families map[string]string // for a type, the others whose members it has
	members  map[string]string
}

func (c *checker) table() *table {
	if c.isJava {
		return &javaLibrary
	}
	return &cppLibrary
}

func (l *table) owners(name string) []string {
	return append([]string{name}, strings.Fields(l.families[name])...)
}

// rows returns the lines for a member's overloads.
func (l *table) rows(owner, name string) (rows []string) {
	for _, owner := range l.owners(owner) {
		for row := range strings.Lines(l.members[owner]) {
			if strings.Contains(row, " "+name+"(") {
				rows = append(rows, strings.TrimSpace(row))
			}
		}
	}
	return rows
}

// bindings are the types that T and U stand for.
type bindings map[string]*tree.Type

// An overload is a row of the table, as far as a call's arguments bind it.
type overload struct {
	*syntax.Function
	runtime, needs string
	parameters     []*tree.Type
	result         *tree.Type
	bound          bindings
	cost           int
}

// callLibrary calls a function of the table. Its owner has the type self, unless it is static.
func (c *checker) callLibrary(at syntax.Pos, self *tree.Type, owner, name string, object tree.Expr, args []argument, want *tree.Type) tree.Expr {
	given := bindings{}
	if self != nil {
		for i, arg := range self.Args {
			given["TU"[i:i+1]] = arg
		}
		if self.IsLibrary("string") {
			given["T"] = cppTypes["char"]
		}
		given["S"] = self
	}
	best := overload{cost: impossible}
	for _, row := range c.table().rows(owner, name) {
		if o := c.match(row, maps.Clone(given), args); o.cost < best.cost {
			best = o
		}
	}
	if best.Function == nil {
		// The real library has many more overloads, so this need not be a mistake.
		at.Refuse(strings.TrimPrefix(strings.TrimSuffix(owner+"."+name, ".make"), "std.") + "(" + argumentTypes(args) + ")")
	}
	call := &tree.Builtin{Name: best.runtime}
	if object != nil {
		call.Args = []tree.Expr{object}
	}
	for i := range max(len(args), len(best.parameters)) {
		call.Args = append(call.Args, c.passToLibrary(at, &best, i, args)...)
	}
	if want != nil && isUnbound(best.bound.apply(best.result)) && len(want.Args) > 0 {
		best.bound["T"] = want.Args[0]
	}
	if call.T = best.bound.apply(best.result); isUnbound(call.T) {
		at.Refuse(name + "(" + argumentTypes(args) + ")")
	}
	if best.needs != "" {
		c.needs(at, best.bound["T"], best.needs)
	}
	if best.Result.IsRef {
		call.T = pointerTo(call.T)
		return c.pointee(at, call)
	}
	return call
}

// passToLibrary returns what the runtime gets for one parameter or argument. It only reads what it gets by reference.
func (c *checker) passToLibrary(at syntax.Pos, o *overload, i int, args []argument) []tree.Expr {
	last := len(o.parameters) - 1
	parameter := o.bound.apply(o.parameters[min(i, last)])
	switch {
	case i >= len(args) && o.Parameters[last].Type.IsList:
		return nil
	case i >= len(args):
		return []tree.Expr{c.zero(at, parameter, "")}
	case parameter.IsLibrary("Any"):
		return []tree.Expr{args[i].Expr}
	case parameter.Kind != tree.Func:
		return []tree.Expr{c.pass(args[i], parameter)}
	}
	f := args[i].Expr
	if f == nil {
		f = c.expr(args[i].open, parameter)
	} else {
		f = c.adapted(at, f, parameter)
	}
	c.unify(parameter.Args[0], f.Type().Args[0], o.bound)
	if c.cost(f.Type().Args[0], o.bound.apply(parameter.Args[0])) >= impossible {
		at.Fail(protocol.WrongType, f.Type().Args[0].String(), parameter.Args[0].String())
	}
	return []tree.Expr{f}
}

// match reads a row, and tells how well it fits some arguments.
func (c *checker) match(row string, bound bindings, args []argument) overload {
	prototype, rest, _ := strings.Cut(row, " : ")
	o := overload{Function: syntax.ParseSignature(prototype, c.language), bound: bound}
	o.runtime, o.needs, _ = strings.Cut(rest, " needs ")
	c.outside(nil, func() {
		c.inLibrary = true
		for _, p := range o.Parameters {
			o.parameters = append(o.parameters, c.resolve(p.Type))
		}
		o.result = c.resolve(o.Result)
	})
	last := len(o.parameters) - 1
	takesMore := last >= 0 && o.Parameters[last].Type.IsList
	if len(args) > last+1 && !takesMore ||
		len(args) <= last && o.Parameters[len(args)].Value == nil && (!takesMore || len(args) < last) {
		return overload{cost: impossible}
	}
	for i, arg := range args {
		if arg.Expr != nil {
			c.unify(o.parameters[min(i, last)], arg.Type(), bound)
		}
	}
	for i, arg := range args {
		switch parameter := bound.apply(o.parameters[min(i, last)]); {
		case parameter.IsLibrary("Any") && arg.Expr != nil:
		case parameter.Kind == tree.Func && arg.Expr != nil && len(arg.Type().Args) == len(parameter.Args):
		default:
			o.cost += c.fitness(arg, parameter)
		}
	}
	if takesMore {
		o.cost += boxing
	}
	return o
}

// unify binds the names in a pattern that are still free, so that it comes to match a type.
func (c *checker) unify(pattern, t *tree.Type, bound bindings) {
	switch {
	case pattern.Kind == tree.Unbound && bound[pattern.Name] == nil && t.Kind != tree.Null:
		bound[pattern.Name] = c.boxed(plain(t))
	case pattern.Elem != nil && t.Elem != nil && pattern.Kind != tree.Boxed && t.Kind != tree.Boxed:
		if pattern.Elem.Kind == tree.Unbound && bound[pattern.Elem.Name] == nil {
			bound[pattern.Elem.Name] = t.Elem // The elements of an array are not boxed.
		}
		c.unify(pattern.Elem, t.Elem, bound)
	case pattern.Kind == tree.Library && len(pattern.Args) == len(t.Args):
		for i := range pattern.Args {
			c.unify(pattern.Args[i], t.Args[i], bound)
		}
	}
}

func (b bindings) apply(pattern *tree.Type) *tree.Type {
	if pattern.Kind == tree.Unbound && b[pattern.Name] != nil {
		return b[pattern.Name]
	}
	if !isUnbound(pattern) {
		return pattern
	}
	t := *pattern
	if t.Args = nil; t.Elem != nil {
		t.Elem = b.apply(t.Elem)
	}
	for _, arg := range pattern.Args {
		t.Args = append(t.Args, b.apply(arg))
	}
	return &t
}

func isUnbound(t *tree.Type) bool {
	return t.Kind == tree.Unbound || t.Elem != nil && isUnbound(t.Elem) || slices.ContainsFunc(t.Args, isUnbound)
}
