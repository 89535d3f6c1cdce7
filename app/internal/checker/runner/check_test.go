package runner_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/solver/diagnose"
)

// A file is a solution with other code around it, as people keep it. In its source, RIGHT stands for a
// right solution. RIGHT comes last in the files whose line numbers are checked. A file without a source is in testdata/awkward.jsonl.
type file struct {
	name, source string
	result       diagnose.Result // "" for a file that cannot be checked
	problem      protocol.ProblemKind
	line         int
	detail       string
	caution      int // the line of the first
}

const rightPython = `def solution(key, lock):
    m, n = len(key), len(lock)
    bumps = [(r, c) for r in range(m) for c in range(m) if key[r][c]]
    grooves = {(r, c) for r in range(n) for c in range(n) if not lock[r][c]}
    for _ in range(4):
        bumps = [(c, -r) for r, c in bumps]
        for gr, gc in sorted(grooves)[:1]:
            for br, bc in bumps:
                moved = [(r - br + gr, c - bc + gc) for r, c in bumps]
                if {(r, c) for r, c in moved if 0 <= r < n and 0 <= c < n} == grooves:
                    return True
    return not grooves
`

const rightJavaScript = `function solution(key, lock) {
  const cells = (grid, value) => grid.flatMap((row, r) => row.flatMap((v, c) => v === value ? [[r, c]] : []))
  let bumps = cells(key, 1)
  const grooves = cells(lock, 0)
  if (!grooves.length) return true
  for (let turn = 0; turn < 4; turn++) {
    bumps = bumps.map(([r, c]) => [c, -r])
    for (const [br, bc] of bumps) {
      const under = bumps.map(([r, c]) => lock[r - br + grooves[0][0]]?.[c - bc + grooves[0][1]])
      if (!under.includes(1) && under.filter(v => v === 0).length === grooves.length) return true
    }
  }
  return false
}
`

const example = "[[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]"

var pythonFiles = []file{
	{name: "tests, prints and a failing assert above", result: diagnose.Passed,
		source: "print('안녕')\nassert 1 == 2\nRIGHT\nprint(solution(\n" + example + "\n))\nassert not solution(" + example + ")\nexit()"},
	{name: "input", result: diagnose.Passed, source: "import sys\ninput = sys.stdin.readline\nsys.stdin = open('input.txt')\n" +
		"n, m = map(int, input().split())\nwhile True:\n    sys.stdin.readline()\nRIGHT\nif __name__ == '__main__':\n    while True: pass"},
	{name: "text, decorators and annotations", result: diagnose.Passed, source: "from __future__ import annotations\n'''\nnotes\n'''\n" +
		"from dataclasses import dataclass\n@dataclass\n\nclass P:\n    x: Later\nassert P(1).x\nRIGHT"},
	{name: "globals start anew", result: diagnose.Passed,
		source: "calls = []\nRIGHT\ninner = solution\ndef solution(k, l):\n    calls.append(1)\n    return inner(k, l) if len(calls) == 1 else None"},
	{name: "a test that spoils a global counts, as in the contest", result: diagnose.Failed,
		source: "calls = []\nRIGHT\ninner = solution\ndef solution(k, l):\n    calls.append(1)\n    return inner(k, l) if len(calls) == 1 else None\nsolution(" + example + ")"},
	{name: "deepcopy keeps shared rows", result: diagnose.Passed,
		source: "from copy import deepcopy\na = deepcopy([[0]] * 2)\nb = [[[0]]]\nif a[0] is a[1] and deepcopy(b)[0][0] is not b[0][0]:\n    exec('''RIGHT''')"},
	{name: "syntax", source: "x = 1\ndef solution(key, lock)\n    return True", problem: protocol.Syntax, line: 2, detail: "expected ':'"},
	{name: "indentation", source: "def solution(key, lock):\n    x = 1\n      return True", problem: protocol.Syntax, line: 3, detail: "IndentationError"},
	{name: "no solution", source: "def solve(key, lock):\n    return True", problem: protocol.NoSolution, detail: "solve"},
	{name: "numpy", source: "\nimport numpy as np\nRIGHT", problem: protocol.MissingImport, line: 2, detail: "numpy"},
	{name: "numpy inside", source: "def solution(key, lock):\n    import numpy", problem: protocol.MissingImport, line: 2, detail: "numpy"},
	{name: "exception", source: "def at(a):\n    return a[50]\ndef solution(key, lock):\n    return at(key)",
		result: diagnose.Failed, problem: protocol.Exception, line: 2, detail: "IndexError"},
	{name: "endless loop", result: diagnose.Failed, problem: protocol.Endless, line: 7,
		source: "def work():\n    i = 0\n    while i < 9:\n        i += 1\ndef solution(key, lock):\n  for t in range(4):\n    while t < 4:\n        work()\n        print(t)\nsolution(" + example + ")"},
	{name: "endless loop that catches", result: diagnose.Failed, problem: protocol.Endless, line: 3,
		source: "def solution(key, lock):\n    try:\n        while True:\n            pass\n    except:\n        return True"},
	{name: "endless file", source: "\nwhile True: pass\nRIGHT", problem: protocol.Endless, line: 2},
	{name: "memory", source: "def solution(key, lock):\n    a = []\n    while True:\n        a.append(bytes(10 ** 8))",
		result: diagnose.Failed, problem: protocol.Memory, line: 4},
	{name: "recursion", source: "import sys\nsys.setrecursionlimit(10 ** 9)\ndef solution(key, lock):\n    return lock == [[0] * 3] * 3 and solution(key, lock)",
		result: diagnose.Failed, problem: protocol.Recursion, line: 4},
	{name: "recursion past Python's own limit, on a large case", result: diagnose.Failed, problem: protocol.Recursion, line: 2,
		source: "def solution(key, lock):\n    return solution(key, lock) if len(key) == 20 else right(key, lock)\n" + strings.Replace(rightPython, "solution", "right", 1)},
	{name: "streams that are wrapped again", result: diagnose.Passed,
		source: "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\nprint('안녕')\nRIGHT"},
	{name: "py39-annotation.py", result: diagnose.Passed, caution: 7},
	{name: "py314-lazy-annotation.py", result: diagnose.Passed, caution: 10},
	{name: "py310-zip-strict.py", result: diagnose.Passed, caution: 8},
	{name: "py38-removed-import.py", result: diagnose.Passed},
	{name: "stdin-buffer.py", result: diagnose.Passed},
	{name: "py_class.py", problem: protocol.NoSolution, line: 2, detail: "class Solution"},
	{name: "partial-endless.py", result: diagnose.Failed, problem: protocol.Recursion, line: 4},
	{name: "lru-endless.py", result: diagnose.Failed, problem: protocol.Recursion, line: 5},
	{name: "lru-recursion.py", result: diagnose.Inconclusive, problem: protocol.Recursion, line: 23},
	{name: "still right after all that", source: "RIGHT", result: diagnose.Passed},
}

