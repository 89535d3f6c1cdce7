package locate

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/code"
)

// A source answers questions about the code's text, by line.
type source struct{ *code.File }

func (f source) lineOf(s *code.Statement) int { return f.At(s.From).Line }

// on returns the innermost statement whose head reaches a line, or nil.
func (f source) on(line int) *code.Statement {
	for _, s := range slices.Backward(f.Statements) {
		if f.lineOf(s) <= line && line <= f.At(s.Head.To-1).Line {
			return s
		}
	}
	return nil
}

// tokensOn returns the tokens of some lines.
func (f source) tokensOn(lines ...int) (tokens []int) {
	for _, line := range lines {
		for i, token := range f.Tokens {
			if token.Line == line {
				tokens = append(tokens, i)
			}
		}
	}
	return tokens
}

// has reports whether a line has one of some tokens.
func (f source) has(line int, texts ...string) bool {
	return slices.ContainsFunc(f.tokensOn(line), func(i int) bool { return f.Is(i, texts...) })
}

// variable resolves a name on a line. It returns nil if there is no such variable.
func (f source) variable(line int, name string) *code.Variable {
	for _, i := range f.tokensOn(line) {
		if f.Is(i, name) {
			return f.Lookup(i)
		}
	}
	return nil
}

// tests returns the lines of the ifs around a line, innermost first, up to the loop or the function that it is in.
func (f source) tests(line int) (lines []int) {
	for s := f.on(line); s != nil && s.Parent() != nil; {
		if s = s.Parent(); s.Keyword != "if" && !s.IsElse() {
			break
		}
		for s.Keyword == "else" && s.Sibling(-1) != nil {
			s = s.Sibling(-1)
		}
		lines = append(lines, f.lineOf(s))
	}
	return lines
}

// test returns the line of the innermost if around a line, or 0.
func (f source) test(line int) int { return append(f.tests(line), 0)[0] }

// guards returns the bounds checks of a line: comparisons in the ifs around it, and in earlier ifs that jump.
func (f source) guards(line int) []int {
	lines := append([]int{line}, f.tests(line)...)
	for s, loops := f.on(line), 0; s != nil && loops < 2; s = s.Parent() {
		if s.IsLoop() {
			loops++
		}
		for _, earlier := range s.In.Statements[:s.Index] {
			if earlier.Keyword == "if" && loops < 2 && f.Contains(earlier.Span, "continue", "break") {
				lines = append(lines, f.lineOf(earlier))
			}
		}
	}
	return slices.DeleteFunc(lines, func(line int) bool {
		return !f.has(line, "if", "elif", "?", "&&") || !f.has(line, "<", "<=", ">", ">=")
	})
}

// feeders returns the lines that compute the numbers which some lines use, nearest first: assignments, and
// calls that pass them. It leaves out a plain len(key), and does not go into grids and loop counters.
func (f source) feeders(lines ...int) (feeding []int) {
	seen := map[*code.Variable]bool{nil: true}
	for queue := f.tokensOn(lines...); len(queue) > 0; queue = queue[1:] {
		v := f.Lookup(queue[0])
		if seen[v] || f.Is(queue[0]+1, "[", ".", "?.", "=") || f.Reads(queue[0]-2, "len", "(") || v.Counts {
			continue
		}
		seen[v] = true
		for _, value := range v.Values {
			if f.has(f.At(value.From).Line, "solution") {
				continue // a test
			}
			if !f.isLength(value) {
				feeding = append(feeding, f.At(value.From).Line)
			}
			for i := value.From; i < value.To; i++ {
				queue = append(queue, i)
			}
		}
	}
	return slices.DeleteFunc(feeding, func(line int) bool { return slices.Contains(lines, line) })
}

func (f source) isLength(s code.Span) bool {
	return f.Operand(s.From) == s && (f.Is(s.From, "len") || f.Is(s.To-1, "length") || f.Reads(s.To-3, "size", "(", ")"))
}

// handovers returns the lines that give a value to a variable of a line: assignments, or the calls that pass it.
func (f source) handovers(line int, name string) (lines []int) {
	name, _, _ = strings.Cut(name, "[")
	if v := f.variable(line, name); v != nil {
		for _, value := range v.Values {
			lines = append(lines, f.At(value.From).Line)
		}
	}
	return lines
}

