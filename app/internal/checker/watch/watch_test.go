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

func view(trace *runner.Trace, p solver.Puzzle) *viewer {
	w := watch.New(trace, p)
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
	trace, err := sandbox.Trace(t.Context(), runner.Call{Source: code, Puzzle: p, Limit: runner.Limit(diagnose.Python, p), MaxSteps: maxSteps})
	if err != nil || len(trace.Steps) == 0 {
		t.Fatalf("%v: %+v", err, trace)
	}
	return view(trace, p)
}

func findings(w *viewer) string {
	return locale.Join(" ", checkwords.WatchFindings(w.Recording, w.puzzle)...).In(locale.English)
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
			if w.step.Line != returnLine || len(w.Tries) != 18 || findings(w) != "It accepts the key at 0°, row 1, column 0: 1 collision." {
				t.Errorf("line %d, %d tries: %s", w.step.Line, len(w.Tries), findings(w))
			}
			atEnd := shown(w)
			expect(t, w, "x=3", "y=2", "key: the key, not turned", "lock: the lock", "board: the lock with the key at 0°, row 1, column 0: 1 collision")
			w.seek(w.PreviousTry(w.step.Number))
			expect(t, w, "board: the lock with the key at 0°, row 1, column -1: 1 collision, 1 gap")
			w.seek(w.NextTry(0))
			expect(t, w, "board: the lock with the key at 0°, row -2, column -2: 1 gap")
			w.seek(w.Steps)
			if !slices.Equal(shown(w), atEnd) {
				t.Errorf("back at the end it shows %q, and before %q", shown(w), atEnd)
			}

			w = record(t, sandbox, language.Of(l).Sample, example, 50)
			if _, inTry := w.TryAt(w.step.Number); inTry || w.Steps != 51 || w.step.Line != returnLine || !strings.Contains(findings(w), "first 50 steps") {
				t.Errorf("a cut trace has %d steps, ends at line %d, and says: %s", w.Steps, w.step.Line, findings(w))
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

	// A test that happens to equal a turned key is not the code's doing.
	w = record(t, sandbox, "tests = [[[0, 1, 0], [1, 0, 0], [1, 0, 0]]]\ndef solution(key, lock):\n    return False", example, runner.MaxSteps)
	if !strings.HasPrefix(findings(w), "No variable ever holds a turned copy") {
		t.Error(findings(w))
	}
}

func TestFindings(t *testing.T) {
	t.Parallel()
	sandbox := runnertest.Sandbox(t, diagnose.JavaScript)
	right := strings.Replace(language.Of(diagnose.JavaScript).Sample, "=== 0", "!== 1", 1)
	const fit = "The key fits at 90°, row 1, column 1."
	const neverShown = fit + " That never shows on board."
	for _, test := range []struct {
		puzzle string
		edits  []string
		want   string
	}{
		{collides, nil, ""},
		{example, nil, ""},
		{"110,100,001 000,000,000", []string{"rotate(key)", "rotate(first)", "const m", "const first = key, m"}, "The key was only ever turned to 90°."},
		{"110,100,001 000,000,000", []string{"turn < 4", "turn < 1", "key = rotate(key);", ""}, "No variable ever holds a turned copy of the key."},
		{"110,000,001 000,000,000", []string{".reverse()", ""},
			"A mirror image of the key is tried, which the rules do not allow. No variable ever holds a turned copy of the key."},
		{"110,100,001 000,000,000", []string{"turn < 4", "turn < 3", "const m", "key = rotate(key); const m"}, "The key is never tried at 0°, as it was given."},
		{example, []string{"x < n + m - 1", "x < n"}, "The key was only put at rows -2 to 0 and columns -2 to 2. It touches the lock at -2 to 2. " + neverShown},
		{example, []string{"i < n;", "i <= n;"}, fit + " Try 44 has it there, and does not accept it."},
		{example, []string{"const board = pad(lock, m - 1);", "", "const m", "const board = pad(lock, 2), m"},
			"In 99 of 100 tries, board is not the lock with one key on it. " + neverShown},
		{example, []string{"key = rotate(key)", "key[0][0] = 1"},
			"key starts as the key, but later is no rotation of it. No variable ever holds a turned copy of the key. " + neverShown},
	} {
		if got := findings(record(t, sandbox, strings.NewReplacer(test.edits...).Replace(right), test.puzzle, runner.MaxSteps)); got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.edits, got, test.want)
		}
	}
}

func TestAKeyThatRanOffTheBoardIsNamedWhereItIs(t *testing.T) {
	t.Parallel()
	code := strings.Replace(language.Of(diagnose.JavaScript).Sample, "x < n + m - 1", "x < n + m", 1)
	w := record(t, runnertest.Sandbox(t, diagnose.JavaScript), code, "100,000,000 011,111,110", runner.MaxSteps)
	expect(t, w, "x=5", "board: the lock with the key at 0°, row 3, column -2: 2 gaps")
}

// valueWatch returns a watch of one step, in which x has a value.
func valueWatch(value string) *viewer {
	p, _ := solver.ParsePuzzle("110,000,001", "111,110,101")
	trace := &runner.Trace{Texts: []string{"solution", "x=" + value}, Steps: []runner.Step{{Line: 1, Depth: 1, Changes: []int{1}}}}
	return view(trace, p)
}

func TestWhatAValueIs(t *testing.T) {
	for value, want := range map[string]string{
		"[(0, 0, 1), (0, 0, 1), (1, 0, 0)]":                                   "[x: the key turned 90°]",
		"[[False, True, True], [False, False, False], [True, False, False]]":  "[x: a mirror image of the key]",
		"['111', '110', '101']":                                               "[x: the lock]",
		"[[0, 0, 0], [0, 0, 1], [0, 1, 0]]":                                   "[x: the lock’s grooves]",
		"frozenset({(2, 1), (1, 2)})":                                         "[x: the lock’s grooves]",
		`Set{"1,2", "2,1"}`:                                                   "[x: the lock’s grooves]",
		"{(0, 0): 1, (0, 1): 1, (2, 2): 1}":                                   "[x: the key, not turned]",
		"[{r: -1, c: 3}, {r: -1, c: 4}, {r: 1, c: 5}]":                        "[x: the key, not turned, at row -1, column 3]",
		"[[9, 9, 9, 9], [9, 1, 1, 1], [9, 1, 1, 0], [9, 1, 0, 1]]":            "[x: the lock with a margin]",
		"[[2, 2, 1], [1, 1, 0], [1, 0, 2]]":                                   "[x: the lock with the key at 0°, row 0, column 0: 3 collisions, 2 gaps]",
		"deque([[[1, 1, 0], [0, 0, 0], [0, 0, 1]], [[7, 7, 7], [], [None]]])": "[x[0]: the key, not turned x[1]: ]",
		"[1, 2, 3]":      "[]",
		"'[[1, 1, 1]]'":  "[]",
		"[[1, 1, 1], [1": "[]",
	} {
		if got := fmt.Sprint(shown(valueWatch(value))[1:]); got != want {
			t.Errorf("%s\n got %s\nwant %s", value, got, want)
		}
	}
}
