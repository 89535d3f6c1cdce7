package method

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

type pythonRun struct {
	Opens bool
	Tries []struct {
		Line   int
		Values []string
	}
}

// Each listing must make the same tries as its method, end each on the line that
// the view highlights, and hold the values that the view shows.
func TestListingsRunAsTheMethodsDo(t *testing.T) {
	solvertest.Need(t, "python3")
	rng := rand.New(rand.NewPCG(2, 2))
	puzzles := []solver.Puzzle{
		solvertest.Parse(t, "000,100,011", "111,110,101"),
		solvertest.Parse(t, "101,000,101", "111,111,111"),
	}
	for range 40 {
		p, _ := solvertest.Cut(rng, 1+rng.IntN(5), 1+rng.IntN(6))
		puzzles = append(puzzles, p, solvertest.Spoil(rng, p))
	}
	for _, m := range All {
		listing := m.Listing()
		for i, got := range runPython(t, m, puzzles) {
			p := puzzles[i]
			if want := m.Solve(p); got.Opens != want.Opens || len(got.Tries) != want.Tries {
				t.Fatalf("%s on %v: Python answers %v after %d tries; want %+v", m, p, got.Opens, len(got.Tries), want)
			}
			for step, traced := range got.Tries {
				try, _ := m.Watch(p, step+1)
				if line := listing[traced.Line-1]; !line.Decides(try.Outcome) {
					t.Fatalf("%s on %v: try %d ends in %s on %q", m, p, step+1, try.Outcome, line.Text)
				}
				for j, variable := range m.Variables(p, try) {
					if value, err := strconv.ParseInt(variable.Value, 0, 64); err != nil || strconv.FormatInt(value, 10) != traced.Values[j] {
						t.Fatalf("%s on %v: try %d shows %v, but Python has %s", m, p, step+1, variable, traced.Values[j])
					}
				}
			}
		}
	}
}

func runPython(t *testing.T, m Method, puzzles []solver.Puzzle) []pythonRun {
	var cases []map[string]any
	for _, p := range puzzles {
		names := make([][]string, len(m.Plan(p)))
		for i := range names {
			try, _ := m.Watch(p, i+1)
			for _, variable := range m.Variables(p, try) {
				names[i] = append(names[i], variable.Name)
			}
		}
		cases = append(cases, map[string]any{"key": solvertest.Cells(p.Key), "lock": solvertest.Cells(p.Lock), "names": names})
	}
	request, _ := json.Marshal(map[string]any{"source": m.Listing().String(), "cases": cases})
	cmd := exec.Command("python3", "testdata/trace.py")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(request), os.Stderr
	output, err := cmd.Output()
	var runs []pythonRun
	if err != nil || json.Unmarshal(output, &runs) != nil || len(runs) != len(puzzles) {
		t.Fatalf("%s: %v, %d runs", m, err, len(runs))
	}
	return runs
}