// body returns the statements directly inside the loop on a line.
func (f source) body(line int) []*code.Statement {
	switch s := f.on(line); {
	case s == nil:
		return nil
	case s.Body != nil:
		return s.Body.Statements
	case len(s.Inner) > 0:
		return s.Inner[0].Statements
	}
	return nil
}

// acceptingTests returns the lines of the ifs, inside the loop on a line, under which true is returned or assigned.
func (f source) acceptingTests(line int) (lines []int) {
	loop := f.on(line)
	for _, s := range f.Statements {
		if loop != nil && loop.Has(s.From) && s.Body == nil && f.Is(s.Head.To-1, "True", "true") {
			lines = append(lines, f.tests(f.lineOf(s))...)
		}
	}
	return lines
}

// callsHelper reports whether a line calls a function of the file.
func (f source) callsHelper(line int) bool {
	return slices.ContainsFunc(f.tokensOn(line), func(i int) bool { return f.Named(i) != nil && f.Is(i+1, "(") })
}

// isConstant reports whether a site's name is a truth value or a number.
func isConstant(name string) bool {
	return slices.Contains([]string{"true", "false", "0", "1", "-1"}, strings.ToLower(name))
}

// valueOn returns the last token of the statement on a line.
func (f source) valueOn(line int) string {
	if s := f.on(line); s != nil {
		return f.At(s.Head.To - 1).Text
	}
	return ""
}

// functionOn returns the named function around a line, or nil.
func (f source) functionOn(line int) *code.Function {
	if s := f.on(line); s != nil {
		return f.FunctionAt(s.Head.To - 1)
	}
	return nil
}

// simpleLines returns the lines of the statements directly inside the loop on a line, without inner loops, ifs and prints.
func (f source) simpleLines(line int) (lines []int) {
	for _, s := range f.body(line) {
		if s.Body == nil && len(s.Inner) == 0 && !f.Is(s.From, "print", "console", "System", "cout", "printf") {
			lines = append(lines, f.lineOf(s))
		}
	}
	return lines
}

// nextUse returns the line after one that only takes a cell into a variable, such as total = board[r][c].
func (f source) nextUse(line int) []int {
	if s := f.on(line); s != nil && len(f.Assignments(s)) > 0 && s.Sibling(1) != nil {
		return []int{f.lineOf(s.Sibling(1))}
	}
	return nil
}

// formulas returns the lines that assign a pair, or an element of a list, from a difference or a pair: those that may turn a cell.
func (f source) formulas() (lines []int) {
	for _, s := range f.Statements {
		assignments := f.Assignments(s)
		feeds := func(from, to int) bool { return f.Text(assignments[to].Value) == f.Text(assignments[from].Target) }
		swaps := len(assignments) == 2 && (feeds(0, 1) || feeds(1, 0))
		if swaps || len(assignments) == 1 && f.Is(assignments[0].Target.To-1, "]") && f.Contains(assignments[0].Value, "-") {
			lines = append(lines, f.lineOf(s))
		}
	}
	return lines
}

// calls returns the lines that call a function, the last first.
func (f source) calls(function *code.Function) (lines []int) {
	for i, token := range slices.Backward(f.Tokens) {
		if function != nil && function.Name != "solution" && f.Named(i) == function && i != function.NameAt {
			lines = append(lines, token.Line)
		}
	}
	return lines
}

// guardsIn returns the lines of the conditions that compare sizes, in the loop on a line and in the helpers that it calls.
func (f source) guardsIn(line int) (lines []int) {
	if f.on(line) == nil {
		return nil
	}
	spans := []code.Span{f.on(line).Span}
	for next := 0; next < len(spans); next++ {
		for i := spans[next].From; i < spans[next].To; i++ {
			if helper := f.Named(i); helper != nil && !slices.Contains(spans, helper.Span) {
				spans = append(spans, helper.Span)
			}
			if at := f.At(i).Line; f.Is(i, "<", "<=", ">", ">=") && f.on(at) != nil && !f.on(at).IsLoop() {
				lines = append(lines, at)
			}
		}
	}
	return lines
}
