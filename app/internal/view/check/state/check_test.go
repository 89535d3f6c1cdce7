package state

import (
	"slices"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver/diagnose"
)

const (
	code      = "def solution(key, lock):\n    return True\n"
	otherCode = "def solution(key, lock):\n    return False\n"
)

// A page is a browser's tab, in which the test plays the checker.
type page struct {
	*Check
	tab, lasting storage.Storage
	sent         []protocol.Request
}

func newPage() *page { return &page{tab: storage.Memory{}, lasting: storage.Memory{}} }

// open loads the page anew, with a link.
func (p *page) open(kit diagnose.Language, report diagnose.Report) *Check {
	p.Check = New(p.tab, p.lasting, func(r protocol.Request) { p.sent = append(p.sent, r) })
	p.Open(kit, report)
	return p.Check
}

func (p *page) reload() { p.open("", p.Report()) }

func (p *page) lastSent() protocol.Request { return p.sent[len(p.sent)-1] }

// checking returns a page on which Check has been pressed.
func checking() *page {
	p := newPage()
	p.open("", diagnose.Report{}).Code.Type(code)
	p.Start()
	return p
}

// failing returns the report of a whole run that is wrong on the cases with these numbers.
func failing(numbers ...int) diagnose.Report {
	var answers []diagnose.Answer
	for i, c := range diagnose.Cases() {
		answer := diagnose.ReturnedFalse
		if c.Opens != slices.Contains(numbers, i+1) {
			answer = diagnose.ReturnedTrue
		}
		answers = append(answers, answer)
	}
	return diagnose.NewReport(answers)
}

func (p *page) progress(progress protocol.Progress) News {
	return p.Receive(protocol.Reply{Job: p.Run.job, Progress: &progress})
}

// locate plays the checker, which suspects lines 2 and 1 in the second try of the smallest failure.
func (p *page) locate() {
	smallest, _ := p.Smallest()
	p.Receive(protocol.Reply{Job: p.Run.job, Suspect: &protocol.Suspect{Case: smallest.Number, Lines: []int{2, 1}, Try: 2}})
}

func (p *page) search(s protocol.Search) { p.Receive(protocol.Reply{Job: p.Run.job, Search: &s}) }

func (p *page) finish(report diagnose.Report) News {
	return p.progress(protocol.Progress{Done: true, Report: report.Code()})
}

func TestARunHasNoResultUntilItsReport(t *testing.T) {
	p := checking()
	if p.lastSent().Check.Source != code || p.progress(protocol.Progress{Ran: 40}) != Progressed || p.Diagnosis() != nil || !p.Run.Running() {
		t.Fatalf("under way: %+v", p.Run)
	}
	if news := p.progress(protocol.Progress{Report: failing(9).Code()}); news != FirstResult || p.Diagnosis().Result != diagnose.Failed {
		t.Errorf("the first report is news %d", news)
	}
	if news := p.finish(failing(9)); news != Changed || p.Run.Running() {
		t.Errorf("the end is news %d", news)
	}
}

func TestRepliesToADroppedOrStoppedRunChangeNothing(t *testing.T) {
	p := checking()
	late := protocol.Reply{Job: p.Run.job, Progress: &protocol.Progress{Done: true, Report: failing().Code()}}
	p.Stop()
	if !p.lastSent().Stop || p.Receive(late) != NoNews || !p.Run.Stopped {
		t.Errorf("after Stop: %+v", p.Run)
	}
	if p.Start(); p.Receive(late) != NoNews || p.Diagnosis() != nil {
		t.Errorf("in the next run: %+v", p.Run)
	}
}

func TestAResultBelongsToItsCodeAfterAReloadToo(t *testing.T) {
	p := checking()
	p.finish(failing())
	for _, step := range []struct {
		text  string
		stale bool
	}{{code, false}, {otherCode, true}, {"", true}, {code + "\n", false}} {
		p.Code.Type(step.text)
		before := p.Stale()
		if p.reload(); before != step.stale || p.Stale() != step.stale || p.FromElsewhere() || p.Diagnosis().Result != diagnose.Passed {
			t.Errorf("with %q, stale is %t, and after a reload %t", step.text, before, p.Stale())
		}
	}
}

func TestAnEditDuringARunMakesItsResultStale(t *testing.T) {
	p := checking()
	p.Code.Type(otherCode)
	if p.finish(failing()); !p.Stale() {
		t.Error("the pass stands beside code that was never checked")
	}
}

func TestAReloadWhileTheAddressLagsKnowsItsOwnReport(t *testing.T) {
	p := checking()
	p.progress(protocol.Progress{Report: failing(9).Code()})
	if p.finish(failing(9, 930)); p.LostItsRun() {
		t.Error("the run counts as lost before the reload")
	}
	if p.open("", failing(9)); p.FromElsewhere() || !p.LostItsRun() {
		t.Errorf("the origin is %+v", p.origin)
	}
}

func TestAnOutputOrALinkMayBeAboutOtherCode(t *testing.T) {
	const cpp = "#include <vector>\nbool solution() { return true; }"
	p := newPage()
	p.open("", diagnose.Report{}).Code.Type(cpp)
	if p.Read(failing()); p.Stale() || !p.FromElsewhere() || p.ResultLanguage() != diagnose.CPP {
		t.Errorf("the output's origin is %+v, in %s", p.origin, p.ResultLanguage())
	}
	if p.Code.Type(cpp + "// changed"); !p.Stale() {
		t.Error("the output stands beside changed code")
	}
	p.tab = storage.Memory{} // another tab
	if p.open("", failing()); p.Stale() || !p.FromElsewhere() {
		t.Error("a link's result is taken for that of the saved code")
	}
}

