// Package runner runs a user's code in a worker, and checks it
// against the cases. The worker's side is in web/static/runner.
//
// The package knows nothing of browsers: a [Sandbox] reaches its worker through
// the [Worker] interface, so tests run the same worker under Node.js.
package runner

import (
	"strconv"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver"
)

// A request is one line of JSON. The worker answers with any number of replies,
// the last of which is Ready or Broken. protocol.d.ts is the other side's copy.
type request struct {
	Puzzles   []puzzle      `json:"puzzles,omitempty"` // added to those sent before
	Trials    []trial       `json:"trials,omitempty"`
	SkipTests bool          `json:"skipTests,omitempty"`
	Inspect   *file         `json:"inspect,omitempty"`
	Trace     *traceRequest `json:"trace,omitempty"`
	Limit     Work          `json:"limit"` // for one call
}

type file struct {
	Source string `json:"source"`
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
	Source    string `json:"source"`
	Puzzle    puzzle `json:"puzzle"`
	MaxSteps  int    `json:"maxSteps"`
	MaxEvents int    `json:"maxEvents"`
	Shallow   bool   `json:"shallow"` // limit recursion so that the engine cannot run out of stack
}

// A reply has one of its fields set. An empty one is a heartbeat.
type reply struct {
	Answer     answer
	Work       *Work // a trial has ended, after this much
	Inspection *Inspection
	Chunk      *chunk
	Ending     *ending
	Ready      bool
	Broken     string // why the worker cannot go on
	Overflowed bool   // with Broken: it ran out of stack
}

// An answer is the worker's word for what a call did.
type answer string

// outcome judges an answer on a case whose right answer is opens.
func (a answer) outcome(opens bool) Outcome {
	switch a {
	case answer(strconv.FormatBool(opens)):
		return Right
	case "true", "false":
		return Wrong
	case "other":
		return NotBoolean
	case "threw":
		return Threw
	case "deep":
		return TooDeep
	case "slow":
		return TooSlow
	case "died":
		return OutOfMemory
	default:
		return BrokeDown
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
	Problem        protocol.Problem
	Log            accessLog
	Cut, OutputCut bool
}
