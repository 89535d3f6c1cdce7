package edits

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/scan"
)

// mendSpelling replaces a word that names nothing in the file by one that is spelt almost the same.
// If it is a variable of another function, any variable in reach may be meant.
func mendSpelling(f *finder, s *code.Statement) {
	for _, i := range s.Own() {
		word := f.At(i).Text
		if f.At(i).Kind != scan.Name || f.Lookup(i) != nil || f.Named(i) != nil {
			continue
		}
		names := slices.Clone(f.commonWords)
		for _, v := range f.Visible(i) {
			names = append(names, v.Name)
			if function := f.FunctionAt(i); function != nil && f.isVariableElsewhere(i) && f.usesOf(word, function.Span)[0] == i {
				f.add(Telltale+2, f.rename(f.usesOf(word, function.Span), v.Name))
			}
		}
		for _, function := range f.Functions {
			names = append(names, function.Name)
		}
		for _, name := range names {
			if name != "" && isTypoOf(word, name) {
				f.addTwin(Likely, word+" "+name, f.replace(code.One(i), name))
			}
		}
	}
}

func (f *finder) isVariableElsewhere(i int) bool {
	return !f.Is(i-1, ".") && slices.ContainsFunc(f.Variables, func(v *code.Variable) bool { return f.Is(i, v.Name) })
}

// isTypoOf reports whether two words differ only in case, in one letter, or in the order of two.
func isTypoOf(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || len(a) <= 1 && len(b) <= 1
}
