package paste

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

// An outline is what has to be known before code can be read from the top: its
// functions, and in which order it has keys and locks.
type outline struct {
	definitions map[int]*function // by the bracket of their parameters
	functions   map[string]*function
	passedAs    map[string]puzzle.Side // names that are arguments of the solution
	hasSolution bool

	// The orders in which loops, structs and the like name the two grids of a row.
	keyFirst, lockFirst bool
	takesLockFirst      bool // a function, to which rows may be passed, has the lock as its first parameter
}

type function struct {
	parameters    []string
	end           int // the token after its body
	callsSolution bool
}

var (
	definingWords = []string{"def", "function", "func", "fun", "fn", "class", "record"}
	controlWords  = []string{"if", "for", "while", "switch", "catch", "when", "elif"}
)

func (d *document) outline() outline {
	o := outline{definitions: map[int]*function{}, functions: map[string]*function{}, passedAs: map[string]puzzle.Side{}}
	var inside []*function
	for i := range d.tokens {
		for len(inside) > 0 && inside[len(inside)-1].end <= i {
			inside = inside[:len(inside)-1]
		}
		if t := d.at(i); t.kind != opening || t.text != "(" {
			continue
		}
		name := d.callee(i)
		o.hasSolution = o.hasSolution || isSolution(name)
		if len(o.definitions) < maxGrids && len(inside) < maxStatement && d.defines(i) {
			f := &function{parameters: d.parameters(i), end: d.bodyEnd(i)}
			if name == "" && d.at(i-1).is("=") { // const check = (…) =>
				name = d.at(i - 2).text
			}
			o.definitions[i], o.functions[name], inside = f, f, append(inside, f)
		} else if isSolution(name) || o.isHelper(name) {
			for _, f := range inside {
				f.callsSolution = true
			}
			if isSolution(name) {
				o.noteArguments(d, d.items(i))
			}
		}
	}
	o.noteOrders(d)
	for name, f := range o.functions {
		if isSolution(name) || f.callsSolution {
			sided := slices.DeleteFunc(slices.Clone(f.parameters), func(p string) bool { return o.sideOf(p) == "" })
			o.takesLockFirst = o.takesLockFirst || len(sided) > 1 && o.sideOf(sided[0]) == puzzle.Lock
		}
	}
	return o
}

// isHelper reports whether a name is that of a function that calls the solution.
func (o *outline) isHelper(name string) bool {
	return name != "" && o.functions[name] != nil && o.functions[name].callsSolution
}

// defines reports whether the bracket at open holds a function's parameters.
func (d *document) defines(open int) bool {
	end, name := int(d.at(open).mate), d.at(open-1)
	for i := open + 1; i < end; i = d.next(i) {
		if d.at(i).kind == literal {
			return false
		}
	}
	if slices.Contains(definingWords, name.text) || slices.Contains(definingWords, d.at(open-2).text) {
		return true
	}
	if name.kind != word {
		return d.at(end+1).text == "=>"
	}
	// Java and C++ have no keyword for a function, but a body follows its parameters.
	after := d.at(end + 1)
	if after.kind == newline {
		after = d.at(end + 2)
	}
	return (after.text == "{" || after.text == "throws") && !slices.Contains(controlWords, name.text) && !d.inCondition(open)
}

// inCondition reports whether the statement of token i starts with if or the like.
func (d *document) inCondition(i int) bool {
	for n := 0; n < maxStatement && !precedesStatement(d.at(i-1)); n++ {
		i = d.previous(i)
	}
	return slices.Contains(controlWords, d.at(i).text)
}

func (d *document) parameters(open int) (names []string) {
	for _, it := range d.items(open) {
		name := it.keyword
		if name == "" {
			at, _ := d.declaredName(it)
			typeFollows := d.at(it.from+1).text == "[" && !d.touches(it.from+1) // as in Go's key [][]int
			if typeFollows && d.at(it.from).text != "int" {
				at = it.from
			}
			name = d.at(at).text
		}
		if len(names) < maxStatement {
			names = append(names, name)
		}
	}
	return names
}

// bodyEnd finds the end of a function by its braces, or else by its indentation.
func (d *document) bodyEnd(open int) int {
	indent := func(i int) int {
		place := int(d.at(i).place)
		line := lastLine(d.live[max(place-maxLabel, 0):place])
		return len(line) - len(strings.TrimLeft(line, " \t"))
	}
	own, inHead := indent(open), true
	i := d.next(open)
	for ; d.at(i).kind != endOfText && d.at(i).kind != closing; i = d.next(i) {
		switch t, next := d.at(i), d.at(i+1); {
		case inHead && t.text == "{":
			return d.next(i)
		case t.kind == newline && next.kind != newline && next.text != "{":
			if inHead = false; indent(i+1) <= own {
				return i
			}
		}
	}
	return i
}

// noteArguments learns from solution(a, b) that a is a key, and from
// solution(row[1], row[0]) that rows have the lock first.
func (o *outline) noteArguments(d *document, arguments []item) {
	if len(arguments) != 2 || arguments[0].keyword != "" {
		return
	}
	key, lock := arguments[0].to-1, arguments[1].to-1
	if d.at(key).kind == word && d.at(lock).kind == word {
		o.passedAs[d.at(key).text], o.passedAs[d.at(lock).text] = puzzle.Key, puzzle.Lock
	} else if a, b := d.at(key-1).text, d.at(lock-1).text; d.at(key).text == "]" && isNumber(a) && isNumber(b) && a > b {
		o.lockFirst = true
	}
}

// sideOf returns the side that a name mentions, or that it is passed as.
func (o *outline) sideOf(name string) puzzle.Side {
	return cmp.Or(sideOf(name), o.passedAs[name])
}

// noteOrders looks for a key and a lock that are declared one after the other:
// in a loop, in a struct, or in pytest's parametrize. The parameters and the
// arguments of other functions say nothing about rows.
func (o *outline) noteOrders(d *document) {
	const maxApart = 10 // tokens, enough for a field's type
	previous, previousSide := 0, puzzle.Side("")
	for i := range d.tokens {
		t := d.at(i)
		if t.kind == literal || t.is("=.") || t.text == "in" {
			previousSide = ""
		}
		if t.kind != word || o.passedAs[t.text] == "" && exactSide(t.text) == "" {
			continue
		}
		side := o.sideOf(t.text)
		areNeighbours := i-previous <= maxApart && d.at(previous).parent == t.parent
		if previousSide == opposite(side) && areNeighbours && d.declaresRow(previous, i) {
			o.keyFirst, o.lockFirst = o.keyFirst || side == puzzle.Lock, o.lockFirst || side == puzzle.Key
		}
		previous, previousSide = i, side
	}
}

// declaresRow reports whether two names in the same bracket are the variables of
// a loop or the fields of a struct.
func (d *document) declaresRow(first, second int) bool {
	open := int(d.at(first).parent)
	isFunction := d.at(open-1).is("=") || !slices.Contains([]string{"", "for", "parametrize", "namedtuple"}, d.callee(open))
	isExpression := d.at(second+1).text == "(" || d.at(second+1).is(".") || d.isSubscript(second+1) || d.at(first-1).text == "return"
	if isFunction || isExpression {
		return false
	}
	between := d.live[d.at(first).place:d.at(second).place]
	areFields := d.at(open).text == "{" || strings.Contains(between, ":")
	return strings.Contains(between, ",") || areFields && strings.ContainsAny(between, ";\n")
}
