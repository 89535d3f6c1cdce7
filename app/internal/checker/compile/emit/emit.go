// Package emit writes a checked program as JavaScript for web/static/runner/compiled.js.
//
// The result is the body of a function that takes the runtime as $ and the tracer's hooks as $lk, and returns the
// program's entry. Nothing of the student's text is in it but as a quoted string: every variable and function has a number.
package emit

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/tree"
)

// A Mode tells how much the program reports.
type Mode int

// The modes.
const (
	Plain  Mode = iota
	Traced      // each statement is a step
	Logged      // also each round, cell and assignment is an event
)

// A site is a place that the log names. See runner.Site.
type site struct {
	Line int    `json:"line"`
	Kind string `json:"kind"`
	Name string `json:"name"`
}

type emitter struct {
	*tree.Program
	mode    Mode
	numbers map[any]int // of variables, functions, classes and labels
	used    map[string]bool
	sites   []site

	*body
}

// A body is the function that is being written.
type body struct {
	function *tree.Function
	locals   []string
	visible  []*tree.Variable
	old      string // the value that the place of the innermost assignment has
}

// Emit writes a program.
func Emit(p *tree.Program, mode Mode) string {
	e := &emitter{Program: p, mode: mode, numbers: map[any]int{}, used: map[string]bool{}, sites: []site{{}}, body: &body{}}
	var out strings.Builder
	for _, v := range p.Globals {
		fmt.Fprintf(&out, "let %s;\n", e.variable(v))
	}
	for _, class := range p.Classes {
		out.WriteString(e.class(class))
	}
	for _, f := range p.Functions {
		fmt.Fprintf(&out, "function %s%s\n", e.numbered("f", f), e.parametersAndBody(f, ""))
	}
	fmt.Fprintf(&out, "return {solution: function%s, sites: %s};", e.parametersAndBody(p.Entry, ""), quoted(e.sites))
	return `"use strict"; const {` + strings.Join(slices.Sorted(maps.Keys(e.used)), ", ") + "} = $;\n" + out.String()
}

func quoted(value any) string {
	text, _ := json.Marshal(value) // It is a string or a list of sites.
	return string(text)
}

func (e *emitter) numbered(prefix string, thing any) string {
	if e.numbers[thing] == 0 {
		e.numbers[thing] = len(e.numbers) + 1
	}
	return fmt.Sprint(prefix, e.numbers[thing])
}

func (e *emitter) variable(v *tree.Variable) string { return e.numbered("v", v) }

// runtime emits a call of a function of the runtime. Empty arguments are left out.
func (e *emitter) runtime(name string, args ...string) string {
	owner, _, _ := strings.Cut(name, ".")
	e.used[owner] = true
	return name + "(" + strings.Join(slices.DeleteFunc(args, func(arg string) bool { return arg == "" }), ", ") + ")"
}

// temporary returns a new local.
func (e *emitter) temporary() string {
	e.locals = append(e.locals, e.numbered("t", new(int)))
	return e.locals[len(e.locals)-1]
}

func (e *emitter) class(class *tree.Class) string {
	var parameters, members []string
	fields := ""
	for _, field := range class.Fields {
		parameters = append(parameters, e.variable(field))
		fields += fmt.Sprintf("this[%s] = %s;", e.key(field.Name), e.variable(field))
	}
	for _, hook := range class.Hooks {
		members = append(members, fmt.Sprintf("[%s](...args) { return %s(this, ...args); }",
			e.runtime("hook", quoted(hook.Name)), e.numbered("f", hook.Method)))
	}
	if class.IsRecord {
		members = append(members, fmt.Sprintf("[%s]() { return %s; }", e.runtime("hook", `"record"`), quoted(class.Name)))
	}
	return fmt.Sprintf("class %s { constructor(%s) {%s} %s }\n", e.numbered("K", class), strings.Join(parameters, ", "),
		fields, strings.Join(members, " "))
}

// key names a field. The one without a name holds the object of the outer class.
func (e *emitter) key(field string) string {
	if field == "" {
		return e.runtime("hook", `"outer"`)
	}
	return quoted(field)
}

// parametersAndBody writes a function from its opening bracket. All its locals are declared at its top, so a goto may pass them.
func (e *emitter) parametersAndBody(f *tree.Function, arrow string) string {
	outer := e.body
	e.body = &body{function: f, visible: slices.Concat(outer.visible, f.Parameters)}
	defer func() { e.body = outer }()
	var parameters []string
	text := e.runtime("tick") + ";"
	for _, v := range f.Parameters {
		if parameters = append(parameters, e.variable(v)); v.IsBoxed {
			text += fmt.Sprintf("%[1]s = [%[1]s];", e.variable(v))
		}
	}
	statements := e.statements(f.Body)
	if f.IsConstructor {
		statements += e.statement(&tree.Return{})
	}
	if text += e.framed(f, statements); len(e.locals) > 0 {
		text = "let " + strings.Join(e.locals, ", ") + ";" + text
	}
	return "(" + strings.Join(parameters, ", ") + ")" + arrow + " {" + text + "}"
}
