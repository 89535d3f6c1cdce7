package edits

import "example.com/lockkey/app/internal/checker/code"

// A role is a guess at what a variable is for. A wrong guess only makes edits
// that fail, or leaves some out.
type role struct {
	class class
	value size // a length's value; for other classes, the side of the grid that it holds or comes from
	known bool // whether value is known
}

type class int

const (
	other    class = iota
	length         // such as n = len(lock)
	position       // a row, a column or an offset
	grid
)

func (f *finder) roleAt(i int) role { return f.roles[f.Lookup(i)] }

// inferRoles starts from the parameters of solution, and follows assignments and calls.
func (f *finder) inferRoles() {
	const longestChain = 5
	f.roles = map[*code.Variable]role{}
	indexedTwice, updated := map[*code.Variable]bool{}, map[*code.Variable]bool{}
	for i := range f.Tokens {
		if v := f.Lookup(i); v != nil {
			indexedTwice[v] = indexedTwice[v] || f.Is(i+1, "[") && f.Is(f.Next(i+1), "[")
			updated[v] = updated[v] || f.Is(i+1, "+=", "-=", "++", "--")
		}
	}
	for range longestChain {
		for _, v := range f.Variables {
			r := f.inferRole(v)
			switch {
			case indexedTwice[v]:
				r.class = grid
			case updated[v] && r.class == length:
				r = role{}
			}
			f.roles[v] = r
		}
	}
}

func (f *finder) inferRole(v *code.Variable) role {
	if solution := f.Function("solution"); solution != nil && len(solution.Parameters) >= 2 {
		switch v {
		case solution.Parameters[0]:
			return role{grid, keySide, true}
		case solution.Parameters[1]:
			return role{grid, lockSide, true}
		}
	}
	if v.Counts || f.Is(v.Collection.From, "range") && v.Collection.Len() > 0 {
		return role{class: position}
	}
	if v.Collection.Len() > 0 {
		if f.Is(v.At+1, ",") || f.Is(v.At-1, ",") { // for r, c in cells
			return role{class: position}
		}
		r := f.gridIn(v.Collection)
		r.class = other
		return r
	}
	if len(v.Values) == 0 && f.Is(f.At(v.At).Enclosing, "(", "[") { // a callback's parameter
		return role{class: position}
	}
	var best role
	for _, value := range v.Values {
		if r := f.roleOfValue(value); !best.known && (r.known || best.class == other) {
			best = r
		}
	}
	return best
}

func (f *finder) roleOfValue(value code.Span) role {
	if sum, ok := f.evaluate(value); ok {
		if sum == (size{}) {
			return role{} // a counter's start
		}
		return role{length, sum, true}
	}
	if value.Len() == 1 {
		r := f.roleAt(value.From)
		if r.known {
			r.class = grid
		}
		return r
	}
	if sum := f.SumAt(value.From); sum.To == value.To && f.isArithmetic(sum) {
		if f.hasPosition(value) {
			return role{class: position}
		}
		return role{class: length}
	}
	if function := f.Named(value.From); function != nil {
		for _, returned := range function.Returns {
			if r := f.roleAt(returned.From); returned.Len() == 1 && r.known {
				return r
			}
		}
	}
	if f.Is(value.From, "sum", "len") || f.IsIndex(value.From+1) && f.IsIndex(f.Next(value.From+1)) {
		return role{} // a count or a cell
	}
	return f.gridIn(value)
}

// isArithmetic reports whether a sum is made of lengths and positions alone.
func (f *finder) isArithmetic(sum code.Sum) bool {
	for _, term := range sum.Terms {
		operand := f.Operand(term.From)
		if measured := f.measured(operand); measured >= 0 && f.roleAt(measured).class == grid {
			continue
		}
		if operand.Len() > 1 && !f.Is(operand.From, "(") {
			return false
		}
	}
	return f.hasSize(sum.Span) || f.hasPosition(sum.Span)
}

// hasPosition reports whether a span names a row, a column or an offset.
func (f *finder) hasPosition(span code.Span) bool {
	for i := span.From; i < span.To; i++ {
		if f.roleAt(i).class == position {
			return true
		}
	}
	return false
}

// gridIn guesses the side of the grid that an expression builds: by the length
// that it allocates, or else by the first grid that it reads.
func (f *finder) gridIn(value code.Span) role {
	if side, ok := f.evaluate(f.SumAt(value.From + 1).Span); ok && !side.isConstant() &&
		f.Is(value.From, "(", "[") && f.Lookup(value.From-1) != nil {
		return role{grid, side, true} // vector<vector<int>> a(n, …), or int a[n][n]
	}
	for i := value.From; i < value.To; i++ {
		inPython := f.Reads(i, "]", "*") || f.Reads(i, "range", "(")
		inJavaScript := f.Reads(i, "Array", "(") || f.Reads(i, "length", ":")
		inJavaOrCPP := f.Reads(i, "int", "[") || f.Is(i, ">", ">>") && f.Is(i+1, "(")
		if inPython || inJavaScript || inJavaOrCPP { // a length follows
			if side, ok := f.evaluate(f.SumAt(i + 2).Span); ok && !side.isConstant() {
				return role{grid, side, true}
			}
		}
	}
	for i := value.From; i < value.To; i++ {
		if r := f.roleAt(i); r.known && r.class != length {
			return role{grid, r.value, true}
		}
	}
	return role{}
}

// visible returns the variables of a class that can be read at token i.
func (f *finder) visible(i int, wanted class) []*code.Variable {
	var found []*code.Variable
	for _, v := range f.Visible(i) {
		if f.roles[v].class == wanted && v.Name != "_" {
			found = append(found, v)
		}
	}
	return found
}
