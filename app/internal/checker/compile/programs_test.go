package compile_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/method"
)

// corpus returns the project's solutions, listings and samples, and a tour of each library.
func corpus(tb testing.TB) (all []protocol.Code) {
	for _, s := range slices.Concat(runnertest.Solutions(tb), runnertest.Set(tb, "compiled.txt")) {
		if language.Of(s.Language).IsCompiled {
			all = append(all, protocol.Code{Source: s.Source, Language: s.Language})
		}
	}
	for _, l := range languages {
		tour, err := os.ReadFile("testdata/tour." + string(l) + ".txt")
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, protocol.Code{Source: string(tour), Language: l}, protocol.Code{Source: language.Of(l).Sample, Language: l})
		for _, m := range method.All {
			all = append(all, protocol.Code{Source: m.ListingIn(method.Language(l)).String(), Language: l})
		}
	}
	return all
}

// mutants returns copies of a file in which one token is deleted, or replaced by another of its kind.
func mutants(code protocol.Code, seed uint64, count int) (all []protocol.Code) {
	random, tokens := rand.New(rand.NewPCG(seed, 1)), slices.Collect(scan.Tokens(code.Source, code.Language))
	for len(all) < count {
		old, other := tokens[random.IntN(len(tokens))], tokens[random.IntN(len(tokens))]
		if random.IntN(20) == 0 {
			other.Text = ""
		} else if old.Kind != other.Kind || old.Text == other.Text || strings.ContainsAny(old.Text+other.Text, "()[]{}") {
			continue
		}
		all = append(all, protocol.Code{Source: code.Source[:old.Start] + other.Text + code.Source[old.End:], Language: code.Language})
	}
	return all
}

// A writer makes random programs that print all that they compute.
type writer struct {
	*rand.Rand
	isJava bool
	types  []string
}

func (w writer) pick(texts ...string) string { return texts[w.IntN(len(texts))] }

func (w writer) number(depth int) string {
	if depth == 0 {
		variable := fmt.Sprint("v", w.IntN(len(w.types)))
		return w.pick(variable, variable, variable, "a[1][0]", "b[0][1]", "0", "1", "7", "(-3)", "255", "2147483647", "4000000000L", "'a'", "0x7fffffffffffffffL")
	}
	x, y := w.number(depth-1), w.number(w.IntN(depth))
	switch w.IntN(8) {
	case 0:
		return fmt.Sprintf("((%s) %s)", w.pick(w.types...), x)
	case 1:
		return fmt.Sprintf("(%s %s ((%s & 63) + 1))", x, w.pick("/", "%"), y)
	case 2:
		return fmt.Sprintf("(%s %s (%s & 31))", x, w.pick("<<", ">>", map[bool]string{true: ">>>", false: ">>"}[w.isJava]), y)
	case 3:
		return fmt.Sprintf("(%s %s %s ? %s : %s)", x, w.pick("<", "==", ">="), y, w.number(0), w.number(0))
	case 4:
		return "(" + w.pick("-", "~") + x + ")"
	default:
		return fmt.Sprintf("(%s %s %s)", x, w.pick("+", "-", "*", "&", "|", "^"), y)
	}
}

func (w writer) statement() string {
	v, grid, other := w.IntN(len(w.types)), w.pick("a", "b"), w.pick("a", "b")
	row := func(grid string) string { return fmt.Sprintf("%s[%d]", grid, w.IntN(2)) }
	switch w.IntN(6) {
	case 0:
		return fmt.Sprintf("v%d = (%s) %s;", v, w.types[v], w.number(3))
	case 1:
		return fmt.Sprintf("v%d %s %s; v%d%s;", v, w.pick("+=", "-=", "*=", "^="), w.number(2), w.IntN(len(w.types)), w.pick("++", "--"))
	case 2:
		return fmt.Sprintf("%s[%d] += %s;", row(grid), w.IntN(2), w.number(2))
	case 3:
		return w.pick(grid+" = "+other, row(grid)+" = "+row(other), grid+" = changed("+other+")", "changed("+grid+")") + ";"
	case 4:
		if w.isJava {
			return w.pick(grid+" = "+other+".clone()", row(grid)+" = "+row(other)+".clone()", "for (int[] r : "+grid+") r[0]++", "for (int x : "+row(grid)+") x++") + ";"
		}
		return w.pick("swap(a, b)", "swap("+row(grid)+", "+row(other)+")", "for (auto r : "+grid+") r[0]++", "for (auto& r : "+grid+") for (int& x : r) x--", "bump("+row(grid)+"[1])") + ";"
	default:
		return "show(" + w.number(3) + ");"
	}
}

// randomProgram covers arithmetic in every width, copying and aliasing.
func randomProgram(l diagnose.Language, seed uint64) protocol.Code {
	w := writer{rand.New(rand.NewPCG(seed, 2)), l == java, []string{"int", "long", "short", "char", "byte", "int"}}
	members := "void show(long x) { System.out.println(x); } int[][] changed(int[][] g) { g[0][0]++; return g; }"
	body := "int[][] a = {{1, 2}, {3, 4}}, b = new int[2][2];"
	if l == cpp {
		w.types = []string{"int", "long long", "short", "char", "unsigned", "size_t"}
		members = `void show(long long x) { cout << x << endl; } void bump(int& x) { x++; } vector<vector<int>> changed(vector<vector<int>> g) { g[0][0]++; return g; }`
		body = "vector<vector<int>> a = {{1, 2}, {3, 4}}, b(2, vector<int>(2));"
	}
	end := "show(a[0][0]); show(a[1][1]); show(b[0][0]); show(b[1][1]);"
	for v, name := range w.types {
		body, end = body+fmt.Sprintf("%s v%d = %d;", name, v, w.IntN(100)), end+fmt.Sprintf("show(v%d);", v)
	}
	for range 40 {
		body += "\n" + w.statement()
	}
	return file(l, members, body+end+"return true;")
}