var javaScriptFiles = []file{
	{name: "tests, input and exports", result: diagnose.Passed, source: "#!/usr/bin/env node\n'use strict'\nconst assert = require('assert')\n" +
		"const input = require('fs').readFileSync('/dev/stdin').toString().split('\\n')\nconst [n, m] = input[0].split(' ')\n" +
		"require('readline').createInterface({input: process.stdin}).on('line', () => {}).on('close', () => {})\nRIGHT\n" +
		"console.log(solution(" + example + "))\nassert.equal(solution(" + example + "), false)\n" +
		"if (require.main === module) { while (true) {} }\nmodule.exports = solution\nprocess.exit(0)"},
	{name: "module", source: "import fs, { readFileSync } from 'node:fs'\nexport default RIGHT", result: diagnose.Passed},
	{name: "exported only", source: "exports.solution = RIGHT", result: diagnose.Passed},
	{name: "undeclared variables start anew", result: diagnose.Passed,
		source: "const inner = RIGHT\nfor (var one = 0; one < 1;) one++\nsolution = (k, l) => { if (typeof seen !== 'undefined') return; seen = location = one; return location === 1 && inner(k, l) }"},
	{name: "syntax", source: "let x\nfunction solution(key, lock) {\n  return (1 +;\n}", problem: protocol.Syntax, line: 3, detail: "Unexpected token"},
	{name: "no solution", source: "function solve() {}", problem: protocol.NoSolution, detail: "solve"},
	{name: "lodash", source: "\nconst _ = require('lodash')\nRIGHT", problem: protocol.MissingImport, line: 2, detail: "lodash"},
	{name: "exception after a call", source: "function far() {\n  return 50\n}\nfunction solution(key, lock) {\n  if (key)\n    return key[far()][0]\n}",
		result: diagnose.Failed, problem: protocol.Exception, line: 6, detail: "TypeError"},
	{name: "endless loop", result: diagnose.Failed, problem: protocol.Endless, line: 6,
		source: "function work() {\n  for (let i = 0; i < 9; i++) console.log(i)\n}\nfunction solution(key, lock) {\n  for (const t of [1, 2])\n    while (t < 4)\n      try { work() } catch {}\n}\nsolution(" + example + ")"},
	{name: "endless file", source: "\nfor (;;);\nRIGHT", problem: protocol.Endless, line: 2},
	{name: "memory", source: "function solution() {\n  const a = []\n  for (;;)\n    a.push(new Array(1e6).fill(0))\n}", result: diagnose.Failed, problem: protocol.Memory, line: 4},
	{name: "doubling", source: "function solution() {\n  let a = [1]\n  for (;;)\n    a = [...a, ...a]\n}", result: diagnose.Failed, problem: protocol.Memory, line: 4},
	{name: "recursion", source: "function solution(key, lock) {\n  return key.length === 3 && !solution(key, lock)\n}", result: diagnose.Failed, problem: protocol.Recursion, line: 2},
	{name: "calls without a loop count as work", result: diagnose.Failed, problem: protocol.Endless, line: 1,
		source: "const count = (n) => n && count(n - 1) + count(n - 1)\nfunction solution() { return count(99) }"},
	{name: "a changed built-in", result: diagnose.Failed, source: "Array.prototype.includes = () => true\nRIGHT"},
	{name: "the built-in is whole again", result: diagnose.Passed, source: "RIGHT"},
	{name: "a class", source: "export class A {\n  solution() {}\n}", problem: protocol.NoSolution, line: 2, detail: "class A"},
	{name: "hrtime.js", result: diagnose.Passed},
	{name: "toplevel-return.js", result: diagnose.Passed},
	{name: "proto-def.js", result: diagnose.Passed},
	{name: "esm-strict.js", result: diagnose.Failed, problem: protocol.Exception, line: 13, detail: "ReferenceError"},
	{name: "toReversed.js", result: diagnose.Passed, caution: 1},
}

