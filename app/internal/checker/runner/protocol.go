// Package runner runs a user's Python or JavaScript in a worker, and checks it
// against the cases. The worker's side is in web/static/runner.
//
// The package knows nothing of browsers: a [Sandbox] reaches its worker through
// the [Worker] interface, so tests run the same worker under Node.js.
package runner

import (
	"time"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A request is one line of JSON. The worker answers with any number of replies,
// the last of which is Ready or Broken. protocol.d.ts is the other side's copy.
type request struct {
	Puzzles   []puzzle      `json:"puzzles,omitempty"` // added to those sent before
	Trials    []trial       `json:"trials,omitempty"`
	SkipTests bool          `json:"skipTests,omitempty"`
	Trace     *traceRequest `json:"trace,omitempty"`
	Limit     int64         `json:"limit"` // milliseconds for one call
}

type puzzle struct {
	Key   string `json:"key"`
	Lock  string `json:"lock"`
	Opens bool   `json:"opens"`
}

func encode(p solver.Puzzle) puzzle { return puzzle{p.Key.String(), p.Lock.String(), p.Opens()} }

type trial struct {
	Source      string `json:"source"`
	Cases       []int  `json:"cases"` // positions among all the puzzles sent
	MaxFailures int    `json:"maxFailures"`
}

type traceRequest struct {
	Source   string `json:"source"`
	Puzzle   puzzle `json:"puzzle"`
	MaxSteps int    `json:"maxSteps"`
}

// A reply has one of its fields set.
type reply struct {
	Answer  answer
	Elapsed *float64 // a trial has ended, after this many milliseconds
	Chunk   *chunk
	Ending  *ending
	Ready   bool
	Broken  string // why the worker cannot go on
}

func milliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }

// An answer is the worker's name for a [diagnose.Answer].
type answer string

func (a answer) decode() diagnose.Answer {
	switch a {
	case "true":
		return diagnose.ReturnedTrue
	case "false":
		return diagnose.ReturnedFalse
	case "other":
		return diagnose.ReturnedOther
	case "threw":
		return diagnose.Threw
	case "slow":
		return diagnose.TooSlow
	default:
		return diagnose.Died
	}
}

// A chunk is a piece of a trace.
type chunk struct {
	Texts  []string
	Steps  [][]int // a line, a depth, the function's text, and the changes
	Prints []Print
}

// An ending is how a traced call ended.
type ending struct {
	Answer         answer
	Returned       string
	Problem        Problem
	Skipped        Problem
	Loops          [][2]int
	Cut, OutputCut bool
}
