package emit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/tree"
)

func (e *emitter) statements(list []tree.Stmt) string {
	var text strings.Builder
	for _, s := range list {
		text.WriteString(e.statement(s))
	}
	return text.String()
}

func (e *emitter) block(b *tree.Block) string {
	before := len(e.visible)
	text := "{" + e.statements(b.List) + "}"
	if !b.IsOpen {
		e.visible = e.visible[:before]
	}
	if b.Label != nil {
		return e.numbered("l", b.Label) + ": " + text
	}
	return text
}

func (e *emitter) statement(s tree.Stmt) string {
	line, step := s.FirstLine(), ""
	if call := e.step(line); call != "0" {
		step = call + ";"
	}
	switch s := s.(type) {
	case *tree.Block:
		return e.block(s)
	case *tree.Declaration:
		return step + e.declaration(s) + "\n"
	case *tree.Do:
		return step + e.expr(s.X) + ";\n"
	case *tree.If:
		text := step + "if (" + e.expr(s.Test) + ") " + e.block(s.Then)
		if s.Else != nil {
			text += " else " + e.block(s.Else)
		}
		return text
	case *tree.Loop:
		return e.loop(s)
	case *tree.Switch:
		return step + e.numbered("l", s.Label) + ": switch (" + e.expr(s.X) + ") {" + e.statements(s.List) + "}"
	case *tree.Case:
		if s.Value == nil {
			return "default:"
		}
		return "case " + e.expr(s.Value) + ":"
	case *tree.Jump:
		return step + e.did(line, s.Keyword, "", "undefined") + ";" + s.Keyword + " " + e.numbered("l", s.Label) + ";\n"
	default:
		return step + e.returnStatement(s.(*tree.Return))
	}
}

func (e *emitter) declaration(s *tree.Declaration) string {
	name, value := e.variable(s.Variable), "undefined"
	if !slices.Contains(e.Globals, s.Variable) {
		e.locals = append(e.locals, name)
		e.visible = append(e.visible, s.Variable)
	}
	if s.Value != nil {
		if value = e.expr(s.Value); s.Name != "" {
			value = e.did(s.FirstLine(), "set", s.Name, value)
		}
	}
	if s.IsBoxed {
		value = "[" + value + "]"
	}
	return name + " = " + value + ";"
}

func (e *emitter) returnStatement(s *tree.Return) string {
	switch {
	case e.function.IsConstructor:
		return "return " + e.variable(e.function.Self) + ";\n"
	case s.Result == nil:
		return "return " + e.did(s.FirstLine(), "return", "", "undefined") + ";\n"
	default:
		return "return " + e.did(s.FirstLine(), "return", nameOf(s.Result), e.expr(s.Result)) + ";\n"
	}
}

// loop emits a loop, whose line is a step of the trace at each test.
func (e *emitter) loop(s *tree.Loop) string {
	test, next := "true", []string{}
	if s.Test != nil {
		test = e.expr(s.Test)
	}
	if step := e.step(s.FirstLine()); step != "0" {
		test = step + ", " + test
	}
	mode := e.mode
	e.mode = min(mode, Traced) // The counter's steps are no events, as in the other languages.
	for _, x := range s.Next {
		next = append(next, e.expr(x))
	}
	e.mode = mode
	name, counter := "", "undefined"
	if s.Counter != nil && s.Counter.Name != "" {
		name, counter = s.Counter.Name, e.expr(&tree.Use{Variable: s.Counter})
	}
	round, site := e.runtime("tick")+";", e.site(s.FirstLine(), "loop", name)
	if site != "" {
		round += fmt.Sprintf("$lk.log.round(%s, %s);", site, counter)
	}
	text := e.numbered("l", s.Label) + ": "
	if body := "{" + round + e.block(s.Body) + "}"; s.TestsLast {
		text += "do " + body + " while (" + test + ");"
	} else {
		text += "for (; " + test + "; " + strings.Join(next, ", ") + ") " + body
	}
	if site == "" {
		return text
	}
	return "try {" + text + "} finally { $lk.log.leave(" + site + "); }"
}