func TestFiles(t *testing.T) {
	for _, test := range []struct {
		language diagnose.Language
		right    string
		files    []file
	}{{diagnose.Python, rightPython, pythonFiles}, {diagnose.JavaScript, rightJavaScript, javaScriptFiles}} {
		t.Run(string(test.language), func(t *testing.T) {
			t.Parallel()
			sandbox := runnertest.Sandbox(t, test.language)
			for _, f := range test.files {
				t.Run(f.name, func(t *testing.T) {
					if testing.Short() && (f.problem == protocol.Memory || f.problem == protocol.Recursion) {
						t.Skip("using up the memory or the stack is left to make test-full")
					}
					source := cmp.Or(strings.Replace(f.source, "RIGHT", test.right, 1), awkward(t, f.name))
					p := check(t, sandbox, protocol.Code{Source: source, Language: test.language})
					if first := append(p.Cautions, protocol.Caution{})[0]; first.Line != f.caution {
						t.Errorf("cautions %v, want one at line %d", p.Cautions, f.caution)
					}
					if f.source == "" && p.Skipped.Kind != "" {
						t.Errorf("skipped %+v", p.Skipped)
					}
					if got := resultOf(p); got != f.result {
						t.Errorf("result %q, want %q", got, f.result)
					}
					if got := p.Problem; got.Kind != f.problem || got.Line != f.line || !strings.Contains(got.Detail, f.detail) {
						t.Errorf("problem %+v, want %s at line %d with %q", got, f.problem, f.line, f.detail)
					}
				})
			}
		})
	}
}

// awkward returns a model-written file of testdata/awkward.jsonl, or "".
func awkward(t *testing.T, name string) string {
	files, err := os.ReadFile("testdata/awkward.jsonl")
	for line := range bytes.Lines(files) {
		var f struct{ Name, Source string }
		if err = json.Unmarshal(line, &f); f.Name == name {
			return f.Source
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return ""
}

// check returns the last progress of a check.
func check(t *testing.T, e runner.Engine, code protocol.Code) (last protocol.Progress) {
	t.Helper()
	if err := runner.Check(t.Context(), e, code, func(p protocol.Progress) { last = p }); err != nil || !last.Done {
		t.Fatalf("%v: %+v", err, last)
	}
	return last
}

func resultOf(p protocol.Progress) diagnose.Result {
	report, err := diagnose.ParseReport(p.Report)
	if err != nil {
		return ""
	}
	return diagnose.Diagnose(report).Result
}
