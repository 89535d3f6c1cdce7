package code

import "example.com/lockkey/app/internal/scan"

// parseTypedHead reads the statements that Java and C++ write otherwise than JavaScript, and reports whether s is one.
// It gives each the keyword that JavaScript would have. A label is a statement of its own.
func (f *File) parseTypedHead(s *Statement) bool {
	rest := s.Span
	name, brace := f.declaredAt(rest), f.Find(rest, "{", ";", "=")
	head := Span{rest.From, brace}
	isCall := f.At(rest.From).Kind == scan.Name && f.Is(rest.From+1, "(")
	switch inFunction := s.Parent() != nil && s.Parent().Keyword != "class"; {
	case f.Is(rest.From, "case", "default"), f.Is(rest.From+1, ":") && !f.Is(rest.From, "else"):
		s.Keyword, s.To = "case", min(rest.To, f.Find(rest, ":", "->")+1)
		s.Head = s.Span
	case f.Is(brace, "{") && f.Find(head, "class", "struct") < brace:
		s.Keyword, s.Head.To = "class", brace
	case f.Is(brace, "{") && !inFunction && f.Find(head, "(") < brace:
		s.Keyword, s.Head.To, s.afterType = "function", brace, brace
	case f.Is(rest.From, "{"), f.Reads(rest.From, "static", "{"):
		s.Head.To = brace
	case isCall && inFunction && f.startsStatement(f.Next(rest.From+1)):
		s.Keyword, s.Head.To = "for", f.Next(rest.From+1) // a macro such as rep(i, 0, n)
	case name >= 0:
		f.parseSimpleStatement(s)
		s.Keyword, s.afterType = "let", name
	default:
		return false
	}
	return true
}

func (f *File) startsStatement(i int) bool {
	return f.Is(i, "{") || f.StartsOperand(i) || f.At(i).Kind == scan.Keyword
}

// followsDeclaredName reports whether token i can come after the name in a declaration.
// Brackets can, unless they belong to the type, as in int[] a.
func (f *File) followsDeclaredName(i int) bool {
	return f.Is(i, "=", ",", ";", "(", ":", "{") || f.Is(i, "[") && f.At(f.Next(i)).Kind != scan.Name
}

// declaredAt returns the token of the name that follows a type at the start of a span, or -1.
func (f *File) declaredAt(s Span) int {
	if f.Is(s.From, "return", "else", "new", "delete", "goto", "break", "continue", "do", "import", "package",
		"using", "typedef") {
		return -1
	}
	for i, angles := s.From, 0; i < s.To; i = f.Next(i) {
		switch t := f.At(i); {
		case f.Is(i, "<"):
			angles++
		case f.Is(i, ">", ">>", ">>>"):
			angles -= len(t.Text)
		case angles > 0 && !f.Is(i, ";"):
		case t.Kind == scan.Name && i > s.From && !f.Is(i-1, ".", "::") && (i+1 == s.To || f.followsDeclaredName(i+1)):
			return i
		case t.Kind != scan.Name && t.Kind != scan.Keyword && !f.Is(i, "*", "&", "::", ".") && !f.Reads(i, "[", "]"):
			return -1
		}
	}
	return -1
}

// bindDeclaration declares the variables of int a = 1, b[n], c(n).
func (f *File) bindDeclaration(s *Statement) {
	for _, part := range f.Split(Span{s.afterType, s.Head.To}, ",") {
		if f.At(part.From).Kind != scan.Name {
			continue
		}
		v := f.declare(part.From, f.scopeOf(s, part.From))
		if f.Is(part.From+1, "(", "[") && !f.Is(part.From+2, "]") {
			v.Values = append(v.Values, Span{part.From + 1, part.To})
		}
	}
}

// typedParameters returns the names in a list of parameters.
func (f *File) typedParameters(header Span) (names []int) {
	for header.Len() > 0 {
		name := f.declaredAt(header)
		if name >= 0 {
			names, header.From = append(names, name), name
		}
		header.From = f.Find(header, ",") + 1
	}
	return names
}
