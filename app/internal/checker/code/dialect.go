package code

import "example.com/lockkey/solver/diagnose"

// A dialect is what differs between the grammars of the languages.
type dialect struct {
	parse func(*File) // finds the statements

	lineEndsOperand   bool // outside brackets, the next line never continues an expression
	parenthesisesHead bool // if (a), and for (i = 0; i < n; i++)
	commaEndsValue    bool // a = 1, b = 2 is two assignments
	isTyped           bool // a declaration starts with a type, and every statement ends with a semicolon
	assignsOutwards   bool // a = 1 in a function changes an outer a, and makes no local one
}

var dialects = map[diagnose.Language]*dialect{
	diagnose.Python: {
		parse:           (*File).parsePython,
		lineEndsOperand: true,
	},
	diagnose.JavaScript: {
		parse:             (*File).parseBraces,
		parenthesisesHead: true,
		commaEndsValue:    true,
		assignsOutwards:   true,
	},
	diagnose.Java: typed,
	diagnose.CPP:  typed,
}

var typed = &dialect{parse: (*File).parseBraces, parenthesisesHead: true, commaEndsValue: true,
	assignsOutwards: true, isTyped: true}
