package code

import "example.com/lockkey/app/internal/scan"

// EndsOperand reports whether token i can be the last of an operand.
func (f *File) EndsOperand(i int) bool {
	kind := f.At(i).Kind
	return kind == scan.Name || kind == scan.Number || kind == scan.String || f.Is(i, ")", "]", "}")
}

// StartsOperand reports whether an operand starts at token i.
func (f *File) StartsOperand(i int) bool {
	if f.Is(i, "(", "[") {
		return !f.EndsOperand(i-1) || f.startsAfresh(i)
	}
	kind := f.At(i).Kind
	return (kind == scan.Name || kind == scan.Number || kind == scan.String) && !f.Is(i-1, ".", "?.")
}

// startsAfresh reports whether a line break cuts token i off from the expression before it.
func (f *File) startsAfresh(i int) bool {
	return f.dialect.lineEndsOperand && f.At(i).StartsLine && f.At(i).Enclosing < 0
}

// Operand returns the operand that starts at token i, with its calls, indexes and
// members, such as a.b[i](x). It is empty if none starts there.
func (f *File) Operand(i int) Span {
	if !f.StartsOperand(i) {
		return Span{i, i}
	}
	end := f.Next(i)
	for !f.startsAfresh(end) {
		switch {
		case f.Is(end, "(", "["):
			end = f.Next(end)
		case f.Is(end, ".", "?.") && f.At(end+1).Kind != 0:
			end = f.Next(end + 1)
		default:
			return Span{i, end}
		}
	}
	return Span{i, end}
}

// IsIndex reports whether token i is the opening bracket of an index or a slice.
func (f *File) IsIndex(i int) bool { return f.Is(i, "[") && !f.StartsOperand(i) }

// Arguments returns the arguments of a call whose function is named at token i.
func (f *File) Arguments(i int) []Span {
	if !f.Is(i+1, "(") {
		return nil
	}
	return f.Split(f.Inside(i+1), ",")
}

// A Sum is terms that are added or subtracted, such as n + 2 * m - 1. One term alone is a sum too.
type Sum struct {
	Span
	Terms []Term
}

// A Term is an operand or a product of operands. Its span leaves out its sign.
type Term struct {
	Span
	Negative bool
}

var productOperators = []string{"*", "/", "//", "%", "**"}

// SumAt returns the longest sum that starts at token i. It has no terms if none does.
func (f *File) SumAt(i int) Sum {
	sum := Sum{Span: Span{i, i}}
	for at := i; at == i || f.Is(at, "+", "-") && !f.startsAfresh(at); at = sum.To {
		term := Term{Negative: f.Is(at, "-")}
		if f.Is(at, "+", "-") {
			at++
		}
		term.Span = f.Operand(at)
		if term.Len() == 0 {
			break
		}
		for f.Is(term.To, productOperators...) && f.StartsOperand(term.To+1) {
			term.To = f.Operand(term.To + 1).To
		}
		sum.Terms, sum.To = append(sum.Terms, term), term.To
	}
	return sum
}

// Sums returns every whole sum in the head of s, those in brackets too.
func (f *File) Sums(s *Statement) []Sum {
	var sums []Sum
	for _, i := range s.Own() {
		continues := f.Is(i-1, "+", "-") || f.Is(i-1, productOperators...) || f.Is(i, "+", "-") && f.EndsOperand(i-1)
		if sum := f.SumAt(i); !continues && len(sum.Terms) > 0 {
			sums = append(sums, sum)
		}
	}
	return sums
}

// An Assignment is one target and the value that = gives it.
type Assignment struct{ Target, Value Span }

// Assignments returns those of s. Both "m, n = 3, 4" and "let m = 3, n = 4" have two.
// When one value is unpacked, the target holds all the names.
func (f *File) Assignments(s *Statement) []Assignment {
	head := s.Head
	switch {
	case s.Keyword == "for" && f.dialect.parenthesisesHead:
		head = f.Condition(s)
		head.To = f.Find(head, ";")
	case s.Body != nil:
		return nil
	}
	if f.Is(head.From, "let", "const", "var") {
		head.From++
	}
	if name := f.declaredAt(head); f.dialect.isTyped && name >= 0 {
		head.From = name
	}
	parts := []Span{head}
	if f.dialect.commaEndsValue {
		parts = f.Split(head, ",")
	}
	var all []Assignment
	for _, part := range parts {
		if equals := f.Find(part, "="); part.From < equals && equals+1 < part.To {
			target := Span{part.From, f.Find(Span{part.From, equals}, ":")} // without a type hint
			all = append(all, f.pairUp(Assignment{target, Span{equals + 1, part.To}})...)
		}
	}
	return all
}

func (f *File) pairUp(a Assignment) []Assignment {
	targets, values := f.items(a.Target), f.items(a.Value)
	if len(targets) < 2 || len(targets) != len(values) {
		return []Assignment{a}
	}
	pairs := make([]Assignment, len(targets))
	for i := range pairs {
		pairs[i] = Assignment{targets[i], values[i]}
	}
	return pairs
}

// items returns the parts of "a, b", "(a, b)" or "[a, b]".
func (f *File) items(s Span) []Span {
	if f.Is(s.From, "(", "[") && f.Next(s.From) == s.To {
		s = f.Inside(s.From)
	}
	return f.Split(s, ",")
}
