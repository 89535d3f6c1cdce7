// Package check resolves the names of a parsed file, checks its types, and builds the typed tree.
// It looks only at what solution reaches.
package check

import (
	"cmp"
	"slices"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver/diagnose"
)

type checker struct {
	language       diagnose.Language
	isJava         bool
	program        tree.Program
	file           *scope
	classes        []*class
	pending        []*function // those that are called, and whose bodies have not been checked
	starts         []start
	work           int
	importsStatics bool

	*frame // the function that is being checked
}

// A start is the statement that gives a global its first value.
type start struct {
	offset int
	tree.Stmt
}

// Check returns the program of a file. It panics with a [syntax.Error] if there is none.
func Check(file *syntax.Scope, language diagnose.Language) *tree.Program {
	c := &checker{language: language, isJava: language == diagnose.Java, importsStatics: file.ImportsStatics}
	c.file = c.declareMembers(file, nil, nil)
	c.frame = &frame{scope: c.file}
	entry := &tree.Function{Parameters: []*tree.Variable{{Type: c.grid()}, {Type: c.grid()}}}
	call := c.callSolution(entry.Parameters)
	for len(c.pending) > 0 {
		f := c.pending[0]
		c.pending = c.pending[1:]
		c.body(f)
	}
	slices.SortStableFunc(c.starts, func(a, b start) int { return cmp.Compare(a.offset, b.offset) })
	for _, s := range c.starts {
		entry.Body = append(entry.Body, s.Stmt)
	}
	entry.Body = append(entry.Body, &tree.Return{Result: call})
	c.program.Entry = entry
	return &c.program
}

// grid returns the type of the key and the lock.
func (c *checker) grid() *tree.Type {
	if c.isJava {
		return arrayOf(arrayOf(intType))
	}
	return library("vector", library("vector", intType))
}

// callSolution finds solution in the file or in any class, and calls it as the contest does.
func (c *checker) callSolution(parameters []*tree.Variable) tree.Expr {
	scopes := []*scope{c.file}
	for _, class := range c.classes {
		scopes = append(scopes, class.members)
	}
	var found []*function
	for _, s := range scopes {
		for _, f := range s.functions["solution"] {
			if len(f.declaration.Parameters) == 2 && f.declaration.Body != nil {
				found = append(found, f)
			}
		}
	}
	if len(found) == 0 {
		c.file.checkRefused("solution")
		panic(&syntax.Error{Problem: protocol.Problem{Kind: protocol.NoSolution}})
	}
	f := found[max(0, slices.IndexFunc(found, func(f *function) bool {
		return f.owner != nil && f.owner.Name == "Solution"
	}))]
	at := f.declaration.Pos
	c.signature(f)
	if f.result.Kind != tree.Bool && !f.result.Is(intType) || !f.parameters[0].Is(c.grid()) || !f.parameters[1].Is(c.grid()) {
		at.Refuse(f.result.String() + " solution(" + tree.Names(f.parameters) + ")")
	}
	args := []tree.Expr{use(parameters[0]), use(parameters[1])}
	if f.isMethod() {
		c.scope = f.scope
		args = append([]tree.Expr{c.construct(at, f.owner.self, nil)}, args...)
	}
	return &tree.Call{Typed: typed(f.result), Function: c.reach(f), Args: args}
}

// spend counts a step of the work, which nested overloads and types could otherwise multiply.
func (c *checker) spend(at syntax.Pos) {
	const maxWork = 300_000
	if c.work++; c.work > maxWork {
		at.TooLarge()
	}
}

func typed(t *tree.Type) tree.Typed { return tree.Typed{T: t} }

func use(v *tree.Variable) *tree.Use { return &tree.Use{Typed: typed(v.Type), Variable: v} }

func constant(t *tree.Type, value any) *tree.Constant {
	return &tree.Constant{Typed: typed(t), Value: value}
}

func integer(n int) tree.Expr { return constant(intType, int64(n)) }

func builtin(t *tree.Type, name string, args ...tree.Expr) tree.Expr {
	return &tree.Builtin{Typed: typed(t), Name: name, Args: args}
}

func operation(t *tree.Type, op string, operands ...tree.Expr) tree.Expr {
	return &tree.Operation{Typed: typed(t), Op: op, Operands: operands}
}

func store(line int, place, value tree.Expr) *tree.Assignment {
	return &tree.Assignment{Typed: typed(place.Type()), Op: "=", Place: place, Value: value, Line: line}
}
