package code

import "example.com/lockkey/app/internal/scan"

// A Statement is a simple statement, or one clause of a compound statement with its body.
// An if and its else are two statements, one after the other.
type Statement struct {
	Span
	Keyword string   // the one that it starts with, if any; "else if" is "elif". In Java and C++, any declaration has JavaScript's
	Head    Span     // a compound statement before its colon or body; a simple one without its semicolon
	Body    *Block   // nil for a simple statement
	Inner   []*Block // the bodies of the JavaScript functions written inside a simple statement
	In      *Block
	Index   int // in In.Statements

	afterType int // the token after the type that a declaration starts with
}

// A Block is a run of statements.
type Block struct {
	Owner      *Statement // nil at the top level
	Statements []*Statement
	Bare       bool // it has no braces in JavaScript, or shares its owner's line in Python
}

// Parent returns the statement around s, or nil at the top level.
func (s *Statement) Parent() *Statement { return s.In.Owner }

// Sibling returns the statement that many places later in the same block, or nil.
func (s *Statement) Sibling(offset int) *Statement {
	i := s.Index + offset
	if i < 0 || i >= len(s.In.Statements) {
		return nil
	}
	return s.In.Statements[i]
}

// IsLoop reports whether s is a for or while statement. It is false for nil.
func (s *Statement) IsLoop() bool { return s != nil && (s.Keyword == "for" || s.Keyword == "while") }

// IsElse reports whether s continues an if statement. It is false for nil.
func (s *Statement) IsElse() bool { return s != nil && (s.Keyword == "elif" || s.Keyword == "else") }

// LastClause returns the last elif or else that follows s, or s itself.
func (s *Statement) LastClause() *Statement {
	for s.Sibling(1).IsElse() {
		s = s.Sibling(1)
	}
	return s
}

// Own returns the indexes of the tokens in the head of s, without those of nested statements.
func (s *Statement) Own() []int {
	var own []int
	at := max(s.Head.From, s.afterType)
	for _, block := range s.Inner {
		for _, nested := range block.Statements {
			for ; at < nested.From; at++ {
				own = append(own, at)
			}
			at = nested.To
		}
	}
	for ; at < s.Head.To; at++ {
		own = append(own, at)
	}
	return own
}

// Condition returns what follows the keyword in the head of s, without JavaScript's parentheses.
func (f *File) Condition(s *Statement) Span {
	if f.dialect.parenthesisesHead && f.Is(s.Head.To-1, ")") {
		return f.Inside(f.At(s.Head.To - 1).Partner)
	}
	return Span{s.Head.From + 1, s.Head.To}
}

func (f *File) addStatement(block *Block, span Span) *Statement {
	s := &Statement{Span: span, Head: span, In: block, Index: len(block.Statements)}
	if first := f.At(span.From); first.Kind == scan.Keyword {
		s.Keyword = first.Text
	}
	block.Statements = append(block.Statements, s)
	f.Statements = append(f.Statements, s)
	return s
}

func (f *File) parsePython() {
	block := &Block{}
	for from := 0; from < len(f.Tokens); {
		line := Span{from, f.Next(from)}
		for line.To < len(f.Tokens) && !f.At(line.To).StartsLine {
			line.To = f.Next(line.To)
		}
		for block.Owner != nil && len(f.Indent(from)) <= len(f.Indent(block.Owner.From)) {
			block = block.Owner.In
		}
		for owner := block.Owner; owner != nil; owner = owner.Parent() {
			owner.To = line.To
		}
		block = f.parsePythonLine(block, line)
		from = line.To
	}
}

// parsePythonLine adds a logical line to block, and returns the block that a deeper line would join.
func (f *File) parsePythonLine(block *Block, line Span) *Block {
	if f.Is(line.From, "def", "class", "if", "elif", "else", "for", "while", "try", "except", "finally", "with") {
		s := f.addStatement(block, line)
		s.Head.To = f.Find(line, ":")
		line.From = s.Head.To + 1
		s.Body = &Block{Owner: s, Bare: line.Len() > 0}
		block = s.Body
	}
	for _, part := range f.Split(line, ";") {
		if part.Len() > 0 {
			f.addStatement(block, part)
		}
	}
	return block
}

// parseBraces parses JavaScript, Java or C++.
func (f *File) parseBraces() { f.parseBlock(&Block{}, Span{0, len(f.Tokens)}) }

func (f *File) parseBlock(block *Block, span Span) {
	for span.Len() > 0 {
		span.From = f.parseStatement(block, span).To
	}
}

// parseStatement adds the first statement of rest to block.
func (f *File) parseStatement(block *Block, rest Span) *Statement {
	s := f.addStatement(block, rest)
	if f.Reads(rest.From, "else", "if") {
		s.Keyword = "elif"
	}
	switch inClass := block.Owner != nil && block.Owner.Keyword == "class"; {
	case f.dialect.isTyped && f.parseTypedHead(s):
		if s.Keyword == "let" || s.Keyword == "case" {
			return s
		}
	case f.Is(rest.From, "if", "for", "while", "switch", "catch"), s.Keyword == "elif":
		s.Head.To = min(rest.To, f.Next(f.Find(rest, "(")))
	case f.Is(rest.From, "else", "try", "finally", "do"):
		s.Head.To = rest.From + 1
	case f.Is(rest.From, "function", "class"), inClass && f.Is(rest.From+1, "("):
		s.Head.To = f.Find(rest, "{")
	default:
		f.parseSimpleStatement(s)
		return s
	}
	s.Body = &Block{Owner: s, Bare: !f.Is(s.Head.To, "{")}
	if !s.Body.Bare {
		s.To = f.Next(s.Head.To)
		f.parseBlock(s.Body, f.Inside(s.Head.To))
	} else if s.Head.To < rest.To {
		body := f.parseStatement(s.Body, Span{s.Head.To, rest.To})
		for f.Is(body.To, "else") && (body.Keyword == "if" || body.Keyword == "elif") {
			body = f.parseStatement(s.Body, Span{body.To, rest.To})
		}
		s.To = body.To
	}
	return s
}

// parseSimpleStatement cuts s at its semicolon, written or implied, and parses the functions inside it.
func (f *File) parseSimpleStatement(s *Statement) {
	end := s.From
	for end < s.To && !f.Is(end, ";") && (end == s.From || f.dialect.isTyped || !f.impliesSemicolon(end)) {
		end = f.Next(end)
	}
	s.Head.To, s.To = end, end
	if f.Is(end, ";") {
		s.To++
	}
	for i := s.From; i < end; i++ {
		if f.Is(i, "{") && f.Is(i-1, "=>", "->", ")") {
			inner := &Block{Owner: s}
			s.Inner = append(s.Inner, inner)
			f.parseBlock(inner, f.Inside(i))
			i = f.At(i).Partner
		}
	}
}

// impliesSemicolon reports whether a line break before token i ends a JavaScript statement.
func (f *File) impliesSemicolon(i int) bool {
	ended := f.EndsOperand(i-1) || f.Is(i-1, "++", "--", "break", "continue", "return")
	return f.At(i).StartsLine && ended && (f.At(i).Kind != scan.Operator || f.Is(i, "++", "--"))
}
