package emit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/tree"
)

// hasSteps reports whether a function has a frame in the trace. The compiler's own have no lines.
func (e *emitter) hasSteps(f *tree.Function) bool {
	return e.mode >= Traced && f != e.Entry && (f.Name != "" || slices.ContainsFunc(f.Body, hasLine))
}

func hasLine(s tree.Stmt) bool {
	block, isBlock := s.(*tree.Block)
	return s.FirstLine() > 0 || isBlock && slices.ContainsFunc(block.List, hasLine)
}

// framed tells the tracer when a function starts and how it ends.
func (e *emitter) framed(f *tree.Function, statements string) string {
	if !e.hasSteps(f) {
		return statements
	}
	return fmt.Sprintf("const $frame = $lk.enter(%s); try {%s} catch ($error) { $lk.blame($frame, $error); throw $error; } finally { $lk.leave($frame); }", quoted(f.Name), statements)
}

// step returns the call that makes a line a step, with the student's own variables, or else "0".
func (e *emitter) step(line int) string {
	if line == 0 || !e.hasSteps(e.function) {
		return "0"
	}
	var getters []string
	show := func(v *tree.Variable, value string) {
		switch {
		case v.Name == "" || v.Name[0] == '#':
			return
		case v.IsAlias:
			value += "?.peek()"
		case v.IsBoxed:
			value += "?.[0]"
		}
		getters = append(getters, fmt.Sprintf("[%s]: () => %s", quoted(v.Name), e.runtime("shown", value, shapeOf(v.Type))))
	}
	for _, v := range e.Globals {
		show(v, e.variable(v))
	}
	if self := e.function.Self; self != nil {
		for _, field := range self.Type.Class.Fields {
			show(field, e.variable(self)+"["+quoted(field.Name)+"]")
		}
	}
	for _, v := range e.visible {
		show(v, e.variable(v))
	}
	return fmt.Sprintf("$lk.step($frame, %d, () => ({%s}))", line, strings.Join(getters, ", "))
}

// shapeOf tells the watch at what depth a type has C++ strings, which are arrays of numbers. It is "" for any other.
func shapeOf(t *tree.Type) string {
	for depth := 0; ; depth++ {
		switch {
		case t.IsLibrary("string"):
			return strconv.Itoa(depth)
		case t.Kind == tree.Array:
			t = t.Elem
		case t.IsLibrary("vector"):
			t = t.Args[0]
		default:
			return ""
		}
	}
}

// site returns the number of a new site, or "" if there is no log or no line.
func (e *emitter) site(line int, kind, name string) string {
	if e.mode < Logged || line == 0 {
		return ""
	}
	e.sites = append(e.sites, site{line, kind, name})
	return strconv.Itoa(len(e.sites) - 1)
}

// did logs a value that is assigned or returned.
func (e *emitter) did(line int, kind, name, value string) string {
	if number := e.site(line, kind, name); number != "" {
		return "$lk.log.did(" + number + ", " + value + ")"
	}
	return value
}

// nameOf returns what the log calls a variable, a field or a constant, and "" for anything else.
func nameOf(x tree.Expr) string {
	switch x := x.(type) {
	case *tree.Use:
		return x.Variable.Name
	case *tree.Field:
		return x.Name
	case *tree.Constant:
		return fmt.Sprint(x.Value)
	case *tree.Conversion:
		return nameOf(x.X)
	default:
		return ""
	}
}