// answerWatch plays the checker for a recording of 100 steps, and returns the step that was asked for.
func (p *page) answerWatch() int {
	r := p.lastSent()
	if r.Watch != nil {
		p.Receive(protocol.Reply{Job: r.Job, Recording: &protocol.Recording{Steps: 100, Tries: []protocol.Try{{Shown: 10}, {Shown: 20}}}})
		r = p.lastSent()
	}
	p.Receive(protocol.Reply{Job: r.Job, Step: &protocol.Step{Number: r.Show.Step, Line: 2}})
	return r.Show.Step
}

func TestTheWatchFollowsTheSmallestFailureUntilItIsTouched(t *testing.T) {
	p := checking()
	p.progress(protocol.Progress{Report: failing(800).Code()})
	p.locate()
	p.progress(protocol.Progress{Report: failing(500, 800).Code()})
	p.locate()
	if p.answerWatch() != 99 || p.Watch.Case != 500 || !slices.Equal(p.MarkedLines(true), []int{2}) {
		t.Fatalf("the watch is %+v", p.Watch)
	}
	p.Move(PreviousLine)
	p.finish(failing(5, 500, 800))
	if p.locate(); p.Watch.Case != 500 || p.FailureAfter(500) != 800 {
		t.Errorf("the watch has moved to case %d", p.Watch.Case)
	}
}

func TestQuickMovesAddUpAndBuildNoQueue(t *testing.T) {
	p := checking()
	p.finish(failing(9))
	p.locate()
	p.answerWatch()
	before := len(p.sent)
	for range 5 {
		p.Move(PreviousLine)
	}
	if first, second := p.answerWatch(), p.answerWatch(); first != 98 || second != 94 || len(p.sent) != before+2 {
		t.Errorf("steps %d and %d, in %d requests", first, second, len(p.sent)-before)
	}
}

func TestAFixOverwritesNoEditAndOutlastsItsRun(t *testing.T) {
	p := checking()
	p.Receive(protocol.Reply{Job: p.Run.job, Search: &protocol.Search{State: protocol.Found, Lines: []int{2}, Source: otherCode}})
	p.Code.Type(code + "# mine")
	if p.ApplyFix(); p.Code.Text() != code+"# mine" {
		t.Fatal("the fix has overwritten an edit")
	}
	p.Code.Type(code)
	if p.ApplyFix(); p.Code.Text() != otherCode || !slices.Equal(p.MarkedLines(false), []int{2}) {
		t.Fatalf("the fixed code is %q", p.Code.Text())
	}
	p.Start()
	if p.UndoFix(); p.Code.Text() != code {
		t.Errorf("the code after Undo is %q", p.Code.Text())
	}
}

func TestACrashOfTheCheckerEndsAllThatWaits(t *testing.T) {
	p := checking()
	p.Receive(protocol.Reply{Job: p.Run.job, Search: &protocol.Search{State: protocol.Searching}})
	p.progress(protocol.Progress{Report: failing(9).Code()})
	p.locate()
	p.Fail(&protocol.Failure{Kind: protocol.NotStarted})
	if p.Run.Running() || p.Fix.State != protocol.BrokeDown || p.Watch.Failure == nil || p.Diagnosis() == nil {
		t.Errorf("run %+v, fix %+v, watch %+v", p.Run, p.Fix, p.Watch)
	}
}

func TestTheLinesBelongToTheSmallestFailureAndNarrowWithAFix(t *testing.T) {
	p := checking()
	expect := func(when string, locating bool, lines ...int) {
		t.Helper()
		if p.IsLocating() != locating || !slices.Equal(p.SuspectLines(), lines) || !slices.Equal(p.MarkedLines(false), lines) {
			t.Errorf("%s: locating is %v, with lines %v and marks %v", when, p.IsLocating(), p.SuspectLines(), p.MarkedLines(false))
		}
	}
	p.search(protocol.Search{State: protocol.Searching})
	p.progress(protocol.Progress{Report: failing(800).Code()})
	expect("at first", true)
	p.locate()
	expect("once located", false, 2, 1)
	p.progress(protocol.Progress{Report: failing(9, 800).Code()})
	expect("with a smaller failure", true)
	p.locate()
	p.search(protocol.Search{State: protocol.NotFound, Lines: []int{3}})
	expect("with a lead", false, 2, 1, 3)
	p.search(protocol.Search{State: protocol.Found, Lines: []int{3}})
	expect("with a fix elsewhere", false, 3, 2)
	p.search(protocol.Search{State: protocol.Found, Lines: []int{2}})
	expect("with a fix on the first of them", false, 2)
	p.reload()
	expect("after a reload", false, 2)
	if p.Code.Type(otherCode); p.MarkedLines(false) != nil {
		t.Errorf("other code has the marks %v", p.MarkedLines(false))
	}
}

func TestTheWatchOpensAtTheSuspectsTryInTheCodeThatWasChecked(t *testing.T) {
	p := checking()
	p.finish(failing(9))
	p.locate()
	p.answerWatch()
	if p.WatchSuspect(); p.answerWatch() != 20 {
		t.Errorf("the watch is at step %d", p.Watch.Wanted)
	}
	p.Code.Type(otherCode)
	p.WatchBox(diagnose.Cases()[0].Puzzle, 1)
	if p.WatchSuspect(); p.answerWatch() != 20 || p.Watch.Source != code || p.Watch.Case != 9 {
		t.Errorf("the watch is %+v", p.Watch)
	}
}
