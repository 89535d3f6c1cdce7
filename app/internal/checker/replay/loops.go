package replay

import (
	"slices"

	"example.com/lockkey/app/internal/checker/runner"
)

// A Span is the events from From up to, but not including, To.
type Span struct{ From, To int }

// Has reports whether an event is in the span.
func (s Span) Has(event int) bool { return s.From <= event && event < s.To }

// A Loop is a loop of the source as it ran inside certain other loops, across function calls.
type Loop struct {
	Site   *runner.Site
	Outer  *Loop
	Passes []*Pass

	inner []*Loop
}

// A Pass is one run of a loop, from its first round to its last.
type Pass struct {
	Span
	Loop   *Loop
	In     *Round
	Rounds []*Round
}

// A Round is one run of a loop's body.
type Round struct {
	Span
	Pass    *Pass
	Counter runner.Value

	lastInner *Pass
}

// RoundAt returns the innermost round around an event. Outside every loop, it is the call itself.
func (r *Run) RoundAt(event int) *Round { return r.rounds[event] }

// Outer returns the round around this one. It is nil for the call itself.
func (r *Round) Outer() *Round { return r.Pass.In }

// Loops returns the loops that are running in a round, innermost first.
func (r *Round) Loops() (loops []*Loop) {
	for ; r.Outer() != nil; r = r.Outer() {
		loops = append(loops, r.Pass.Loop)
	}
	return loops
}

// Of returns the round of a loop that this one is, or is inside of, or else nil.
func (r *Round) Of(loop *Loop) *Round {
	for r != nil && r.Pass.Loop != loop {
		r = r.Outer()
	}
	return r
}

// MostRounds returns the length of the loop's longest pass.
func (l *Loop) MostRounds() (most int) {
	for _, pass := range l.Passes {
		most = max(most, len(pass.Rounds))
	}
	return most
}

// findLoops builds the tree of loops. A round ends all that is running inside its loop, which also unwinds a generator's.
func (r *Run) findLoops() {
	r.top = &Loop{Site: &runner.Site{}}
	current := &Round{Pass: &Pass{Loop: r.top}}
	for i, e := range r.Events {
		if e.Kind == runner.Round || e.Kind == runner.Leave {
			running := current
			for running != nil && running.Pass.Loop.Site != e.Site {
				running = running.Outer()
			}
			switch {
			case e.Kind == runner.Leave && running != nil:
				current = running.Outer()
			case e.Kind == runner.Round && running != nil:
				current = running.Pass.begin(i, e.Value)
			case e.Kind == runner.Round:
				current = current.passOf(e.Site, i).begin(i, e.Value)
			}
		}
		r.rounds = append(r.rounds, current)
	}
	// Going backward, the first event met in a round is its last.
	for i, round := range slices.Backward(r.rounds) {
		for ; round != nil && round.To == 0; round = round.Outer() {
			round.To, round.Pass.To = i+1, max(round.Pass.To, i+1)
		}
	}
}

// passOf returns a new pass of a loop inside the round, or else the one that a callback has just left.
func (r *Round) passOf(site *runner.Site, event int) *Pass {
	if site.Kind == runner.Callback && r.lastInner != nil && r.lastInner.Loop.Site == site {
		return r.lastInner
	}
	outer := r.Pass.Loop
	at := slices.IndexFunc(outer.inner, func(l *Loop) bool { return l.Site == site })
	if at < 0 {
		at, outer.inner = len(outer.inner), append(outer.inner, &Loop{Site: site, Outer: outer})
	}
	loop := outer.inner[at]
	r.lastInner = &Pass{Span: Span{From: event}, Loop: loop, In: r}
	loop.Passes = append(loop.Passes, r.lastInner)
	return r.lastInner
}

func (p *Pass) begin(event int, counter runner.Value) *Round {
	round := &Round{Span: Span{From: event}, Pass: p, Counter: counter}
	p.Rounds = append(p.Rounds, round)
	return round
}
