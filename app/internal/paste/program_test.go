package paste

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/solver"
)

// A dialect is the little of a language that a test file needs.
type dialect struct {
	grid, row string   // take the rows, and the cells
	truth     []string // false and true
	assign    string   // takes a name and a value
	asserts   []string // take a call and its answer
	helper    string   // takes its two parameters, then the two in the solution's order
	table     string   // takes the rows, then the loop's two variables
	tableRow  string
	comment   string
	keywords  string // takes the lock and the key
	noise     []string
}

var dialects = []dialect{
	{
		grid: "[%s]", row: "[%s]", truth: []string{"False", "True"}, assign: "%s = %s", comment: "# ", keywords: "lock=%s, key=%s",
		asserts: []string{"assert %s == %s", "self.assertEqual(%s, %s)", "print(%s)  # %s", "got = %s\nassert got is %s"},
		helper:  "def check(%s, %s, expected):\n    assert solution(%s, %s) == expected",
		table:   "cases = [%s]\nfor %s, %s, want in cases:\n    assert solution(key, lock) == want", tableRow: "(%s)",
		noise: []string{
			"DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]]", "assert rotate(GRID) == GRID", "self.assertEqual(rotate(GRID), GRID)",
			"def solution(key, lock):\n    answer = False\n    key = rotate(key)\n    lock[0][0] = 1\n    return fits(lock, key, n // 2)",
		},
	},
	{
		grid: "[%s]", row: "[%s]", truth: []string{"false", "true"}, assign: "%s = %s;", comment: "// ",
		asserts: []string{"expect(%s).toBe(%s);", "assert.strictEqual(%s, %s);", "console.log(%s); // => %s"},
		helper:  "function check(%s, %s, expected) {\n  console.assert(solution(%s, %s) === expected);\n}",
		table:   "const cases = [%s];\nfor (const [%s, %s, want] of cases) expect(solution(key, lock)).toBe(want);", tableRow: "[%s]",
		noise: []string{
			"expect(rotate(GRID)).toEqual(GRID);", "const unused = GRID;", "/* solution(GRID, GRID) */",
			"const solution = (key, lock) => {\n  key.reverse();\n  return fits(lock, key) ? true : false;\n};",
		},
	},
	{
		grid: "new int[][]{%s}", row: "{%s}", truth: []string{"false", "true"}, assign: "int[][] %s = %s;", comment: "// ",
		asserts: []string{"assertEquals(%[2]s, s.%[1]s);", "assertThat(new Solution().%s).isEqualTo(%s);"},
		helper:  "static void check(int[][] %s, int[][] %s, boolean want) { assert solution(%s, %s) == want; }",
		noise: []string{
			"static boolean answer = false;", "assertArrayEquals(GRID, rotate(GRID));",
			"public boolean solution(int[][] key, int[][] lock) {\n  int[][] board = new int[58][58];\n  key = rotate(key);\n  return true;\n}",
		},
	},
	{
		grid: "{%s}", row: "{%s}", truth: []string{"false", "true"}, assign: "vector<vector<int>> %s = %s;", comment: "// ",
		asserts: []string{"EXPECT_EQ(%s, %s);", "assert(%s == %s);", "cout << %s << endl; // %s"},
		helper:  "void check(vector<vector<int>> %s, vector<vector<int>>& %s, bool want) {\n  assert(solution(%s, %s) == want);\n}",
		noise:   []string{"#include <vector>", "int board[60][60] = {{0}};", "int dx[4] = {0, 1, 0, 1};", "EXPECT_EQ(rotate(GRID), GRID);"},
	},
	{
		grid: "arrayOf(%s)", row: "intArrayOf(%s)", truth: []string{"false", "true"}, assign: "val %s: Array<IntArray> = %s", comment: "// ",
		keywords: "lock = %s, key = %s", asserts: []string{"assertEquals(%[2]s, %[1]s)", "%s shouldBe %s"},
		helper: "fun check(%s: Array<IntArray>, %s: Array<IntArray>, want: Boolean) {\n  assertEquals(want, solution(%s, %s))\n}",
		table:  "val cases = listOf(%s)\nfor ((%s, %s, want) in cases) assertEquals(want, solution(key, lock))", tableRow: "Triple(%s)",
		noise: []string{"assertContentEquals(GRID, rotate(GRID))", "var answer = true"},
	},
	{
		grid: "[][]int{%s}", row: "{%s}", truth: []string{"false", "true"}, assign: "%s := %s", comment: "// ",
		asserts: []string{"assert.Equal(t, %[2]s, %[1]s)", "fmt.Println(%s) // %s"},
		helper:  "func check(%s, %s [][]int, want bool) {\n\tassert.Equal(t, want, solution(%s, %s))\n}",
		table:   "tests := []struct {\n\t%[2]s, %[3]s [][]int\n\twant bool\n}{%[1]s}", tableRow: "{%s}",
		noise: []string{"if !reflect.DeepEqual(rotate(GRID), GRID) {\n\tt.Fail()\n}"},
	},
}

