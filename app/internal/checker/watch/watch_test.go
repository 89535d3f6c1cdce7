package watch_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/checker/watch"
	"example.com/lockkey/app/internal/locale"
	checkwords "example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

const (
	collides = "110,000,000 111,101,111" // does not open
	example  = "000,100,011 111,110,101" // opens at 90°, row 1, column 1
)

// A viewer steps through a watch as the page does.
type viewer struct {
	*protocol.Recording
	watch  *watch.Watch
	puzzle solver.Puzzle
	step   *protocol.Step
}

func view(trace *runner.Trace, p solver.Puzzle, source string) *viewer {
	w := watch.New(trace, p, source)
	return &viewer{w.Recording(), w, p, w.Step(len(trace.Steps))}
}

func (w *viewer) seek(step int) { w.step = w.watch.Step(step) }

func record(t *testing.T, sandbox *runner.Sandbox, code, grids string, maxSteps int) *viewer {
	t.Helper()
	key, lock, _ := strings.Cut(grids, " ")
	p, err := solver.ParsePuzzle(key, lock)
	if err != nil {
		t.Fatal(err)
	}
	trace, err := sandbox.Record(t.Context(), protocol.Code{Source: code, Language: diagnose.Python}, p, maxSteps)
	if err != nil || len(trace.Steps) == 0 {
		t.Fatalf("%v: %+v", err, trace)
	}
	return view(trace, p, code)
}

// shown returns what a step shows: "x=3" for text, and "key: the key turned 90°" for a figure.
func shown(w *viewer) (all []string) {
	for _, v := range w.step.Variables {
		all = append(all, v.Name+"="+v.Value)
		for _, f := range v.Figures {
			all = append(all, f.Name+": "+checkwords.FigureMeaning(f, w.puzzle).In(locale.English))
		}
	}
	return all
}

func expect(t *testing.T, w *viewer, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !slices.Contains(shown(w), want) {
			t.Errorf("step %d lacks %q in %q", w.step.Number, want, shown(w))
		}
	}
}

func TestTheSample(t *testing.T) {
	t.Parallel()
	for l, returnLine := range map[diagnose.Language]int{diagnose.Python: 28, diagnose.JavaScript: 30} {
		t.Run(string(l), func(t *testing.T) {
			t.Parallel()
			sandbox := runnertest.Sandbox(t, l)
			w := record(t, sandbox, language.Of(l).Sample, collides, runner.MaxSteps)
			if w.step.Line != returnLine || len(w.Tries) != 18 {
				t.Errorf("line %d, %d tries", w.step.Line, len(w.Tries))
			}
			atEnd := shown(w)
			expect(t, w, "x=3", "y=2", "key: the key, not turned", "lock: the lock", "board: the key, not turned, at row 1, column 0 of the lock: 1 collision")
			w.seek(w.PreviousTry(w.step.Number))
			expect(t, w, "board: the key, not turned, at row 1, column -1 of the lock: 1 collision and 1 gap")
			w.seek(w.NextTry(0))
			expect(t, w, "board: the key, not turned, at row -2, column -2 of the lock: 1 gap")
			w.seek(w.Steps)
			if !slices.Equal(shown(w), atEnd) {
				t.Errorf("back at the end it shows %q, and before %q", shown(w), atEnd)
			}

			w = record(t, sandbox, language.Of(l).Sample, example, 50)
			cut := checkwords.WatchCut(w.Recording).In(locale.English)
			if _, inTry := w.TryAt(w.step.Number); inTry || w.Steps != 51 || w.step.Line != returnLine || !strings.Contains(cut, "first 50 steps") {
				t.Errorf("a cut trace has %d steps, ends at line %d, and says: %s", w.Steps, w.step.Line, cut)
			}
			if l == diagnose.Python {
				testPython(t, sandbox)
			}
		})
	}
}

// testPython shares the sample's sandbox, since Python takes seconds to start.
func testPython(t *testing.T, sandbox *runner.Sandbox) {
	w := record(t, sandbox, `def fits(r, c):
    print(r, c)
    return False
def solution(key, lock):
    for turn in range(4):
        if any(fits(r, c) for r in range(2) for c in range(3)):
            return True
    return {(1, 2), (2, 1)}[0]`, example, runner.MaxSteps)
	w.seek(w.Tries[1].Shown)
	if len(w.Tries) != 24 || w.step.Output != "0 0\n0 1\n" || w.Problem.Line != 8 {
		t.Errorf("%d tries, output %q, %+v", len(w.Tries), w.step.Output, w.Problem)
	}

	tuning := map[string]string{}
	for _, s := range runnertest.Set(t, "tuning.txt") {
		tuning[s.Name] = s.Source
	}
	// A key that is assigned, or that wraps around, leaves a board that looks like another placement.
	for name, test := range map[string]struct {
		board, first string
		shift        int
	}{"assigns-the-key.py": {"tmp", "x", -3}, "clips-one-side.py": {"temp", "dx", 0}, "turns-the-lock-short.py": {"board", "x", -2}} {
		w = record(t, sandbox, tuning[name], "110,000,001 000,000,001", runner.MaxSteps)
		captioned := 0
		for _, try := range w.Tries {
			w.seek(try.Shown)
			all := strings.Join(shown(w), "\n") + "\n"
			if strings.Contains(all, "mirror") {
				t.Errorf("%s speaks of a mirror:\n%s", name, all)
			}
			for _, v := range w.step.Variables {
				if v.Name != test.board || v.Figures[0].Meaning.Kind != protocol.Board {
					continue
				}
				if captioned++; !strings.Contains(all, fmt.Sprintf("\n%s=%d\n", test.first, v.Figures[0].Meaning.Lay.At.Row-test.shift)) {
					t.Errorf("%s has the key at another row:\n%s", name, all)
				}
			}
		}
		if captioned < len(w.Tries)*3/4 || captioned == 0 {
			t.Errorf("%s has captions in %d of %d tries", name, captioned, len(w.Tries))
		}
	}
	expect(t, w, "key: the key, not turned")
}

func TestAValueIsDrawnButNotNamedWithoutALog(t *testing.T) {
	p, _ := solver.ParsePuzzle("110,000,001", "111,110,101")
	for value, want := range map[string]string{
		"[(0, 0, 1), (0, 0, 1), (1, 0, 0)]":                                   "[x: ]",
		"['111', '110', '101']":                                               "[x: ]",
		"frozenset({(2, 1), (1, 2)})":                                         "[x: ]",
		`Set{"1,2", "2,1"}`:                                                   "[x: ]",
		"{(0, 0): 1, (0, 1): 1, (2, 2): 1}":                                   "[x: ]",
		"[{r: -1, c: 3}, {r: -1, c: 4}, {r: 1, c: 5}]":                        "[x: ]",
		"deque([[[1, 1, 0], [0, 0, 0], [0, 0, 1]], [[7, 7, 7], [], [None]]])": "[x[0]:  x[1]: ]",
		"[1, 2, 3]":      "[]",
		"'[[1, 1, 1]]'":  "[]",
		"[[1, 1, 1], [1": "[]",
	} {
		trace := &runner.Trace{Texts: []string{"solution", "x=" + value}, Steps: []runner.Step{{Line: 1, Depth: 1, Changes: []int{1}}}}
		if got := fmt.Sprint(shown(view(trace, p, ""))[1:]); got != want {
			t.Errorf("%s\n got %s\nwant %s", value, got, want)
		}
	}
}
