package method

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/internal/solvertest"
)

// A tracer knows how to add printing to a listing in one language, and run it.
type tracer struct {
	program, file, command string
	braces                 bool   // arrays are written in braces
	show                   string // a statement that prints one value
	before                 string // goes before the listing
	main, call             string // the driver, and its statement for one key and lock
}

var tracers = map[Language]tracer{
	"python": {
		program: "python3", file: "t.py", command: "python3 t.py",
		show: "print(%s);", main: "%s", call: "print(str(solution(%s, %s)).lower())\n",
	},
	"javascript": {
		program: "node", file: "t.js", command: "node t.js",
		show: "console.log(String(%s));", main: "%s", call: "console.log(String(solution(%s, %s)));\n",
	},
	"java": {
		program: "javac", file: "T.java", command: "java -cp . T", braces: true,
		show: "System.out.println(%s);", main: "class T { public static void main(String[] args) {\n%s} }",
		call: "System.out.println(new Solution().solution(new int[][]%s, new int[][]%s));\n",
	},
	"cpp": {
		program: "g++", file: "t.cc", command: "g++ -Wall -Werror t.cc -o t && ./t", braces: true, before: "#include <cstdio>\n",
		show: `printf("%%lld\n", (long long) %s);`, main: "int main() {\n%s}", call: "puts(solution(%s, %s) ? \"true\" : \"false\");\n",
	},
}

var (
	fitsCall        = regexp.MustCompile(`if \(?fits\(`)
	returnStatement = regexp.MustCompile(`return .*`)
)

// Each listing must make the same tries as its method, end each on the line that
// the view highlights, and hold the values that the view shows. That it passes
// the kit is tested on the page's own text, in web/e2e.
func TestListingsRunAsTheMethodsDo(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(2, 2))
	puzzles := []solver.Puzzle{
		solvertest.Parse(t, "000,100,011", "111,110,101"),
		solvertest.Parse(t, "101,000,101", "111,111,111"),
	}
	for range 12 {
		p, _ := solvertest.Cut(rng, 2+rng.IntN(4), 2+rng.IntN(5))
		puzzles = append(puzzles, p, solvertest.Spoil(rng, p))
	}
	for _, language := range Languages {
		for _, m := range All {
			t.Run(string(language)+"/"+string(m), func(t *testing.T) {
				t.Parallel()
				listing := m.ListingIn(language)
				want, names := expectedTrace(t, m, listing, puzzles)
				got := tracers[language].run(t, listing, names, puzzles)
				for i := range want {
					if i >= len(got) || got[i] != want[i] {
						t.Fatalf("value %d: got %q; want %q", i, got[min(i, len(got)):min(i+8, len(got))], want[i:min(i+8, len(want))])
					}
				}
			})
		}
	}
}

// expectedTrace returns what a traced listing prints, and the variables that
// each deciding line has to print, by its index. The first three variables are
// the placement, which is printed where fits is called; they have the index -1.
func expectedTrace(t *testing.T, m Method, listing Listing, puzzles []solver.Puzzle) (trace []string, names map[int][]string) {
	names = map[int][]string{}
	record := func(line int, variables []Variable) {
		trace, names[line] = append(trace, strconv.Itoa(line)), []string{strconv.Itoa(line)}
		for _, variable := range variables {
			value, err := strconv.ParseInt(variable.Value, 0, 64)
			if err != nil {
				t.Fatal(err)
			}
			trace, names[line] = append(trace, strconv.FormatInt(value, 10)), append(names[line], variable.Name)
		}
	}
	for _, p := range puzzles {
		result := m.Solve(p)
		for step := range result.Tries {
			try, _ := m.Watch(p, step+1)
			variables := m.Variables(p, try)
			line := slices.IndexFunc(listing, func(l Line) bool { return l.Decides(try.Outcome) })
			if line < 0 {
				t.Fatalf("no line decides %s", try.Outcome)
			}
			record(-1, variables[:3])
			record(line, variables[3:])
		}
		trace = append(trace, strconv.FormatBool(result.Opens))
	}
	return trace, names
}

func (tr tracer) run(t *testing.T, listing Listing, names map[int][]string, puzzles []solver.Puzzle) []string {
	solvertest.Need(t, tr.program)
	var calls strings.Builder
	for _, p := range puzzles {
		fmt.Fprintf(&calls, tr.call, tr.literal(p.Key), tr.literal(p.Lock))
	}
	dir, source := t.TempDir(), tr.before+tr.instrument(listing, names)+fmt.Sprintf(tr.main, &calls)
	if err := os.WriteFile(filepath.Join(dir, tr.file), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	if tr.program == "javac" {
		solvertest.Javac(t, dir)
	}
	return strings.Fields(solvertest.Shell(t, dir, tr.command))
}

func (tr tracer) instrument(listing Listing, names map[int][]string) string {
	show := func(line int) (statements string) {
		for _, name := range names[line] {
			statements += fmt.Sprintf(tr.show, name)
		}
		return statements
	}
	var source strings.Builder
	for i, line := range listing {
		text := line.Text
		if call := fitsCall.FindStringIndex(text); call != nil {
			text = text[:call[0]] + show(-1) + "\n" + text
		}
		if names[i] != nil {
			text = returnStatement.ReplaceAllStringFunc(text, func(statement string) string {
				if strings.HasSuffix(statement, ";") {
					return "{" + show(i) + statement + "}"
				}
				return show(i) + statement
			})
		}
		source.WriteString(text + "\n")
	}
	return source.String()
}

func (tr tracer) literal(g solver.Grid) string {
	text, _ := json.Marshal(solvertest.Cells(g))
	if tr.braces {
		return strings.NewReplacer("[", "{", "]", "}").Replace(string(text))
	}
	return string(text)
}
