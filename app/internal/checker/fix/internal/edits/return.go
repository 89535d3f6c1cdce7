package edits

import "example.com/lockkey/app/internal/checker/code"

// mendReturns mends an answer that is missing, given too early, or overwritten by a later try.
func mendReturns(f *finder, s *code.Statement) {
	returnYes := f.simple("return " + f.yes)
	inLoop := s.Parent().IsLoop()
	switch assignments := f.Assignments(s); {
	case s.Keyword == "return" && inLoop && s.Head.Len() > 2:
		f.add(Likely+4, f.rewrite(s, f.clause("if", f.Text(code.Span{From: s.From + 1, To: s.Head.To}), returnYes)))
	case len(assignments) == 1 && inLoop && f.startsFalse(s.From) && assignments[0].Value.Len() > 1:
		f.add(Telltale, f.wrap(assignments[0].Value, f.At(s.From).Text+f.or, ""))
	case s.Keyword == "break":
		f.add(Plausible, f.replace(s.Head, "return "+f.yes))
	case s.Keyword == "return" && s.Parent() != nil && s.Parent().Keyword == "if":
		f.addTwin(Likely+6, "continue", f.replace(s.Head, "continue"))
	case s.Keyword == "" && s.Body == nil && s.Sibling(1) == nil && !inLoop && len(assignments) == 0:
		f.addTwin(Likely+4, "return", f.wrap(code.One(s.From), "return ", ""))
	}
	function := f.FunctionAt(s.From)
	isOutermost := function != nil && s.Parent() != nil && s.Parent().From <= function.From
	if isOutermost && s.Sibling(1) == nil && s.Body != nil {
		f.add(Likely, f.insertAfter(s, f.simple("return "+f.no)))
		f.add(Likely, f.insertAfter(s, returnYes))
		for _, v := range f.visible(s.To-1, grid) {
			f.add(Plausible, f.insertAfter(s, f.simple("return "+v.Name)))
		}
	}
	f.replaceForEach(s)
}

// startsFalse reports whether token i names a variable that is false at first.
func (f *finder) startsFalse(i int) bool {
	v := f.Lookup(i)
	return v != nil && len(v.Values) > 0 && f.Is(v.Values[0].From, "False", "false")
}

// replaceForEach turns "list.forEach((item) => { … })" into a loop, from which return leaves the function.
func (f *finder) replaceForEach(s *code.Statement) {
	call := f.Find(s.Head, "forEach")
	if len(s.Inner) != 1 || !f.Is(call+1, "(") || !f.Contains(s.Span, "return") {
		return
	}
	arrow := f.Find(f.Inside(call+1), "=>")
	if !f.Reads(arrow, "=>", "{") {
		return
	}
	parameters := code.Span{From: call + 2, To: arrow}
	if f.Is(parameters.From, "(") {
		parameters = f.Inside(parameters.From)
	}
	list := f.Text(code.Span{From: s.From, To: call - 1})
	var head string
	switch names := f.Split(parameters, ","); len(names) {
	case 1:
		head = f.Text(names[0]) + " of " + list
	case 2:
		head = "[" + f.Text(names[1]) + ", " + f.Text(names[0]) + "] of " + list + ".entries()"
	default:
		return
	}
	f.addTwin(Telltale, "forEach",
		f.replace(code.Span{From: s.From, To: arrow + 1}, "for (const "+head+")"),
		f.erase(code.Span{From: f.Next(arrow + 1), To: s.To}))
}
