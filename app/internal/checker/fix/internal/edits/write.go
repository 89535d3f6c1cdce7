package edits

import (
	"strings"

	"example.com/lockkey/app/internal/checker/code"
)

// This file writes changes in the language and the layout of the source. Statements
// are passed around as text with no indent on their first line.

func (f *finder) replace(span code.Span, text string) []splice {
	if text == "" || text == f.Text(span) {
		return nil
	}
	return []splice{{f.At(span.From).Start, f.At(span.To - 1).End, text}}
}

func (f *finder) wrap(span code.Span, before, after string) []splice {
	return f.replace(span, before+f.Text(span)+after)
}

// recast replaces a span with a template that has the span's text in it.
func (f *finder) recast(span code.Span, as form) []splice {
	return f.replace(span, as.of(f.Text(span)))
}

func (f *finder) erase(span code.Span) []splice {
	return []splice{{f.At(span.From).Start, f.At(span.To - 1).End, ""}}
}

// simple ends a simple statement with a semicolon, if the file uses them.
func (f *finder) simple(statement string) string {
	if strings.Contains(f.Source, ";\n") {
		return statement + f.semicolon
	}
	return statement
}

// clause writes a compound statement.
func (f *finder) clause(keyword, condition, body string) string {
	head := keyword
	if condition != "" {
		head += " " + f.condition.of(condition)
	}
	return head + f.block(body)
}

func (f *finder) block(body string) string {
	return f.blockOpen + indented("\n"+body, f.indentUnit()) + f.blockClose
}

func (f *finder) indentUnit() string {
	for _, s := range f.Statements {
		if indent := f.Indent(s.From); indent != "" {
			return indent
		}
	}
	return "    "
}

// indented indents every line of text but the first.
func indented(text, indent string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if i > 0 && line != "" {
			lines[i] = indent + line
		}
	}
	return strings.Join(lines, "\n")
}

// dedented is the opposite of indented, for text that starts on the line of s.
func (f *finder) dedented(s *code.Statement, text string) string {
	return strings.ReplaceAll(text, "\n"+f.Indent(s.From), "\n")
}

// lineEnd returns the offset after s and its trailing comment, or -1 if more code follows on that line.
func (f *finder) lineEnd(s *code.Statement) int {
	end, next := f.At(s.To-1).End, f.At(s.To)
	newline := strings.IndexByte(f.Source[end:next.Start], '\n')
	switch {
	case newline >= 0:
		return end + newline
	case next.Kind == 0:
		return len(f.Source)
	}
	return -1
}

// statements returns the text from first to last, which stand in one block.
func (f *finder) statements(first, last *code.Statement) string {
	return f.dedented(first, f.Source[f.At(first.From).Start:max(f.lineEnd(last), f.At(last.To-1).End)])
}

// rewrite replaces s by any number of statements. A bare body becomes a block to hold them.
func (f *finder) rewrite(s *code.Statement, text string) []splice {
	end := f.At(s.To - 1).End
	switch {
	case s.In.Bare && len(s.In.Statements) == 1:
		return []splice{{f.At(s.Parent().Head.To - 1).End, end, indented(f.block(text), f.Indent(s.Parent().From))}}
	case f.At(s.From).StartsLine:
		return f.replace(s.Span, indented(text, f.Indent(s.From)))
	}
	return f.replace(s.Span, strings.ReplaceAll(strings.ReplaceAll(text, ";\n", "\n"), "\n", "; "))
}

func (f *finder) insertBefore(s *code.Statement, text string) []splice {
	if s.IsElse() {
		return nil
	}
	if s.In.Bare || !f.At(s.From).StartsLine {
		return f.rewrite(s, text+"\n"+f.dedented(s, f.Text(s.Span)))
	}
	start, indent := f.At(s.From).Start, f.Indent(s.From)
	return []splice{{start, start, indented(text, indent) + "\n" + indent}}
}

// insertAfter inserts statements after s and any else that it has.
func (f *finder) insertAfter(s *code.Statement, text string) []splice {
	last := s.LastClause()
	if end := f.lineEnd(last); end >= 0 && !s.In.Bare {
		return []splice{{end, end, indented("\n"+text, f.Indent(s.From))}}
	}
	if last != s {
		return nil
	}
	return f.rewrite(s, f.dedented(s, f.Text(s.Span))+"\n"+text)
}

// remove deletes the statements from first to last, unless that would leave their block empty.
func (f *finder) remove(first, last *code.Statement) []splice {
	end := f.lineEnd(last)
	if end < 0 || first.In.Bare || first.Sibling(-1) == nil && last.Sibling(1) == nil {
		return nil
	}
	if !f.At(first.From).StartsLine { // as in "} else {"
		return []splice{{f.At(first.From - 1).End, end, ""}}
	}
	return []splice{{max(0, strings.LastIndexByte(f.Source[:f.At(first.From).Start], '\n')), end, ""}}
}

// lastOf returns the last statement of a block, or nil.
func lastOf(block *code.Block) *code.Statement {
	if block == nil || len(block.Statements) == 0 {
		return nil
	}
	return block.Statements[len(block.Statements)-1]
}
