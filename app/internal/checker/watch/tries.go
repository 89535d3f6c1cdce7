package watch

import (
	"slices"

	"example.com/lockkey/app/internal/checker/runner"
)

// tryNesting is how many loops are around one try: the turns, the rows and the columns, in any order.
const tryNesting = 3

// A try is one round of the loop that goes through the placements.
type try struct {
	first, last int // its steps
	shown       int // the step that shows it best: where the key is on the board, or else the last
	board       *placedKey
	garbled     int // a variable that held the key and starts the try with something else, or 0
}

// A loopRun is a loop as it ran inside certain other loops, across function calls.
type loopRun struct {
	loop   int // its position in the trace's Loops
	inner  []*loopRun
	rounds []try
	steps  int

	depth  int  // of the call in which it is running
	atHead bool // the next line of its body starts a round
}

// findTries returns the rounds of the third loop in the deepest and busiest
// nest of loops, with that loop's line.
func findTries(t *runner.Trace) (tries []try, line int) {
	root := &loopRun{}
	running := []*loopRun{root}
	steps := t.Steps
	if t.Cut {
		steps = steps[:len(steps)-1] // The end belongs to no recorded try.
	}
	for i, step := range steps {
		running = enterLoops(leaveLoops(running, t.Loops, step), t.Loops, step)
		for _, run := range running[1:] {
			run.note(i, step.Line == t.Loops[run.loop].First)
		}
	}
	chosen := root
	for left := tryNesting; left > 0 && chosen.height() > 0; left-- {
		chosen = chosen.mainInner(left)
	}
	if chosen == root {
		return nil, 0
	}
	return chosen.rounds, t.Loops[chosen.loop].First
}

func leaveLoops(running []*loopRun, loops []runner.Loop, step runner.Step) []*loopRun {
	for i, run := range running[1:] {
		loop := loops[run.loop]
		if step.Depth < run.depth || step.Depth == run.depth && (step.Line < loop.First || step.Line > loop.Last) {
			return running[:i+1]
		}
	}
	return running
}

func enterLoops(running []*loopRun, loops []runner.Loop, step runner.Step) []*loopRun {
	for i, loop := range loops {
		isThis := func(run *loopRun) bool { return run.loop == i }
		if loop.First != step.Line || slices.ContainsFunc(running[1:], isThis) {
			continue
		}
		outer := running[len(running)-1]
		at := slices.IndexFunc(outer.inner, isThis)
		if at < 0 {
			at, outer.inner = len(outer.inner), append(outer.inner, &loopRun{loop: i})
		}
		outer.inner[at].depth = step.Depth
		running = append(running, outer.inner[at])
	}
	return running
}

func (l *loopRun) note(step int, atHead bool) {
	l.steps++
	switch {
	case atHead:
	case l.atHead:
		l.rounds = append(l.rounds, try{first: step, last: step})
	default:
		l.rounds[len(l.rounds)-1].last = step
	}
	l.atHead = atHead
}

// height returns how deeply loops are nested inside l. A loop that never left its first line does not count.
func (l *loopRun) height() (height int) {
	for _, inner := range l.inner {
		if len(inner.rounds) > 0 {
			height = max(height, 1+inner.height())
		}
	}
	return height
}

// mainInner returns the busiest of the inner loops that are nested deeply enough, or most deeply.
func (l *loopRun) mainInner(levels int) (main *loopRun) {
	levels = min(levels, l.height())
	for _, inner := range l.inner {
		if len(inner.rounds) > 0 && 1+inner.height() >= levels && (main == nil || inner.steps > main.steps) {
			main = inner
		}
	}
	return main
}
