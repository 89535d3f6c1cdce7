// Package rewrite prepares a student's file to be part of a program that checks
// it. It keeps every line's number, so that errors point at the student's lines.
//
// It reads words and braces, not grammar. Code that it misreads fails to compile,
// or the program says that it found no solution.
package rewrite

import "strings"

// Code is a student's file, ready for a template.
type Code struct {
	Text string
	// Entry tells the template where the solution is: in C++ an expression to
	// call, and on the JVM the names of the classes to search.
	Entry string
}

// Python returns the source as the inside of a triple-quoted string.
func Python(source string) Code {
	return Code{Text: strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`).Replace(source) + "\n"}
}
