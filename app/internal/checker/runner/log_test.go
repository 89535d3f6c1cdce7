package runner_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// unusual has syntax that the log's hooks could break. Each returns what it has computed.
var unusual = map[diagnose.Language]string{
	diagnose.Python: `from __future__ import annotations
from typing import List
class Box:
    sizes = [n for n in range(2)]
    def __init__(self, rows: List[List[int]]):
        self.rows: list = rows
        self.n = 0
        self.n += 1
def cells(g):
    for row in g:
        yield from row
def solution(key, lock):
    out, i, slice = [], 0, None
    while i < 5:
        i += 1
        if i == 2: continue
    else:
        out.append(i)
    table = {(0, 1): 2}
    table[0, 1] += 1
    first, *rest = key[::-1]
    key[0][:2], key[1][-1] = rest[0][1:], (n := 7)
    del lock[2][0]
    lock[0][1:] = iter([4, 5])
    match key[1]:
        case [a, *_]: out.append(a)
    for a, (b, c) in enumerate(zip(*[key[0], key[1]])):
        if a == 1: break
    try:
        key[9][0]
    except IndexError:
        out.append(next(v for v in cells(key) if v))
    return out, table, key, lock, n, Box(key).n, Box.sizes, {v: v for v in "ab"}, f"{key[0][0]:>{i}}"
`,
	diagnose.JavaScript: `class Box { static #n = [1]; kinds = [Map]; at(i) { return this.kinds[i] ?? Box.#n[0] } }
function* cells(g) { for (const row of g) yield* row }
function solution(key, lock) {
  const out = [], box = new Box(), none = null, calls = [function () { return this.length }]
  let i = 0, j
  outer: again: for (;;) { do { if (++i > 3) break outer; else continue again } while (false) }
  if (i) for (j of [1, 2]) out.push(j); else while (i--) ;
  for (var name in { a: 1 }) out.push(name)
  i++
  key[0][0]++
  ;[key[1][0], j = 5] = [lock[9]?.[0] ?? 8]
  out.push(none?.[0][1], none?.[0].map((v) => v), key?.[1]?.[0], calls[0](), typeof key[7], new box.kinds[0]().size, box.at(3))
  delete lock[2][0]
  switch (i) { case 5: out.push("five"); break; default: return }
  out.push(key.reduce((sum, row) => sum + row.filter(Boolean).length, 0), [1].map(function () { return this.n }, { n: 3 }), [...cells(key)].length)
  const shorthand = { i, add: (v) => i += v }, twice = (v) => (j = v, j * 2)
  return[out, key, shorthand.add(2), twice(2), twice.name]
}`,
}

func TestTheLogChangesNothingAndTellsEachAccess(t *testing.T) {
	t.Parallel()
	p, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	accesses := map[diagnose.Language]string{
		diagnose.Python:     "def solution(key, lock):\n    for r in range(2):\n        key[r][-1] += lock[2][r]\n    return key[3]",
		diagnose.JavaScript: "function solution(key, lock) {\n  for (let r = 0; r < 2; r++)\n    key[r][-1] += lock[2][r];\n  return key[3];\n}",
	}
	for language, source := range unusual {
		sandbox := runnertest.Sandbox(t, language)
		plain, plainErr := sandbox.Trace(t.Context(), runner.Call{Source: source, Puzzle: p, Limit: 1e6})
		logged, err := sandbox.Record(t.Context(), protocol.Code{Source: source, Language: language}, p, runner.MaxSteps)
		if plainErr != nil || err != nil || plain.Returned == "" || logged.Returned != plain.Returned || logged.Log.Cut {
			t.Fatalf("%s (%v, %v) returns\n%s %+v\nand with a log\n%s %+v", language, plainErr, err, plain.Returned, plain.Problem, logged.Returned, logged.Problem)
		}

		logged, err = sandbox.Record(t.Context(), protocol.Code{Source: accesses[language], Language: language}, p, 0)
		if err != nil {
			t.Fatal(err)
		}
		var told []string
		for _, e := range logged.Log.Events {
			switch e.Kind {
			case runner.Round:
				told = append(told, fmt.Sprint(e.Site.Line, ": ", e.Site.Name, "=", e.Value.Number))
			case runner.Access, runner.NoRow:
				told = append(told, fmt.Sprint(e.Site.Line, ": ", e.Site.Kind, " ", e.Grid, e.Cell))
			default:
			}
		}
		const want = "2: r=0, 3: update 0 {0 -1}, 3: read 1 {2 0}, 2: r=1, 3: update 0 {1 -1}, 3: read 1 {2 1}, 4: read 0 {3 0}"
		if got := strings.Join(told, ", "); got != want {
			t.Errorf("%s logs\n%s, want\n%s", language, got, want)
		}
	}
}
