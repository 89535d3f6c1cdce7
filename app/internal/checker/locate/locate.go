// Package locate names the lines at which a solution goes wrong.
//
// Every right solution turns the key all four ways, moves it over every offset, lays it on the
// lock, judges every cell, and starts each try clean. The rules here look for the first of those
// duties that one failing run breaks, and name the lines that carry it out. What a rule says is
// a fact of that run. Which lines it names is a guess.
package locate

import (
	"context"
	"fmt"
	"slices"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/replay"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A rule returns what it finds, or nil.
type rule func(*inquiry) *protocol.Suspect

// The rules, of which the first match wins. Those for any run look for what no right solution does.
var (
	forAnyFailure = []rule{(*inquiry).staleGlobal, (*inquiry).ignoresLock}
	forAnyRun     = []rule{
		(*inquiry).noAnswer, (*inquiry).notBoolean,
		(*inquiry).sharedRows, (*inquiry).wrongKey, (*inquiry).resizedKey, (*inquiry).tangles, (*inquiry).wrongLock, (*inquiry).leftOver,
	}
	forWrongFalse = []rule{
		(*inquiry).returnsEarly, (*inquiry).givesUp, (*inquiry).forgets,
		(*inquiry).rejectsFit, (*inquiry).missesTurn, (*inquiry).missesPlace, (*inquiry).apart, (*inquiry).missesBlindly,
	}
	forWrongTrue = []rule{(*inquiry).returnsEarly, (*inquiry).ignoresFalse, (*inquiry).acceptsMisfit, (*inquiry).apart,
		(*inquiry).acceptsBlindly}
)

// An inquiry is one run of some code, with all that is known about it.
type inquiry struct {
	*replay.Run
	trace           *runner.Trace
	source          source
	wraps           bool // a negative index counts from the end
	toleratesMisses bool // a column that does not exist is no error
	diagnosis       *diagnose.Diagnosis
}

// Locate runs code on a puzzle, and tells what that shows. The diagnosis is that of the code's check, and may be empty.
func Locate(ctx context.Context, sandbox *runner.Sandbox, c protocol.Code, p solver.Puzzle, d *diagnose.Diagnosis) (protocol.Suspect, error) {
	t, err := sandbox.Record(ctx, c, p, 0)
	if err != nil {
		return protocol.Suspect{}, err
	}
	return read(t, c, p, d), nil
}

func read(t *runner.Trace, c protocol.Code, p solver.Puzzle, d *diagnose.Diagnosis) protocol.Suspect {
	file := code.Parse(c.Source, c.Language)
	if file == nil {
		file = &code.File{}
	}
	q := &inquiry{replay.New(t.Log, p, c.Source), t, source{file}, language.Of(c.Language).Wraps,
		c.Language == diagnose.JavaScript, d}
	rules := forAnyRun
	switch {
	case t.Answer == diagnose.Threw:
		rules = slices.Concat(forAnyFailure, rules)
	case t.Answer == diagnose.ReturnedFalse && p.Opens():
		rules = slices.Concat(forAnyFailure, rules, forWrongFalse)
	case t.Answer == diagnose.ReturnedTrue && !p.Opens():
		rules = slices.Concat(forAnyFailure, rules, forWrongTrue)
	}
	for _, rule := range rules {
		if s := rule(q); s != nil {
			return *s
		}
	}
	return protocol.Suspect{}
}

// found returns a finding with the first few of the lines.
func found(finding protocol.Finding, lines []int, details ...any) *protocol.Suspect {
	s := &protocol.Suspect{Finding: finding}
	for _, line := range lines {
		if line > 0 && len(s.Lines) < protocol.MostLines && !slices.Contains(s.Lines, line) {
			s.Lines = append(s.Lines, line)
		}
	}
	for _, detail := range details {
		s.Details = append(s.Details, fmt.Sprint(detail))
	}
	return s
}

// during ties a finding to the try of a lay.
func during(lay *replay.Lay, s *protocol.Suspect) *protocol.Suspect {
	s.Try, s.Lay = lay.Try.Number, lay.Shown()
	return s
}

// pointing has the picture of a finding mark a cell of a lay's board.
func pointing(lay *replay.Lay, c solver.Cell, s *protocol.Suspect) *protocol.Suspect {
	s.Named = s.Named.With(replay.Minus(c, lay.Corner))
	return s
}

// around ties a finding to the try of an event, if it is in one.
func (q *inquiry) around(event int, s *protocol.Suspect) *protocol.Suspect {
	if try := q.TryAt(event); try != nil && len(try.Lays) > 0 {
		return during(try.Lays[0], s)
	} else if try != nil {
		s.Try = try.Number
	}
	return s
}
