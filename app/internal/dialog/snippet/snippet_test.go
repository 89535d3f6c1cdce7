package snippet

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/solver"
)

func TestWrite(t *testing.T) {
	p, _ := solver.ParsePuzzle("01,00", "0")
	const want = "val key = arrayOf(intArrayOf(0, 1), intArrayOf(0, 0))\nval lock = arrayOf(intArrayOf(0))\nval expected = true\n"
	if got := Formats[4].Write(p); got != want {
		t.Errorf("got %q", got)
	}
}

func TestTheReaderReadsEveryFormatBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	grid := func(size int) solver.Grid {
		return solver.NewGrid(size, func(_, _ int) bool { return rng.IntN(2) == 0 })
	}
	for _, m := range []int{1, 1, 1, 2, 2, 3, 4, 5, 20, 64} {
		for _, n := range []int{1, 2, 3, 5, 64} {
			p := solver.Puzzle{Key: grid(m), Lock: grid(n)}
			f := Fields(p)
			texts := []string{f[0].Text + "\t" + f[1].Text + "\t" + f[2].Text, f[0].Text + "\n" + f[1].Text + "\n" + f[2].Text}
			for _, format := range Formats {
				texts = append(texts, format.Write(p))
			}
			for i, text := range texts {
				got, err := paste.Read(text)
				if err != nil || got.Doubt != "" || len(got.Cases) != 1 || got.Cases[0].Puzzle != p {
					t.Fatalf("%s\nreads as %v, %v", text, got, err)
				}
				// Nothing names the answer among the bare fields.
				if c := got.Cases[0]; c.Contradicted() || (c.Stated == paste.Unstated) != (i < 2) {
					t.Fatalf("%s\nstates %v", text, c.Stated)
				}
			}
		}
	}
}

func TestKotlinCompiles(t *testing.T) {
	if testing.Short() {
		t.Skip("kotlinc is slow")
	}
	if _, err := exec.LookPath("kotlinc"); err != nil && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
		t.Skip(err)
	}
	kotlin := Formats[slices.IndexFunc(Formats, func(f Format) bool { return f.ID == "kotlin" })]
	source := "fun solution(key: Array<IntArray>, lock: Array<IntArray>) = key.size < lock.size\n"
	for _, size := range []int{1, maxOnOneLine, maxOnOneLine + 1, 20} {
		grid := solver.NewGrid(size, func(r, c int) bool { return r == c })
		source += "fun size" + strconv.Itoa(size) + "(): Boolean {\n" + kotlin.Write(solver.Puzzle{Key: grid, Lock: grid}) +
			"return solution(key, lock) == expected\n}\n"
	}
	dir := t.TempDir()
	file := filepath.Join(dir, "Cases.kt")
	if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := exec.CommandContext(t.Context(), "kotlinc", file, "-d", dir).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func twoCases() set.Set {
	opens, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	shut, _ := solver.ParsePuzzle("11000,00000,00000,00000,00000", "111,101,111")
	return set.Set{Title: `coding: x "\u000a */ \`, Puzzles: []solver.Puzzle{opens, shut}}
}

func TestTheReaderReadsASetBack(t *testing.T) {
	s := twoCases()
	right := func(c paste.Case, p solver.Puzzle) bool { return c.Puzzle == p && !c.Contradicted() }
	for _, format := range Formats {
		text := format.WriteSet(s)
		if got, err := paste.Read(text); err != nil || got.Doubt != "" || !slices.EqualFunc(got.Cases, s.Puzzles, right) {
			t.Errorf("%s\nreads as %d cases, %q, %v", text, len(got.Cases), got.Doubt, err)
		}
	}
}

// The solution is wrong on the second case alone, so each program must get that far, and name it.
func TestASetsAssertionsRun(t *testing.T) {
	for _, test := range []struct{ id, file, program, command string }{
		{"python", "a.py", "solution = lambda key, lock: True\n%s", "python3 a.py"},
		{"javascript", "a.js", "const solution = () => true;\n%s", "node a.js"},
		{"cpp", "a.cpp", "#include <cassert>\n#include <vector>\nusing G = std::vector<std::vector<int>>;\n" +
			"bool solution(G, G) { return true; }\nint main() {\n%s}", "g++ a.cpp && ./a.out"},
		{"java", "a.java", "class A { public static void main(String[] a) {\n%s} }\n" +
			"class Solution { boolean solution(int[][] k, int[][] l) { return true; } }", "java -ea a.java"},
	} {
		t.Run(test.id, func(t *testing.T) {
			if _, err := exec.LookPath(strings.Fields(test.command)[0]); err != nil && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
				t.Skip(err)
			}
			format := Formats[slices.IndexFunc(Formats, func(f Format) bool { return f.ID == test.id })]
			run := exec.CommandContext(t.Context(), "sh", "-c", test.command)
			run.Dir = t.TempDir()
			if err := os.WriteFile(filepath.Join(run.Dir, test.file), fmt.Appendf(nil, test.program, format.WriteSet(twoCases())), 0o600); err != nil {
				t.Fatal(err)
			}
			if out, _ := run.CombinedOutput(); !bytes.Contains(out, []byte("case 2")) || !bytes.Contains(out, []byte("ssertion")) {
				t.Errorf("it prints %s", out)
			}
		})
	}
}
