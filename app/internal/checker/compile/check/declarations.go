package check

import (
	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// declaration checks the local variables of one statement.
func (c *checker) declaration(s *syntax.Declaration) (all []tree.Stmt) {
	if s.Alias != nil {
		c.scope.aliases[s.Alias.Name] = s.Alias
	}
	for _, d := range s.Variables {
		switch {
		case d.IsStatic:
			all = append(all, c.staticLocal(d))
		case d.Type.IsRef && d.Value == nil:
			d.Fail(protocol.Expected, "=", ";")
		case d.Type.IsRef || d.Parts != nil && d.Value != nil:
			all = append(all, c.initialised(d, c.expr(d.Value, nil))...)
		default:
			all = append(all, c.local(d))
		}
	}
	return all
}

func (c *checker) local(d *syntax.Variable) tree.Stmt {
	var v *variable
	if !isInferred(d.Type) {
		// A variable is in scope in its own initialiser, as a lambda that calls itself needs.
		v = c.declare(d, c.resolve(d.Type), false)
		v.isBeingDeclared = true
	}
	t, value := c.typeAndValue(d)
	if v == nil {
		v = c.declare(d, t, false)
	}
	v.Type, v.isConst, v.hasValue, v.isBeingDeclared = t, d.Type.IsConst && value != nil, value != nil, false
	if zero := value == nil && (!c.isJava || t.Kind == tree.Void); zero {
		value = c.zero(d.Pos, t, d.Name)
	}
	return &tree.Declaration{Line: lineOf(d), Variable: v.Variable, Value: value}
}

// staticLocal gives a global its value when its declaration is first reached.
func (c *checker) staticLocal(d *syntax.Variable) tree.Stmt {
	t, value := c.typeAndValue(d)
	if value == nil {
		value = c.zero(d.Pos, t, "")
	}
	v, isSet := c.declare(d, t, d.Type.IsConst), &tree.Variable{Type: c.boolType()}
	v.isGlobal, c.program.Globals = true, append(c.program.Globals, v.Variable, isSet)
	c.starts = append(c.starts, start{-1, &tree.Declaration{Variable: isSet, Value: constant(c.boolType(), false)}})
	return &tree.If{Line: lineOf(d), Test: operation(c.boolType(), "!", use(isSet)), Then: &tree.Block{List: []tree.Stmt{
		&tree.Declaration{Variable: v.Variable, Value: value}, &tree.Do{X: store(0, use(isSet), constant(c.boolType(), true))},
	}}}
}

// initialised declares a variable, a reference or the parts of auto [a, b], for a value that has been checked.
func (c *checker) initialised(d *syntax.Variable, x tree.Expr) []tree.Stmt {
	t, isConst := plain(x.Type()), d.Type.IsConst
	switch {
	case !isInferred(d.Type):
		t = c.resolve(d.Type)
	case d.Type.IsRef:
		isConst = isConst || c.isReadOnly(x) || !isPlace(x)
	case t.Kind == tree.Array && !c.isJava:
		t = pointerTo(t.Elem)
	}
	var value tree.Expr
	var isAlias bool
	if d.Type.IsRef {
		value, isAlias = c.bind(d.Pos, x, passedAs(t, &syntax.Type{IsRef: true, IsConst: isConst}))
	} else {
		value = c.owned(c.convert(d.Pos, x, t))
	}
	v := c.declare(d, value.Type(), isConst)
	if !isAlias {
		v.Type = t
	}
	v.IsAlias, v.isReference, v.hasValue = isAlias, d.Type.IsRef, true
	all := []tree.Stmt{&tree.Declaration{Line: lineOf(d), Variable: v.Variable, Value: value}}
	for i, name := range d.Parts {
		part := &syntax.Variable{Pos: d.Pos, Name: name, Type: &syntax.Type{Name: "auto", IsRef: true}}
		all = append(all, c.initialised(part, c.part(d, c.noted(use(v.Variable), v), i))...)
	}
	return all
}

func (c *checker) part(d *syntax.Variable, whole tree.Expr, i int) tree.Expr {
	switch t := whole.Type(); {
	case t.IsLibrary("pair") && len(d.Parts) == 2:
		return pairField(whole, i)
	case t.Kind == tree.Object && len(d.Parts) == len(t.Class.Fields):
		return &tree.Field{Typed: typed(t.Class.Fields[i].Type), X: whole, Name: t.Class.Fields[i].Name}
	default:
		d.Refuse("auto […] = " + t.String())
		return nil
	}
}
