package locate

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/method"
)

// said has what the page says of some solutions of tuning.txt: the lines, and the fact.
var said = map[string]string{
	"answer-overwritten.js":          "[8] `answer` becomes true on line 8, and later line 8 changes it back.",
	"assigns-the-key.py":             "[26] Line 26 assigns to `tmp[3][3]` without reading it, and a bump of the lock was there.",
	"break-leaves-inner-only.js":     "[9] `ok` becomes false on line 13, and later line 9 changes it back.",
	"clips-one-side.py":              "[11 12] Line 12 uses `temp[-2][0]`, which is `temp[1][0]`, on the far side.",
	"equal-counts-only.py":           "[15 16 12 13] Line 16 returns `False`, so the loop on line 17 never runs.",
	"flag-set-once.py":               "[7] `possible` is still false from an earlier try. Line 7 sets it, but not for each try.",
	"no-collision-test.py":           "[10 11] `a` runs from 0 to 2, so the key never hangs over the top edge. This fit hangs over by 1.",
	"return-in-for-each.js":          "[14 17] In try 22 the key fits and line 17 returns true, but that never becomes the answer.",
	"return-in-loop.py":              "[16 13] Line 16 returns `False` from inside the loop on line 12, which ends the whole search.",
	"reverse-mutates.js":             "[2] What line 17 reads from `flipped` is a mirror image of the key, which no turn gives.",
	"row-for-column.js":              "[9 6 7] The key fits at row 0, column -1, and is never put there in that turn.",
	"shallow-copy.py":                "[14] When this try begins, `tmp[2][2]` still has what line 17 wrote in an earlier one.",
	"shared-rows-and-short-range.py": "[3] The rows of `result` are one and the same, so line 6 writes to all of them at once.",
	"skips-the-undo.js":              "[15 16 17] Line 17 reads `map[3][6]`, but the lock lies from `map[3][3]` to `map[5][5]`.",
	"spread-copy.js":                 "[10] Line 10 reads `b[3][5]`, where a groove stays empty, and the try is still accepted.",
	"subset-is-enough.py":            "[16 9 15 10] Line 17 makes the answer true in try 21, but this key fits nowhere.",
	"turn-list-short.js":             "[17 18] The key fits at 0°, and no try turns it that way (108 tried).",
	"turn-the-lock.py":               "[24 2 18] Line 18 asks for `lock[0][3]`, but `lock` is 3×3.",
	"turns-in-place.py":              "[5] What line 13 reads from `key` is none of the key’s four turns.",
	"turns-the-lock-short.py":        "[9 8] `y` runs from 0 to 3, so the key hangs over the right edge by at most 1. This fit hangs over by 2.",
	"undefined-cell.js":              "[13 7 9] Try 12 has the key where it fits, but line 13 gives `false`.",
	"window-of-key-size.py":          "[6 7 8] Line 8 reads from `ext[3][3]` to `ext[5][5]`, but the lock lies from `ext[3][3]` to `ext[6][6]`.",
	"window-zero-only.py":            "[7] Line 7 reads `board[3][2]`, where two bumps meet, and the try is still accepted.",
	"zero-is-falsy.js":               "[19 17 18 26] Try 13 has the key where it fits, and the answer is still false.",
}

// locateFirst checks code up to its first report of a failure, and locates that.
func locateFirst(t *testing.T, sandbox *runner.Sandbox, code protocol.Code) protocol.Suspect {
	t.Helper()
	var d diagnose.Diagnosis
	checking, stop := context.WithCancel(t.Context())
	defer stop()
	_ = runner.Check(checking, sandbox, code, func(p protocol.Progress) { // It ends by being stopped.
		if report, _ := diagnose.ParseReport(p.Report); p.Failed && p.Report != "" && d.Failures == nil {
			d = diagnose.Diagnose(report)
			stop()
		}
	})
	if d.Failures == nil {
		t.Fatal("no case fails")
	}
	s, err := Locate(t.Context(), sandbox, code, d.Failures[0].Puzzle, &d)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestWhatIsSaid(t *testing.T) {
	t.Parallel()
	for _, language := range []diagnose.Language{diagnose.JavaScript, diagnose.Python} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			sandbox := runnertest.Sandbox(t, language)
			for _, solution := range runnertest.Set(t, "tuning.txt") {
				want, isListed := said[solution.Name]
				if !isListed || solution.Language != language {
					continue
				}
				p, _ := firstFailure(t, sandbox, solution.Source)
				s, err := Locate(t.Context(), sandbox, protocol.Code{Source: solution.Source, Language: language}, p, &diagnose.Diagnosis{})
				if got := fmt.Sprint(s.Lines, " ", words.Fact(s).In(locale.English)); err != nil || got != want {
					t.Errorf("%s (%v):\n got %s\nwant %s", solution.Name, err, got, want)
				}
				if !slices.ContainsFunc(s.Lines, func(line int) bool { return slices.Contains(solution.Lines, line) }) {
					t.Errorf("%s: none of %v is among %v", solution.Name, solution.Lines, s.Lines)
				}
			}
			testRightSolutions(t, sandbox, language)
		})
	}
}

