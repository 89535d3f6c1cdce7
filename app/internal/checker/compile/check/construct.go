package check

import (
	"slices"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// typeAndValue checks a declaration's type and its initialiser, which may be nil. Each may complete the other, as with auto.
func (c *checker) typeAndValue(d *syntax.Variable) (*tree.Type, tree.Expr) {
	if isInferred(d.Type) {
		if d.Value == nil {
			d.Fail(protocol.Expected, "=", ";")
		}
		value := c.expr(d.Value, nil)
		if !c.isJava {
			value = decayed(value)
		}
		if t := value.Type(); t.Kind == tree.Void || t.Kind == tree.Null || t.Is(textType) && !c.isJava {
			d.Refuse(d.Type.Name + " = " + t.String())
		}
		return plain(value.Type()), c.owned(value)
	}
	t := c.resolve(d.Type)
	if t.Kind == tree.Library && len(t.Args) != c.table().arities[t.Name] {
		d.Refuse(t.Name + " " + d.Name)
	}
	switch _, isList := d.Value.(*syntax.List); {
	case d.Value == nil:
		return t, nil
	case t.Kind == tree.Array && !c.isJava && !isList:
		d.Refuse(t.String() + " = …")
	}
	return t, c.value(d.Value, t)
}

func isInferred(t *syntax.Type) bool { return t.Name == "auto" || t.Name == "var" }

func (c *checker) construction(x *syntax.Construction, want *tree.Type) tree.Expr {
	if x.Type == nil || isInferred(x.Type) {
		if want == nil {
			x.Refuse("auto x(…)")
		}
		return c.construct(x.Pos, want, x.Args)
	}
	t := c.resolve(x.Type)
	if isOpen(t, c.table()) && want != nil && want.Kind == tree.Library {
		t = library(t.Name, want.Args...)
	}
	if isOpen(t, c.table()) {
		x.Refuse("new " + t.Name + "<>")
	}
	return c.construct(x.Pos, t, x.Args)
}

// isOpen reports whether a generic library type lacks its type arguments.
func isOpen(t *tree.Type, l *table) bool {
	return t.Kind == tree.Library && len(t.Args) != l.arities[t.Name]
}

// construct makes a value from the arguments of a constructor.
func (c *checker) construct(at syntax.Pos, t *tree.Type, args []syntax.Expr) tree.Expr {
	switch {
	case t.Kind == tree.Object:
		return c.instance(at, c.classOf(t), c.arguments(args), "")
	case len(args) == 0 && !c.isJava:
		return c.zero(at, t, "")
	case t.Kind == tree.Library:
		return c.callLibrary(at, t, t.Name, "make", nil, c.arguments(args), t)
	case len(args) != 1 || c.isJava:
		at.Refuse("new " + t.String())
	}
	return c.explicit(at, c.expr(args[0], t), t)
}

// instance makes an object: its fields get their first values, and then its constructor runs.
func (c *checker) instance(at syntax.Pos, k *class, args []argument, uninitialised string) tree.Expr {
	c.complete(k)
	constructors := k.members.functions[k.Name]
	if len(args) == 1 && args[0].Expr != nil && args[0].Type().Is(k.self) && !c.isJava {
		return c.owned(args[0].Expr)
	}
	if k.members.refused[k.Name] != nil {
		panic(k.members.refused[k.Name])
	}
	isAggregate := constructors == nil && (!c.isJava || k.IsRecord)
	if constructors == nil && (len(args) > 0 && !isAggregate || len(args) > len(k.Fields) ||
		k.IsRecord && len(args) < len(k.Fields)) {
		at.Fail(protocol.WrongCall, k.Name, argumentTypes(args))
	}
	object := &tree.Instance{Typed: typed(k.self)}
	for i, field := range k.Fields {
		switch {
		case field.Name == "":
			object.Fields = append(object.Fields, c.object(at, k.outer, k.Name))
		case isAggregate && i < len(args):
			object.Fields = append(object.Fields, c.pass(args[i], field.Type))
		case constructors != nil && field.Type.Kind == tree.Object && !c.isJava:
			at.Refuse(k.Name + " { " + field.Type.Name + " }")
		case constructors != nil:
			object.Fields = append(object.Fields, c.zero(at, field.Type, field.Name))
		default:
			object.Fields = append(object.Fields, c.zero(at, field.Type, uninitialised))
		}
	}
	hasValues := slices.ContainsFunc(k.declaration.Variables,
		func(d *syntax.Variable) bool { return d.Value != nil && !d.IsStatic })
	switch {
	case constructors != nil:
		return c.callOneOf(at, k.Name, constructors, func(*function) tree.Expr { return object }, args)
	case hasValues && len(args) > 0:
		at.Refuse(k.Name + "{…}")
	case hasValues:
		empty := &syntax.Function{Pos: k.declaration.Pos, Name: k.Name, Body: func() *syntax.Block { return &syntax.Block{} }}
		return &tree.Call{Typed: typed(k.self), Function: c.reach(&function{declaration: empty, scope: k.members, owner: k}),
			Args: []tree.Expr{object}}
	}
	return object
}

// fieldValues returns the statements with which a constructor starts.
func (c *checker) fieldValues(f *function) (all []tree.Stmt) {
	for _, d := range f.owner.declaration.Variables {
		value := d.Value
		i := slices.IndexFunc(f.declaration.Initialisers, func(given *syntax.Variable) bool { return given.Name == d.Name })
		if i >= 0 {
			value = f.declaration.Initialisers[i].Value
		}
		if value == nil || d.IsStatic {
			continue
		}
		scope := c.scope
		if value == d.Value {
			c.scope = f.scope // The constructor's parameters are out of its sight.
		}
		field := f.owner.members.variables[d.Name]
		all = append(all, &tree.Do{Line: tree.Line(d.Line),
			X: store(d.Line, c.fieldOf(use(c.self), field), c.value(value, field.Type))})
		c.scope = scope
	}
	return all
}

// list checks a list in braces.
func (c *checker) list(x *syntax.List, t *tree.Type) tree.Expr {
	if x.Type != nil {
		t = c.resolve(x.Type)
	}
	if t == nil {
		x.Refuse("{…}")
	}
	t = plain(t)
	items := func(elem *tree.Type) tree.Expr {
		made := &tree.List{Typed: typed(t)}
		for _, item := range x.Items {
			made.Items = append(made.Items, c.value(item, elem))
		}
		return made
	}
	switch {
	case c.isJava && t.Kind == tree.Array:
		return items(t.Elem)
	case c.isJava:
		x.Fail(protocol.WrongType, "{…}", t.String())
	case t.Kind == tree.Array || t.IsLibrary("array"):
		return c.filledArray(x, t)
	case t.IsLibrary("vector", "string", "deque"):
		return items(c.elementOf(t))
	case t.IsLibrary("set", "unordered_set"):
		return builtin(t, "setOf", items(t.Args[0]))
	case t.IsLibrary("map", "unordered_map", "queue", "stack") && len(x.Items) > 0:
		x.Refuse(t.Name + "{…}")
	}
	return c.construct(x.Pos, t, x.Items)
}

// filledArray checks a C array's list, which may be short, or leave out the braces of its rows.
func (c *checker) filledArray(x *syntax.List, t *tree.Type) tree.Expr {
	isList := func(item syntax.Expr) bool { _, is := item.(*syntax.List); return is }
	elem, fill := c.elementOf(t), "overlaid"
	if !slices.ContainsFunc(x.Items, isList) && elem.Kind == tree.Array {
		for fill = "poured"; elem.Kind == tree.Array; {
			elem = elem.Elem
		}
	} else if t.IsLibrary("array") && len(x.Items) == 1 && isList(x.Items[0]) {
		x.Refuse("array{{…}}")
	}
	if t.Length == nil && fill == "overlaid" {
		t.Length = integer(len(x.Items))
	}
	items := &tree.List{Typed: typed(t)}
	for _, item := range x.Items {
		items.Items = append(items.Items, c.value(item, elem))
	}
	return builtin(t, fill, c.zero(x.Pos, t, ""), items)
}

func (c *checker) newArray(x *syntax.NewArray) tree.Expr {
	t := c.resolve(x.Type)
	switch {
	case !c.isJava && x.Items != nil:
		return decayed(c.list(x.Items, t))
	case !c.isJava:
		return decayed(c.zero(x.Pos, t, "new "+t.String()))
	case x.Items != nil && t.Length == nil:
		return c.list(x.Items, t)
	case x.Items != nil || t.Length == nil:
		x.Fail(protocol.Expected, "", "{")
	}
	lengths, elem := &tree.List{Typed: typed(t)}, t
	for ; elem.Kind == tree.Array && elem.Length != nil; elem = elem.Elem {
		lengths.Items = append(lengths.Items, elem.Length)
	}
	return builtin(t, "newArray", lengths, c.zero(x.Pos, elem, ""))
}
