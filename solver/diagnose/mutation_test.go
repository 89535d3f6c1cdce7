//go:build mutation

package diagnose

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

// TestMutants fails if the cases miss a mutant that random puzzles expose,
// or if a statement in the diagnosis of a mutant is untrue.
func TestMutants(t *testing.T) {
	solvertest.Need(t, "node")
	input := map[string][][]any{}
	add := func(list string, p solver.Puzzle) {
		if _, fits := p.FirstFit(); fits == p.Opens() {
			input[list] = append(input[list], []any{solvertest.Cells(p.Key), solvertest.Cells(p.Lock), fits})
		}
	}
	for _, c := range loadSet(currentVersion, false).cases {
		add("cases", c.Puzzle)
	}
	for _, c := range QuickCases() {
		add("quick", c.Puzzle)
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 5000 {
		n := 3 + rng.IntN(4)
		if i%100 == 99 {
			n = 7 + rng.IntN(14)
		}
		p, _ := solvertest.Cut(rng, 3+rng.IntN(n-2), n)
		add("random", p)
		add("random", solvertest.Spoil(rng, p))
	}
	text, err := json.Marshal(input)
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "node", "testdata/mutation/mutate.js")
	cmd.Stdin = bytes.NewReader(text)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Error(err)
	}
	diagnosed := 0
	for line := range strings.Lines(string(out)) {
		rest, isMutant := strings.CutPrefix(strings.TrimSpace(line), "outcomes ")
		if !isMutant {
			t.Log(rest)
			continue
		}
		outcomes, name, _ := strings.Cut(rest, " ")
		checkTruth(t, name, Report{currentVersion, fromKit, strings.Map(func(digit rune) rune { return digit - '0' }, outcomes)})
		diagnosed++
	}
	if diagnosed == 0 {
		t.Error("no mutant was diagnosed")
	}
}
