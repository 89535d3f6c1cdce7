package edits

import (
	"strings"

	"example.com/lockkey/app/internal/checker/code"
)

// takeKeyOff undoes s, which lays the key on a board, after the check that follows it.
func takeKeyOff(f *finder, s *code.Statement) {
	check := s.Sibling(1)
	for check != nil && check.Keyword != "if" {
		check = check.Sibling(1)
	}
	if check == nil || !s.Parent().IsLoop() {
		return
	}
	text := f.statements(s, s)
	switch function := f.Named(s.From); {
	case s.IsLoop() && f.Contains(s.Span, "+=", "^="):
		f.add(Likely+6, f.insertAfter(check, strings.ReplaceAll(text, "] += ", "] -= ")))
	case function != nil:
		// A toggle is undone by the same call, and an addition by a subtraction. The file
		// may also have a function for it.
		f.add(Plausible, f.insertAfter(check, text))
		f.add(Likely+6, f.insertAfter(check, strings.Replace(text, " 1)", " -1)", 1)))
		for _, opposite := range f.Functions {
			if opposite != function && len(opposite.Parameters) == len(function.Parameters) && f.Contains(opposite.Span, "-=") {
				f.add(Likely, f.insertAfter(check, strings.Replace(text, function.Name, opposite.Name, 1)))
			}
		}
	}
}