// testRightSolutions shares a sandbox, since Python takes seconds to start.
func testRightSolutions(t *testing.T, sandbox *runner.Sandbox, language diagnose.Language) {
	right := slices.Concat(runnertest.Solutions(t), runnertest.Set(t, "tuning.txt"), runnertest.Set(t, "held-out.txt"))
	for _, m := range method.All {
		right = append(right, runnertest.Solution{Name: string(m), Language: language, Right: true, Source: m.ListingIn(method.Language(language)).String()})
	}
	stride := 37
	if testing.Short() {
		stride = 151
	}
	for i, solution := range right {
		for number := i % stride; solution.Right && solution.Language == language && number < 300; number += stride {
			s, err := Locate(t.Context(), sandbox, protocol.Code{Source: solution.Source, Language: language}, diagnose.Cases()[number].Puzzle, &diagnose.Diagnosis{})
			if err != nil || s.Finding != "" || s.Lines != nil {
				t.Errorf("%s is right, and on case %d gets %+v (%v)", solution.Name, number+1, s, err)
			}
		}
	}
}

func TestCodeThatTheLogCannotSeeGetsLinesOnlyOnEvidence(t *testing.T) {
	t.Parallel()
	const right = `function solution(key, lock) {
  const cells = (g, v) => g.flatMap((row, r) => row.flatMap((x, c) => x === v ? [[r, c]] : []));
  const m = key.length, n = lock.length, holes = String(cells(lock, 0).map(String).sort());
  let bumps = cells(key, 1);
  for (let t = 0; t < 4; t++) {
    bumps = bumps.map(([r, c]) => [c, m - 1 - r]);
    for (let y = -m; y < n; y++) {
      for (let x = -m; x < n; x++) {
        const on = bumps.map(([r, c]) => [r + y, c + x]).filter(([r, c]) => r >= 0 && c >= 0 && r < n && c < n);
        if (String(on.map(String).sort()) === holes) return true;
      }
    }
  }
  return false;
}`
	sandbox := runnertest.Sandbox(t, diagnose.JavaScript)
	for fault, want := range map[[2]string]string{
		{"t < 4", "t < 3"}:   "[5] few-turns",
		{"y = -m", "y = 0"}:  "[7 8] few-offsets",
		{"m - 1 - r]", "r]"}: "[6 5] ",
		{"String(on.map(String).sort()) === holes", "on.length >= cells(lock, 0).length"}: "[10] accepts",
		{"y = -m; y < n; y++", "y = -m; y < n; y += 1 + (y === -1)"}:                      "[] ",
	} {
		s := locateFirst(t, sandbox, protocol.Code{Source: strings.Replace(right, fault[0], fault[1], 1), Language: diagnose.JavaScript})
		if got := fmt.Sprint(s.Lines, " ", s.Finding); got != want {
			t.Errorf("%s: got %s, want %s", fault[1], got, want)
		}
	}
}

func TestEveryFindingHasItsWords(t *testing.T) {
	for _, duty := range protocol.Duties {
		for _, finding := range duty.Findings() {
			isWhole := func(count int) bool {
				fact := words.Fact(protocol.Suspect{Finding: finding, Details: slices.Repeat([]string{"top"}, count)})
				return fact.In(locale.Korean) != "" && !strings.Contains(fact.In(locale.English)+fact.In(locale.Korean), "%")
			}
			if finding != protocol.NoAnswer && !slices.ContainsFunc([]int{6, 5, 4, 3, 2, 1}, isWhole) {
				t.Errorf("%s has no fact that both languages can fill in", finding)
			}
		}
	}
}
