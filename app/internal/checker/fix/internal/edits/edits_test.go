package edits

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver/diagnose"
)

const python, javaScript = diagnose.Python, diagnose.JavaScript

// inSolution puts lines into a solution that knows both sizes and has loops over r and c.
func inSolution(lines string, language diagnose.Language) string {
	if language == python {
		return "def solution(key, lock):\n  m, n = len(key), len(lock)\n  for r in range(4):\n    for c in range(4):" +
			indented("\n"+lines, "      ") + "\n  return False\n"
	}
	return "function solution(key, lock) {\n  const m = key.length, n = lock.length;\n  for (let r = 0; r < 4; r++) {\n    for (let c = 0; c < 4; c++) {" +
		indented("\n"+lines, "      ") + "\n    }\n  }\n  return false;\n}\n"
}

// costOf returns the cost of the cheapest edit from one source to another, or 0 if there is none.
func costOf(before, after string, language diagnose.Language) Cost {
	for _, edit := range Propose(before, language, protocol.Suspect{}) {
		if edit.Apply(before) == after {
			return edit.Cost
		}
	}
	return 0
}

type example struct{ name, before, after string }

func TestPythonEdits(t *testing.T) {
	testEdits(t, python, []example{
		{"cell test", "if lock[r][c] == 0: f()", "if lock[r][c] != 1: f()"},
		{"bound folds its number", "f(range(n + m - 2))", "f(range(n + m - 1))"},
		{"bound loses its number", "f(range(n - 1))", "f(range(n))"},
		{"twin ranges", "for y in range(n):\n  for x in range(n): f()", "for y in range(-m + 1, n):\n  for x in range(-m + 1, n): f()"},
		{"example's size", "f(key[2 - r])", "f(key[m - 1 - r])"},
		{"other size", "f(r < m)", "f(r < n)"},
		{"row for column", "f(lock[r][r])", "f(lock[r][c])"},
		{"mirrored index", "f(key[c][r])", "f(key[c][m - 1 - r])"},
		{"transpose", "key = list(zip(*key))", "key = list(zip(*key[::-1]))"},
		{"assignment in two steps", "r = c\nc = m - r", "r, c = c, m - r"},
		{"shared rows", "b = [[0] * m] * (m + 1)", "b = [[0] * m for _ in range(m + 1)]"},
		{"shallow copy", "b = lock[:]", "b = [row[:] for row in lock]"},
		{"reset into a loop", "k = 0  # filled\nfor x in key:\n  k += 1", "for x in key:\n  k = 0  # filled\n  k += 1"},
		{"out of a loop", "for x in key:\n  f()\n  return 0", "for x in key:\n  f()\nreturn 0"},
		{"collision in a bare body", "k = 0\nfor x in key:\n  if x: break\n  k += 1", "k = 0\nfor x in key:\n  if x:\n    k = -1\n    break\n  k += 1"},
		{"lower limits", "f(r < n and c < n)", "f(0 <= r < n and 0 <= c < n)"},
		{"answer too early", "return f(r)", "if f(r):\n  return True"},
		{"iterator", "cells = zip(key, lock)", "cells = list(zip(key, lock))"},
		{"turn in place", "for i in key:\n  key[i][0] = key[0][i]", "old = [row[:] for row in key]\nfor i in key:\n  key[i][0] = old[0][i]"},
		{"one list kept four times", "keys.append(key)", "keys.append([row[:] for row in key])"},
		{"bump assigned", "lock[r][c] = 1", "lock[r][c] += 1"},
		{"counter used twice", "for r in key: f(r)", "for p in key: f(p)"},
		{"outside refused", "if r < 0: return False", "if r < 0: continue"},
		{"row without a gap", "f(0 not in lock[r])", "f(all(v == 1 for v in lock[r]))"},
		{"separator", `f(f"{r}{c}")`, `f(f"{r},{c}")`},
		{"mask", "f(key[r] << c)", "f((key[r] << c) & ((1 << n) - 1))"},
	})
}

