package edits

import "example.com/lockkey/app/internal/checker/code"

// mendCollisions makes a collision reject the placement. It is for code that counts filled
// grooves, and at a collision merely breaks, continues, or does nothing.
func mendCollisions(f *finder, s *code.Statement) {
	switch {
	case s.Keyword == "break", s.Keyword == "continue", s.Keyword == "pass":
		cost := Plausible
		if s.Keyword == "break" {
			cost = Likely
		}
		for _, refusal := range f.refusals(s) {
			if s.Keyword == "pass" || refusal.returns {
				f.add(cost+1, f.replace(s.Head, refusal.text))
			} else {
				f.add(cost, f.insertBefore(s, f.simple(refusal.text)))
			}
		}
	case s.Keyword == "if" && !s.Sibling(1).IsElse() && f.counted(s.Span) != nil && f.Contains(s.Head, "[", "in", "has"):
		f.addCollisionBranch(s)
	case s.Keyword == "if":
		f.requireDisjoint(s)
	}
}

// A refusal is a statement after which the placement cannot be accepted.
type refusal struct {
	text    string
	returns bool
}

// refusals returns the refusals that suit the innermost loop around s.
func (f *finder) refusals(s *code.Statement) []refusal {
	loop := s.Parent()
	for loop != nil && !loop.IsLoop() {
		loop = loop.Parent()
	}
	function := f.FunctionAt(s.From)
	if loop == nil || function == nil {
		return nil
	}
	var refusals []refusal
	if function.Name != "solution" {
		refusals = append(refusals, refusal{"return " + f.no, true}, refusal{"return -1", true})
	}
	for _, counter := range f.counted(loop.Span) {
		refusals = append(refusals, refusal{text: counter + " = -1"})
	}
	for _, v := range f.Visible(s.From) {
		if len(v.Values) > 0 && f.Is(v.Values[0].From, "True", "true") {
			refusals = append(refusals, refusal{text: v.Name + " = " + f.no})
		}
	}
	return refusals
}

// counted returns the names that a span counts up or down, apart from loop counters.
func (f *finder) counted(span code.Span) []string {
	var names []string
	for i := span.From; i < span.To; i++ {
		if v := f.Lookup(i); v != nil && !v.Counts && (f.Is(i+1, "+=", "-=", "++", "--") || f.Is(i-1, "++", "--")) {
			names = append(names, v.Name)
		}
	}
	return names
}

// addCollisionBranch adds an else branch that rejects the placement to s, a test
// such as "if the bump fills a groove: count it".
func (f *finder) addCollisionBranch(s *code.Statement) {
	conditions := f.Split(f.Condition(s), "and", "&&")
	for _, refusal := range f.refusals(s) {
		body := f.simple(refusal.text)
		f.add(Likely+6, f.appendClause(s, f.clause("else", "", body)))
		for n := 0; n < len(conditions) && len(conditions) > 1; n++ {
			// Leave out each condition in turn, guessing that it is "the lock has a groove here".
			others := ""
			for k, condition := range conditions {
				if k != n && others != "" {
					others += f.and
				}
				if k != n {
					others += f.Text(condition)
				}
			}
			f.add(Likely+8, f.appendClause(s, f.clause(f.elseIf, others, body)))
		}
	}
}

func (f *finder) appendClause(s *code.Statement, clause string) []splice {
	if f.blockClose == "" || s.Body.Bare {
		return f.insertAfter(s, clause)
	}
	return f.wrap(code.One(s.To-1), "", " "+indented(clause, f.Indent(s.From)))
}

// requireDisjoint extends a test of two Python sets, "the bumps cover the
// grooves", with "and the bumps share no cell with another set".
func (f *finder) requireDisjoint(s *code.Statement) {
	condition := f.Condition(s)
	if f.areDisjoint == "" || !f.Contains(s.Span, f.yes) ||
		!f.Contains(condition, "<=", ">=", "issubset", "issuperset", "&", "-", "all") {
		return
	}
	for _, bumps := range f.Visible(s.From) {
		for _, walls := range f.Visible(s.From) {
			if f.Contains(condition, bumps.Name) && !f.Contains(condition, walls.Name) &&
				f.isCollection(bumps) && f.isCollection(walls) {
				f.add(Plausible, f.wrap(condition, "", f.and+f.areDisjoint.of(bumps.Name, walls.Name)))
			}
		}
	}
}

func (f *finder) isCollection(v *code.Variable) bool {
	return len(v.Values) > 0 && f.roles[v].class != length && f.roles[v].class != position
}
