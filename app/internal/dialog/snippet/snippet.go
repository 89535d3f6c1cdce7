// Package snippet writes a puzzle and its answer as code.
package snippet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/solver"
)

// maxOnOneLine is the largest grid that is written on one line.
const maxOnOneLine = 4

// A Format is a language to write a case in.
type Format struct {
	ID        string // as in links, where the language has a kit
	Name      string
	layout    string // takes the key, the lock and the answer
	assertion string // takes the same, and the case's number
	grid, row [2]string
	indent    string
	capital   bool // True, not true
}

var (
	square = [2]string{"[", "]"}
	curly  = [2]string{"{", "}"}
)

// Formats lists the languages.
var Formats = []Format{
	{
		"python", "Python", "key = %s\nlock = %s\nexpected = %s\n",
		`assert solution(%s, %s) == %s, "case %d"`,
		square, square, "", true,
	},
	{
		"javascript", "JavaScript", "const key = %s;\nconst lock = %s;\nconst expected = %s;\n",
		`console.assert(solution(%s, %s) === %s, "case %d");`,
		square, square, "", false,
	},
	{
		"java", "Java", "int[][] key = %s;\nint[][] lock = %s;\nboolean expected = %s;\n",
		`assert new Solution().solution(new int[][]%s, new int[][]%s) == %s : "case %d";`,
		curly, curly, "", false,
	},
	{
		"cpp", "C++", "vector<vector<int>> key = %s;\nvector<vector<int>> lock = %s;\nbool expected = %s;\n",
		`assert(solution(%s, %s) == %s && "case %d");`,
		curly, curly, "", false,
	},
	{
		"kotlin", "Kotlin", "val key = %s\nval lock = %s\nval expected = %s\n",
		`check(Solution().solution(%s, %s) == %s) { "case %d" }`,
		[2]string{"arrayOf(", ")"}, [2]string{"intArrayOf(", ")"}, "", false,
	},
	{
		"swift", "Swift", "let key = %s\nlet lock = %s\nlet expected = %s\n",
		`assert(solution(%s, %s) == %s, "case %d")`,
		square, square, "", false,
	},
	{
		"go", "Go", "key := [][]int%s\nlock := [][]int%s\nexpected := %s\n",
		"if solution([][]int%s, [][]int%s) != %s {\n\tpanic(\"case %d\")\n}",
		curly, curly, "", false,
	},
	{
		"json", "JSON", "{\n  \"key\": %s,\n  \"lock\": %s,\n  \"expected\": %s\n}\n",
		`  {"case": %[4]d, "key": %[1]s, "lock": %[2]s, "expected": %[3]s}`,
		square, square, "  ", false,
	},
}

// Write returns the case as declarations of key, lock and expected.
func (f Format) Write(p solver.Puzzle) string {
	return fmt.Sprintf(f.layout, f.literal(p.Key), f.literal(p.Lock), f.answer(p))
}

// inert disarms what a compiler acts on even inside a comment: Java's \u escapes,
// a backslash that continues a line of C++, and Python's declaration of an encoding.
var inert = strings.NewReplacer(`\`, "＼", "coding:", "coding :", "coding=", "coding =")

// WriteSet returns an assertion for each puzzle, under the set's title.
func (f Format) WriteSet(s set.Set) string {
	lines := make([]string, len(s.Puzzles))
	for i, p := range s.Puzzles {
		lines[i] = fmt.Sprintf(f.assertion, f.literal(p.Key), f.literal(p.Lock), f.answer(p), i+1)
	}
	comment := "// "
	switch f.ID {
	case "json":
		title := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(s.Title)
		return `{"title": "` + title + `", "cases": [` + "\n" + strings.Join(lines, ",\n") + "\n]}\n"
	case "python":
		comment = "# "
	}
	if s.Title != "" {
		lines = slices.Insert(lines, 0, comment+inert.Replace(s.Title))
	}
	return strings.Join(lines, "\n") + "\n"
}

func (f Format) answer(p solver.Puzzle) string {
	answer := strconv.FormatBool(p.Opens())
	if f.capital {
		return strings.ToUpper(answer[:1]) + answer[1:]
	}
	return answer
}

func (f Format) literal(g solver.Grid) string {
	if g.Size() <= maxOnOneLine {
		return f.grid[0] + rows(g, f.row, ", ") + f.grid[1]
	}
	// The last row closes the grid, since some languages need a comma after it and others forbid one.
	newline := "\n    " + f.indent
	return f.grid[0] + newline + rows(g, f.row, ","+newline) + f.grid[1]
}

func rows(g solver.Grid, brackets [2]string, separator string) string {
	written := strings.Split(g.String(), ",")
	for i, row := range written {
		written[i] = brackets[0] + strings.Join(strings.Split(row, ""), ", ") + brackets[1]
	}
	return strings.Join(written, separator)
}

// A Field is one of the boxes of a test case in the contest's web editor.
type Field struct{ Name, Text string }

// Fields returns the key, the lock and the result.
func Fields(p solver.Puzzle) []Field {
	array := func(g solver.Grid) string { return "[" + rows(g, square, ", ") + "]" }
	return []Field{{"key", array(p.Key)}, {"lock", array(p.Lock)}, {"result", strconv.FormatBool(p.Opens())}}
}
