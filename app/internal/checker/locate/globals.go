package locate

import (
	"slices"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
)

// staleGlobal finds a global that a helper uses and that the call never sets, although
// solution has a variable of the same name, or main sets it.
func (q *inquiry) staleGlobal() *protocol.Suspect {
	f := q.source
	solution := f.Function("solution")
	if solution == nil {
		return nil
	}
	ran := q.linesOf(q.all(), func(runner.Event) bool { return true })
	ran = append(ran, q.lastLine())
	for _, global := range f.Variables {
		uses, setters := f.usesOf(global)
		reader := slices.IndexFunc(uses, func(i int) bool { return f.FunctionAt(i) != nil && q.hasRun(f.FunctionAt(i), ran) })
		isSet := slices.ContainsFunc(setters, func(i int) bool {
			return f.FunctionAt(i) != nil && f.FunctionAt(i).Name != "main"
		})
		if f.FunctionAt(global.At) != nil || reader < 0 || isSet {
			continue
		}
		var lines []int
		for _, local := range f.Variables {
			switch {
			case local == global || local.Name != global.Name || f.FunctionAt(local.At) != solution:
			case slices.Contains(solution.Parameters, local):
				lines = append([]int{f.At(f.FunctionAt(uses[reader]).NameAt).Line, f.At(uses[reader]).Line},
					f.calls(f.FunctionAt(uses[reader]))...)
			case !local.Counts && local.Collection.Len() == 0:
				lines = []int{f.At(local.At).Line}
			}
		}
		if lines == nil && slices.ContainsFunc(setters, func(i int) bool { return f.FunctionAt(i) != nil }) {
			lines = []int{f.At(solution.NameAt).Line, f.At(uses[reader]).Line, f.At(setters[len(setters)-1]).Line}
		}
		if lines != nil {
			return found(protocol.Shadows, lines, global.Name, f.At(uses[reader]).Line, f.At(global.At).Line)
		}
	}
	return nil
}

func (q *inquiry) hasRun(function *code.Function, ran []int) bool {
	return slices.ContainsFunc(ran, func(line int) bool { return q.source.functionOn(line) == function })
}

// usesOf returns the tokens that read a variable, and those that may change it or what it holds.
func (f source) usesOf(v *code.Variable) (reads, changes []int) {
	for i := range f.Tokens {
		if !f.Is(i, v.Name) || f.Lookup(i) != v {
			continue
		}
		end, statement := f.Operand(i).To, f.on(f.At(i).Line)
		isTarget := statement != nil &&
			slices.ContainsFunc(f.Assignments(statement), func(a code.Assignment) bool { return a.Target.Has(i) })
		if i == v.At || isTarget || f.Is(end, "=", "+=", "-=", "++", "--") || f.Is(end-1, ")") ||
			f.Is(i-1, "global", "++", "--", ">>", "&") {
			changes = append(changes, i)
		} else {
			reads = append(reads, i)
		}
	}
	return reads, changes
}

// ignoresLock finds that solution only ever takes the size of its lock.
func (q *inquiry) ignoresLock() *protocol.Suspect {
	f := q.source
	solution := f.Function("solution")
	write := q.first(q.all(), func(e runner.Event) bool {
		return replay.Writes(e) && q.ContentsAt(e.Grid, 0).Side() > q.Puzzle.Lock.Size()
	})
	if solution == nil || len(solution.Parameters) != 2 || write == none {
		return nil
	}
	lock := solution.Parameters[1]
	for i := solution.Header.To; i < solution.To; i++ {
		if f.Lookup(i) == lock && !f.isLength(f.Operand(i)) && !f.Reads(i-2, "len", "(") {
			return nil
		}
	}
	return found(protocol.IgnoresLock, []int{q.line(write)}, lock.Name)
}
