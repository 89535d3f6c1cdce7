package emit

import (
	"fmt"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/tree"
)

func (e *emitter) exprs(list []tree.Expr) []string {
	texts := make([]string, len(list))
	for i, x := range list {
		texts[i] = e.expr(x)
	}
	return texts
}

func (e *emitter) list(list []tree.Expr) string { return strings.Join(e.exprs(list), ", ") }

// expr writes an expression so that it can be an operand.
func (e *emitter) expr(x tree.Expr) string {
	switch x := x.(type) {
	case *tree.Use, *tree.Field, *tree.Element, *tree.Alias:
		return e.place(x, "read", false).load
	case *tree.Constant:
		return constant(x)
	case *tree.Operation:
		return e.operation(x)
	case *tree.Conversion:
		return e.converted(e.expr(x.X), x.X.Type(), x.T)
	case *tree.Assignment:
		return e.assignment(x)
	case *tree.Old:
		return e.old
	case *tree.Address:
		return e.address(x.Place)
	case *tree.Call:
		if x.Function != nil {
			return e.numbered("f", x.Function) + "(" + e.list(x.Args) + ")"
		}
		return e.expr(x.Callee) + "(" + e.list(x.Args) + ")"
	case *tree.Builtin:
		return e.runtime(x.Name, e.exprs(x.Args)...)
	case *tree.List:
		return "[" + e.list(x.Items) + "]"
	case *tree.Instance:
		return "(new " + e.numbered("K", x.T.Class) + "(" + e.list(x.Fields) + "))"
	default:
		return e.lambda(x.(*tree.Lambda))
	}
}

// lambda hides each variable that it copies behind a parameter of the same name.
func (e *emitter) lambda(x *tree.Lambda) string {
	var names, values []string
	for _, v := range x.Copies {
		value := e.variable(v)
		if v.IsBoxed || x.CopiesDeeply {
			value = e.runtime("copyOf", value)
		}
		names, values = append(names, e.variable(v)), append(values, value)
	}
	return fmt.Sprintf("((%s) => %s)(%s)", strings.Join(names, ", "), e.parametersAndBody(x.Function, " =>"),
		strings.Join(values, ", "))
}

// A place is the code that reads and writes an lvalue. Its setup runs first, so each operand is evaluated once.
type place struct {
	setup []string
	load  string
	store func(value string) string
}

// place emits an lvalue. If it is both read and written, its operands are kept in temporaries.
func (e *emitter) place(x tree.Expr, use string, isKept bool) (p place) {
	part := func(x tree.Expr) string {
		text := e.expr(x)
		if !isKept {
			return text
		}
		kept := e.temporary()
		p.setup = append(p.setup, kept+" = "+text)
		return kept
	}
	switch x := x.(type) {
	case *tree.Use:
		if p.load = e.variable(x.Variable); x.Variable.IsBoxed {
			p.load += "[0]"
		}
	case *tree.Field:
		p.load = part(x.X) + "[" + e.key(x.Name) + "]"
	case *tree.Alias:
		p.load = part(x.Expr)
	case *tree.Element:
		family := map[tree.Kind]string{tree.Pointer: "Pointee", tree.Library: "Item", tree.Array: "Cell"}[x.X.Type().Kind]
		container, i, site := part(x.X), part(x.I), e.site(x.Line, use, x.Text)
		p.load = e.runtime("get"+family, container, i, site)
		p.store = func(value string) string {
			if use == "update" {
				site = "" // The read has logged it.
			}
			return e.runtime("set"+family, container, i, value, site)
		}
		return p
	}
	p.store = func(value string) string { return "(" + p.load + " = " + value + ")" }
	return p
}

func (e *emitter) assignment(x *tree.Assignment) string {
	use, kind := "write", "set"
	if x.Op != "=" {
		use, kind = "update", "update"
	}
	p := e.place(x.Place, use, use == "update")
	steps, outer := p.setup, e.old
	if first := x.First; first != nil {
		e.locals = append(e.locals, e.variable(first.Variable))
		steps = append([]string{e.variable(first.Variable) + " = " + e.expr(first.Value)}, steps...)
	}
	e.old = p.load
	defer func() { e.old = outer }()
	if x.IsPostfix {
		e.old = e.temporary()
		steps = append(steps, e.old+" = "+p.load)
	}
	value := e.expr(x.Value)
	stored := p.store(value)
	if x.InPlace {
		stored = e.runtime("assign", p.load, value)
	}
	if name := nameOf(x.Place); name != "" {
		stored = e.did(x.Line, kind, name, stored)
	}
	if steps = append(steps, stored); x.IsPostfix {
		steps = append(steps, e.old)
	}
	return "(" + strings.Join(steps, ", ") + ")"
}

func (e *emitter) address(x tree.Expr) string {
	switch x := x.(type) {
	case *tree.Use:
		return e.runtime("begin", e.variable(x.Variable))
	case *tree.Field:
		return e.runtime("fieldAddress", e.expr(x.X), e.key(x.Name))
	default:
		element := x.(*tree.Element)
		start := e.expr(element.X)
		if element.X.Type().Kind != tree.Pointer {
			start = e.runtime("begin", start)
		}
		return e.runtime("moved", start, e.expr(element.I))
	}
}
