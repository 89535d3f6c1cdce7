// Package checker does everything that is done with a student's code: it checks it, names its faulty
// lines, records it for the watch, and searches for a fix.
// It knows nothing of go-app or of browsers.
// The command in worker builds it as a wasm of its own, so that none of this holds up the page.
package checker

import (
	"context"
	"errors"
	"sync"

	"example.com/lockkey/app/internal/checker/fix"
	"example.com/lockkey/app/internal/checker/locate"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/watch"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// A Checker answers the requests of one page.
type Checker struct {
	send func(protocol.Reply)
	jobs map[int]job

	// The search has sandboxes of its own, so that it holds up neither a check nor the watch.
	sandboxes, searchSandboxes map[diagnose.Language]*runner.Sandbox

	watching sync.Mutex // guards the latest recording, and its subject
	watch    *watch.Watch
	subject  protocol.Subject
}

// A job is a check with its search, or a watch.
type job struct {
	id   int
	ctx  context.Context
	stop context.CancelFunc
}

// New returns a checker that calls send with its replies, from any goroutine.
func New(start runner.Starter, send func(protocol.Reply)) *Checker {
	sandboxes := func() map[diagnose.Language]*runner.Sandbox {
		all := map[diagnose.Language]*runner.Sandbox{}
		for _, language := range diagnose.Languages {
			all[language] = runner.NewSandbox(start, language)
		}
		return all
	}
	return &Checker{send: send, jobs: map[int]job{}, sandboxes: sandboxes(), searchSandboxes: sandboxes()}
}

// Handle starts on a request, and returns at once. Requests must come one at a time.
func (c *Checker) Handle(r protocol.Request) {
	j, known := c.jobs[r.Job]
	if !known {
		j.id = r.Job
		j.ctx, j.stop = context.WithCancel(context.Background())
		c.jobs[r.Job] = j
	}
	switch {
	case r.Stop:
		j.stop()
		delete(c.jobs, r.Job)
	case r.Check != nil:
		go c.check(j, *r.Check)
	case r.Watch != nil:
		go c.look(j, *r.Watch, func(w *watch.Watch) protocol.Reply { return protocol.Reply{Recording: w.Recording()} })
	case r.Show != nil:
		go c.look(j, r.Show.Subject, func(w *watch.Watch) protocol.Reply { return protocol.Reply{Step: w.Step(r.Show.Step)} })
	}
}

func (c *Checker) reply(j job, r protocol.Reply) {
	if j.ctx.Err() == nil {
		r.Job = j.id
		c.send(r)
	}
}

func (c *Checker) fail(j job, err error) {
	failure := &protocol.Failure{Kind: protocol.NotStarted, Detail: err.Error()}
	errors.As(err, &failure)
	c.reply(j, protocol.Reply{Failure: failure})
}

// check runs the cases. The smallest failure is located before they go on, and the first one starts the search.
func (c *Checker) check(j job, code protocol.Code) {
	sandbox := c.sandboxes[code.Language]
	var report string
	var located int // the number of the case
	err := runner.Check(j.ctx, sandbox, code, func(p protocol.Progress) {
		isNew := p.Failed && p.Report != "" && p.Report != report
		if isNew && located == 0 {
			c.reply(j, protocol.Reply{Search: &protocol.Search{State: protocol.Searching}})
		}
		c.reply(j, protocol.Reply{Progress: &p})
		if !isNew {
			return
		}
		parsed, _ := diagnose.ParseReport(p.Report) // It was made just now.
		d := diagnose.Diagnose(parsed)
		if report = p.Report; len(d.Failures) == 0 || d.Failures[0].Number == located {
			return
		}
		suspect := suspectOf(j.ctx, sandbox, code, &d, p)
		c.reply(j, protocol.Reply{Suspect: &suspect})
		if located == 0 {
			go c.search(j, code, d.Failures, suspect)
		}
		located = suspect.Case
		// The page is about to ask for this, and would wait for a large case to leave the sandbox.
		c.watching.Lock()
		defer c.watching.Unlock()
		_ = c.record(j.ctx, protocol.SubjectOf(code, d.Failures[0].Puzzle)) // The page's own request will meet any error again.
	})
	if err != nil {
		c.fail(j, err)
	}
}

// suspectOf locates the smallest failure. If that cannot be run, the suspect has no finding, and the check meets the error again.
func suspectOf(ctx context.Context, sandbox *runner.Sandbox, code protocol.Code, d *diagnose.Diagnosis, p protocol.Progress) (s protocol.Suspect) {
	smallest := d.Failures[0]
	if smallest.Kind != diagnose.TimedOut && smallest.Kind != diagnose.Crashed {
		s, _ = locate.Locate(ctx, sandbox, code, smallest.Puzzle, d)
	} else if s.Finding = protocol.NoAnswer; p.Problem.Line > 0 {
		s.Lines = []int{p.Problem.Line} // The check has waited for this case twice already.
	}
	s.Case = smallest.Number
	return s
}

func (c *Checker) search(j job, code protocol.Code, failures []diagnose.Failure, suspect protocol.Suspect) {
	sandbox := c.searchSandboxes[code.Language]
	tell := func(s protocol.Search) { c.reply(j, protocol.Reply{Search: &s}) }
	result, err := fix.Search(j.ctx, fix.Request{
		Code: code, Failures: failures, Suspect: suspect, Runner: sandbox, OnProspect: tell,
		Locate: func(ctx context.Context, lead protocol.Code, p solver.Puzzle) (protocol.Suspect, error) {
			return locate.Locate(ctx, sandbox, lead, p, &diagnose.Diagnosis{})
		},
	})
	if err != nil {
		result.State = protocol.BrokeDown
	}
	tell(result)
}

// look records a subject if need be, and replies with the part of the recording that view picks.
func (c *Checker) look(j job, s protocol.Subject, view func(*watch.Watch) protocol.Reply) {
	c.watching.Lock()
	defer c.watching.Unlock()
	if err := c.record(j.ctx, s); err != nil {
		c.fail(j, err)
		return
	}
	c.reply(j, view(c.watch))
}

// record makes a subject's recording the latest, unless it is already.
func (c *Checker) record(ctx context.Context, s protocol.Subject) error {
	if s == c.subject {
		return nil
	}
	p, err := solver.ParsePuzzle(s.Key, s.Lock)
	if err != nil {
		return err
	}
	trace, err := c.sandboxes[s.Language].Record(ctx, s.Code, p, runner.MaxSteps)
	if err == nil {
		c.watch, c.subject = watch.New(trace, p, s.Source), s
	}
	return err
}
