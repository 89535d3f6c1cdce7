package code

import "example.com/lockkey/solver/diagnose"

// A dialect is what differs between the grammars of the languages.
type dialect struct {
	parse func(*File) // finds the statements

	lineEndsOperand   bool // outside brackets, the next line never continues an expression
	parenthesisesHead bool // if (a), and for (i = 0; i < n; i++)
	commaEndsValue    bool // a = 1, b = 2 is two assignments
	assignsOutwards   bool // a = 1 in a function changes an outer a, and makes no local one
}

var dialects = map[diagnose.Language]*dialect{
	diagnose.Python: {
		parse:           (*File).parsePython,
		lineEndsOperand: true,
	},
	diagnose.JavaScript: {
		parse:             func(f *File) { f.parseJavaScript(&Block{}, Span{0, len(f.Tokens)}) },
		parenthesisesHead: true,
		commaEndsValue:    true,
		assignsOutwards:   true,
	},
}
