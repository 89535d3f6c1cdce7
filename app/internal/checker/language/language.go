// Package language is the table of what differs between the languages that run in the page.
package language

import "example.com/lockkey/solver/diagnose"

// A Runtime is how the page runs one language.
type Runtime struct {
	Package   string // the npm package that the sandbox needs
	Megabytes int    // the first download, if it is large enough to mention
	Contest   string // what the contest is taken to run, which the cautions are tested against
	// Pace is about how many rounds of work a laptop does in a second. It scales the limits, and no clock is read.
	Pace       int64
	IsCompiled bool   // by package compile; it needs no npm package
	Wraps      bool   // a negative index counts from the end
	Sample     string // a solution that passes the contest's example but accepts collisions
}

var runtimes = map[diagnose.Language]Runtime{
	diagnose.Python: {Package: "pyodide", Megabytes: 6, Contest: "Python 3.8", Pace: 5e6, Wraps: true,
		Sample: pythonSample},
	diagnose.JavaScript: {Package: "acorn", Contest: "Node.js 16", Pace: 1e7, Sample: javaScriptSample},
	diagnose.Java:       {IsCompiled: true, Pace: 5e7, Sample: javaSample},
	diagnose.CPP:        {IsCompiled: true, Pace: 5e7, Sample: cppSample},
}

// Of returns a language's row, which is zero if the page does not run it.
func Of(l diagnose.Language) Runtime { return runtimes[l] }

// RunsInPage reports whether a language has a row.
func RunsInPage(l diagnose.Language) bool { return Of(l) != Runtime{} }
