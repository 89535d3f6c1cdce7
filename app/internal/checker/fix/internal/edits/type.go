package edits

import "example.com/lockkey/app/internal/checker/code"

// mendTypes mends what types bring about: a change to a copy that was meant for the original, or
// the reverse, and a negative number that is compared with an unsigned size.
func mendTypes(f *finder, s *code.Statement) {
	if f.hasReferences {
		f.changeReferences(s)
		for _, i := range s.Own() {
			if operand := f.Operand(i); f.measured(operand) >= 0 && !f.Is(i-1, ")") {
				f.addTwin(Likely+2, "signed", f.wrap(operand, "(int)", ""))
			}
		}
	}
	// A grid that is assigned to a parameter never reaches the caller.
	function := f.FunctionAt(s.From)
	for _, a := range f.Assignments(s) {
		v := f.Lookup(a.Target.From)
		if function != nil && v != nil && function.Header.Has(v.At) && a.Value.Len() == 1 && f.roles[v].class == grid {
			f.add(Likely, f.replace(s.Head, f.overwriteContents.of(f.Text(a.Target), f.Text(a.Value))))
		}
	}
}

// changeReferences adds or drops the & of a parameter, or of the variable of a loop over a container.
func (f *finder) changeReferences(s *code.Statement) {
	for _, v := range f.Variables {
		switch isPassed := s.Keyword == "function" || v.Collection.Len() > 0; {
		case !isPassed || !s.Head.Has(v.At):
		case f.Is(v.At-1, "&"):
			f.add(Likely+2, f.erase(code.One(v.At-1)))
		case f.roles[v].class == grid || v.Collection.Len() > 0:
			f.add(Telltale+2, f.wrap(code.One(v.At-1), "", "&"))
		}
	}
}