// A program is a random test file, and the cases that it runs.
type program struct {
	dialect
	rng   *rand.Rand
	lines []string
	names map[string]solver.Grid
	want  []Case
}

func (p *program) pick(options []string) string { return options[p.rng.IntN(len(options))] }
func (p *program) write(format string, args ...any) {
	p.lines = append(p.lines, fmt.Sprintf(format, args...))
}

func (p *program) literal() (string, solver.Grid) {
	g := solver.NewGrid(1+p.rng.IntN(5), func(_, _ int) bool { return p.rng.IntN(2) == 0 })
	rows := strings.Split(g.String(), ",")
	for i, row := range rows {
		rows[i] = fmt.Sprintf(p.row, strings.Join(strings.Split(row, ""), ", "))
	}
	return fmt.Sprintf(p.grid, strings.Join(rows, p.pick([]string{", ", ",", ",\n    "}))), g
}

// argument returns a literal, or a name that is assigned now or was earlier.
func (p *program) argument(names []string) (string, solver.Grid) {
	name := p.pick(names)
	text, g := p.literal()
	switch old, assigned := p.names[name]; p.rng.IntN(3) {
	case 0:
		return text, g
	case 1:
		if assigned {
			return name, old
		}
	}
	p.write(p.assign, name, text)
	p.names[name] = g
	return name, g
}

// expect notes a case, and returns a random answer for it.
func (p *program) expect(key, lock solver.Grid) string {
	answer := p.rng.IntN(2)
	p.want = append(p.want, NewCase(solver.Puzzle{Key: key, Lock: lock}, []Stated{StatedFalse, StatedTrue}[answer]))
	return p.truth[answer]
}

func ordered(lockFirst bool, key, lock string) []any {
	if lockFirst {
		return []any{lock, key}
	}
	return []any{key, lock}
}

func (p *program) writeStatement(lockFirst bool) {
	if p.rng.IntN(3) == 0 {
		noise := p.pick(append(slices.Clone(p.noise), p.comment+"solution(GRID, GRID)"))
		for strings.Contains(noise, "GRID") {
			text, _ := p.literal()
			noise = strings.Replace(noise, "GRID", strings.ReplaceAll(text, "\n", ""), 1)
		}
		p.write("%s", noise)
	}
	keyText, key := p.argument([]string{"key", "key2", "b", "piece"})
	lockText, lock := p.argument([]string{"lock", "myLock", "a", "grid"})
	puzzle := solver.Puzzle{Key: key, Lock: lock}
	if n := len(p.want); n > 0 && p.want[n-1].Puzzle == puzzle {
		return // a repeat would be merged with the case before it
	}
	arguments := keyText + ", " + lockText
	switch kind := p.rng.IntN(4); {
	case kind == 0:
		p.write("check(%s, %s, %s)", append(ordered(lockFirst, keyText, lockText), p.expect(key, lock))...)
		return
	case kind == 1 && p.keywords != "":
		arguments = fmt.Sprintf(p.keywords, lockText, keyText)
	}
	p.write(p.pick(p.asserts), "solution("+arguments+")", p.expect(key, lock))
}

func (p *program) writeTable(lockFirst bool) {
	var rows []string
	for range 1 + p.rng.IntN(3) {
		keyText, key := p.literal()
		lockText, lock := p.literal()
		rows = append(rows, fmt.Sprintf(p.tableRow, fmt.Sprintf("%s, %s, %s", append(ordered(lockFirst, keyText, lockText), p.expect(key, lock))...)))
	}
	p.write(p.table, append([]any{"\n    " + strings.Join(rows, ",\n    ") + ",\n"}, ordered(lockFirst, "key", "lock")...)...)
}

func randomProgram(rng *rand.Rand) (text string, want []Case) {
	p := &program{dialect: dialects[rng.IntN(len(dialects))], rng: rng, names: map[string]solver.Grid{}}
	lockFirst := rng.IntN(2) == 0
	p.write(p.helper, append(ordered(lockFirst, "k", "l"), "k", "l")...)
	for range 1 + rng.IntN(4) {
		p.writeStatement(lockFirst)
	}
	if p.table != "" && rng.IntN(2) == 0 {
		p.writeTable(rng.IntN(2) == 0)
	}
	return strings.Join(p.lines, "\n"), p.want
}

func TestRandomProgramsGiveTheirOwnCasesBack(t *testing.T) {
	rng, failures := rand.New(rand.NewPCG(1, 14)), 0
	for range 3000 {
		text, want := randomProgram(rng)
		got, err := Read(text)
		same := func(a, b Case) bool { return a.Puzzle == b.Puzzle && a.Stated == b.Stated }
		if err != nil || got.Doubt != "" || !slices.EqualFunc(got.Cases, want, same) {
			t.Errorf("%s\nreads as %s\nwant     %s", text, describe(text), describeCases(want))
			if failures++; failures == 5 {
				return
			}
		}
	}
}