func TestJavaScriptEdits(t *testing.T) {
	testEdits(t, javaScript, []example{
		{"two counters in one header", "for (let r = 0; k < n; k++) f();", "for (let k = 0; k < n; k++) f();"},
		{"strict comparison", "if (lock[r][c] === 2) f();", "if (lock[r][c] !== 1) f();"},
		{"range", "for (let y = 0; y <= n - m; y++) f();", "for (let y = -m + 1; y <= n - 1; y++) f();"},
		{"shared rows", "const b = Array(m).fill(Array(m));", "const b = Array(m).fill().map(() => Array(m));"},
		{"three rows", "const b = [[], [], []];", "const b = key.map(() => []);"},
		{"global counter", "for (i = 0; i < 4; i++) f();", "for (let i = 0; i < 4; i++) f();"},
		{"collision in a bare body", "let k = 0;\nif (f()) break;\nk++;", "let k = 0;\nif (f()) {\n  k = -1;\n  break;\n}\nk++;"},
		{"no collision test", "let k = 0;\nif (lock[r][c]) {\n  k++;\n}", "let k = 0;\nif (lock[r][c]) {\n  k++;\n} else {\n  k = -1;\n}"},
		{"needless else", "if (f()) {\n  g();\n} else {\n  return false;\n}", "if (f()) {\n  g();\n}"},
		{"blank rows", "f(new Array(m));", "f(new Array(m).fill(0));"},
		{"arrays compared", "const a = f(), b = g();\nf(a === b);", "const a = f(), b = g();\nf(JSON.stringify(a) === JSON.stringify(b));"},
		{"groove taken for outside", "if (!lock[r][c]) f();", "if (lock[r][c] === undefined) f();"},
		{"constant that changes", "const k = 0;\nk++;", "let k = 0;\nk++;"},
		{"shadowed key", "let key = f();", "key = f();"},
		{"missing angle", "f([90, 180, 270]);", "f([0, 90, 180, 270]);"},
		{"joined digits", "f('' + r + c);", `f('' + r + "," + c);`},
		{"forEach", "key.forEach((k) => {\n  return true;\n});", "for (const k of key) {\n  return true;\n}"},
	})
}

func testEdits(t *testing.T, language diagnose.Language, examples []example) {
	for _, e := range examples {
		if costOf(inSolution(e.before, language), inSolution(e.after, language), language) == 0 {
			t.Errorf("%s: no edit makes\n%s", e.name, e.after)
		}
	}
}

func TestEditsOfHelpers(t *testing.T) {
	const (
		caller = "def solution(key, lock):\n  return fits(key, lock, 1, 2)\n"
		walk   = "def fits(key, lock, y, x):\n  for i in range(len(key)):\n    if lock[y + i][x + i]: return False\n"
	)
	for _, e := range []example{
		{
			"sample lock read",
			"def f(k):\n  return lock\ndef solution(key, lock):\n  return f(key)\n",
			"def f(k, lock):\n  return lock\ndef solution(key, lock):\n  return f(key, lock)\n",
		},
		{
			"global assigned",
			"n = 0\ndef solution(key, lock):\n  n = 3\n",
			"n = 0\ndef solution(key, lock):\n  global n\n  n = 3\n",
		},
		{
			"turn beyond repair",
			"def f(a):\n  b = a\n  return b\ndef solution(key, lock):\n  f(key)\n",
			"def f(a):\n  return [list(row) for row in zip(*a[::-1])]\ndef solution(key, lock):\n  f(key)\n",
		},
		{
			"sets that may meet",
			"def solution(key, lock):\n  a, b, c = f(), g(), h()\n  if a <= b: return True\n",
			"def solution(key, lock):\n  a, b, c = f(), g(), h()\n  if a <= b and not b & c: return True\n",
		},
		{
			"no groove to loop over",
			"def solution(key, lock):\n  holes = f()\n  for h in holes: g(h)\n",
			"def solution(key, lock):\n  holes = f()\n  if not holes:\n    return True\n  for h in holes: g(h)\n",
		},
		{
			"grooves off the key",
			walk + "  return True\n" + caller,
			walk + "  for row in range(len(lock)):\n    for col in range(len(lock)):\n" +
				"      if lock[row][col] == 0 and not (y <= row < y + len(key) and x <= col < x + len(key)):\n" +
				"        return False\n  return True\n" + caller,
		},
	} {
		if costOf(e.before, e.after, python) == 0 {
			t.Errorf("%s: no edit makes\n%s", e.name, e.after)
		}
	}
}

func TestAnEmptySetIsToldByItsSize(t *testing.T) {
	const head, tail = "function solution(key, lock) {\n  const holes = new Set(f());\n", "  for (const h of holes) g(h === 1);\n}\n"
	if costOf(head+tail, head+"  if (holes.size === 0) {\n    return true;\n  }\n"+tail, javaScript) == 0 {
		t.Error("no edit answers early")
	}
}

