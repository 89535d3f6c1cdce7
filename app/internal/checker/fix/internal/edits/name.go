package edits

import (
	"slices"

	"example.com/lockkey/app/internal/checker/code"
)

// changeNames replaces a variable by another of the same role: the key's size by the
// lock's, the row by the column, or the original key by the turned one.
func changeNames(f *finder, s *code.Statement) {
	if s.Keyword == "def" || s.Keyword == "function" {
		return
	}
	uses := map[*code.Variable][]int{}
	var used []*code.Variable
	for _, i := range s.Own() {
		if v := f.Lookup(i); v != nil && v.At != i && (!s.IsLoop() || v.Scope != s.Span) {
			if uses[v] == nil {
				used = append(used, v)
			}
			uses[v] = append(uses[v], i)
		}
	}
	for n, v := range used {
		for _, i := range slices.Backward(uses[v]) { // where a name is used twice, the second use is the likelier mistake
			f.changeName(v, i)
		}
		for _, second := range used[n+1:] {
			if class := f.roles[v].class; class != other && class == f.roles[second].class {
				f.add(Plausible, f.rename(uses[v], second.Name), f.rename(uses[second], v.Name))
			}
		}
	}
}

func (f *finder) changeName(v *code.Variable, i int) {
	r := f.roles[v]
	for _, candidate := range f.Visible(i) {
		meant := f.roles[candidate]
		if candidate == v || candidate.Name == "_" {
			continue
		}
		var cost Cost
		switch sameValue := r.known && meant.known && r.value == meant.value; {
		case r.class == length && meant.class == length && !sameValue:
			cost = Likely + 5
		case r.class == position && meant.class == position && f.isUnread(candidate):
			cost = Likely + 2
		case r.class == position && meant.class == position:
			cost = Plausible + 2
		case r.class == length || r.class == position || meant.class == length || meant.class == position:
			continue
		case sameValue && f.Is(i-1, "(", ",") && !f.Is(i-2, "len"), r.class == grid && f.measured(f.Operand(i-2)) == i,
			f.Is(i+2, "length", "size"):
			cost = Likely + 5
		case sameValue || r.class == grid && meant.class == grid:
			cost = Plausible + 2
		case r.class == meant.class:
			cost = Unlikely
		default:
			continue
		}
		f.addTwin(cost, v.Name+" "+candidate.Name, f.replace(code.One(i), candidate.Name))
	}
}

// isUnread reports whether a variable is used only on the line that binds it.
func (f *finder) isUnread(v *code.Variable) bool {
	uses := f.usesOf(v.Name, v.Scope)
	return len(uses) > 0 && f.At(uses[len(uses)-1]).Line == f.At(v.At).Line
}

// usesOf returns the tokens of a span that are that name.
func (f *finder) usesOf(name string, span code.Span) []int {
	var uses []int
	for i := span.From; i < span.To; i++ {
		if f.Is(i, name) && !f.Is(i-1, ".") {
			uses = append(uses, i)
		}
	}
	return uses
}

// unusedName returns the first of some names that the file does not use, or else the last.
func (f *finder) unusedName(names ...string) string {
	for len(names) > 1 && f.Contains(code.Span{To: len(f.Tokens)}, names[0]) {
		names = names[1:]
	}
	return names[0]
}

func (f *finder) rename(uses []int, name string) []splice {
	var splices []splice
	for _, i := range uses {
		splices = append(splices, f.replace(code.One(i), name)...)
	}
	return splices
}
