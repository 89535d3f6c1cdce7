// Package compile turns the part of Java and C++ that solutions use into JavaScript.
//
// The stages are apart: syntax scans, preprocesses and parses; check resolves names and types, and builds
// the one tree that both languages share; emit writes it. The compiler never guesses. What it does not know
// is refused as unsupported, and only what the real compiler rejects too is called a mistake.
package compile

import (
	"example.com/lockkey/app/internal/checker/compile/check"
	"example.com/lockkey/app/internal/checker/compile/emit"
	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/protocol"
)

// maxBytes bounds a source, as the code box does.
const maxBytes = 100 << 10

// Compile returns the JavaScript of a file, or else its problem.
func Compile(code protocol.Code, mode emit.Mode) (program string, problem protocol.Problem) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case *syntax.Error:
			problem = thrown.Problem
			problem.AtTopLevel = true
		default:
			panic(thrown)
		}
	}()
	if len(code.Source) > maxBytes {
		syntax.Pos{}.TooLarge()
	}
	return emit.Emit(check.Check(syntax.Parse(code.Source, code.Language), code.Language), mode), problem
}