func TestNaturalBoundComesBeforeOneThatWraps(t *testing.T) {
	loop := func(bounds string) string {
		return inSolution("for y in range("+bounds+"):\n  if f(y): return True", python)
	}
	natural, wrapping := costOf(loop("0, n"), loop("0, m + n - 1"), python), costOf(loop("0, n"), loop("-1, n"), python)
	if plusOne := costOf(loop("m + n - 2"), loop("m + n - 1"), python); natural == 0 || plusOne >= natural || wrapping <= natural {
		t.Errorf("costs: %d by one, %d rebuilt, %d from -1", plusOne, natural, wrapping)
	}
}

func TestTestsAndUnusedCodeAreLeftAlone(t *testing.T) {
	const tail = "def unused(a):\n  return a < 1\nsample = [[0, 1]]\nassert solution(sample, sample) == True\n"
	source := inSolution("print(r + 1)\nf(r < n)", python) + tail
	for _, edit := range Propose(source, python, protocol.Suspect{}) {
		if edited := edit.Apply(source); !strings.HasSuffix(edited, tail) || strings.Count(edited, "print") != strings.Count(edited, "print(r + 1)") {
			t.Fatalf("proposed\n%s", edited)
		}
	}
}

func TestTypedEdits(t *testing.T) {
	for language, examples := range map[diagnose.Language][]example{
		diagnose.Java: {
			{"range", "for (int y = 0; y < n; y++) f(y);", "for (int y = -m + 1; y < n; y++) f(y);"},
			{"shallow copy", "int[][] b = lock.clone();", "int[][] b = java.util.Arrays.stream(lock).map(int[]::clone).toArray(int[][]::new);"},
			{"parameter assigned", "key = lock;", "System.arraycopy(lock, 0, key, 0, key.length);"},
			{"field hidden", "int side = n; f(side);", "side = n; f(side);"},
		},
		diagnose.CPP: {
			{"loop over copies", "for (auto row : key) f(row);", "for (auto& row : key) f(row);"},
			{"unsigned size", "f(-m < lock.size());", "f(-m < (int)lock.size());"},
			{"other size", "vector<pair<int, int>> cells(m);", "vector<pair<int, int>> cells(n);"},
		},
	} {
		frame := map[diagnose.Language]string{
			diagnose.Java: "class Solution {\n  static int side;\n  public boolean solution(int[][] key, int[][] lock) {\n    int m = key.length, n = lock.length;\n    %s\n  }\n}",
			diagnose.CPP:  "#include <vector>\nbool solution(vector<vector<int>> key, vector<vector<int>>& lock) {\n  int m = key.size(), n = lock.size();\n  %s\n}",
		}[language]
		for _, e := range examples {
			if costOf(fmt.Sprintf(frame, e.before), fmt.Sprintf(frame, e.after), language) == 0 {
				t.Errorf("%s, %s: no such edit", language, e.name)
			}
		}
	}
}

func TestOtherLanguagesHaveNoEdits(t *testing.T) {
	if edits := Propose(inSolution("f(r < n);", javaScript), diagnose.Kotlin, protocol.Suspect{}); edits != nil {
		t.Errorf("got %d edits", len(edits))
	}
}

// A panic would end the whole app, so no text may cause one.
func TestDamagedSourcesDoNotPanic(t *testing.T) {
	text, err := os.ReadFile("../../../runner/runnertest/testdata/tuning.txt")
	if err != nil {
		t.Fatal(err)
	}
	random, proposed := rand.New(rand.NewPCG(1, 2)), 0
	for _, source := range strings.Split(string(text), "\n-- ") {
		for range 8 {
			words := strings.SplitAfter(source, " ")
			for range 1 + random.IntN(6) {
				if i, j := random.IntN(len(words)), random.IntN(len(words)); !strings.ContainsAny(words[i]+words[j], "()[]{}") {
					words[i] = words[j]
				}
			}
			damaged := strings.Join(words, "")
			language := javaScript
			if strings.Contains(source, "def ") != (random.IntN(8) == 0) {
				language = python
			}
			for _, edit := range Propose(damaged, language, protocol.Suspect{}) {
				edit.Apply(damaged)
				proposed++
			}
		}
	}
	if proposed == 0 {
		t.Error("no damaged source had an edit")
	}
}

func FuzzPropose(f *testing.F) {
	f.Add(inSolution("if lock[r][c] < n: break\nk = [[0] * m] * m", python), string(python))
	f.Add(inSolution("key.forEach((k) => { if (k[r] < n) return true; else k++ });", javaScript), string(javaScript))
	f.Fuzz(func(_ *testing.T, source, language string) {
		for _, edit := range Propose(source, diagnose.Language(language), protocol.Suspect{}) {
			edit.Apply(source)
		}
	})
}
