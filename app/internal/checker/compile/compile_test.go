package compile_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/compile"
	"example.com/lockkey/app/internal/checker/compile/emit"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

const java, cpp = diagnose.Java, diagnose.CPP

var languages = []diagnose.Language{java, cpp}

// file has some members on line 1, and the statements of solution from line 2.
func file(language diagnose.Language, members, statements string) protocol.Code {
	if language == java {
		return protocol.Code{Language: java, Source: "import java.util.*; class Solution { " + members + " public boolean solution(int[][] key, int[][] lock) {\n" + statements + "\n} }\n"}
	}
	return protocol.Code{Language: cpp, Source: "using namespace std; " + members + " bool solution(vector<vector<int>> key, vector<vector<int>> lock) {\n" + statements + "\n}\n"}
}

type fault struct {
	language                  diagnose.Language
	members, statements, want string
}

func told(p protocol.Problem) string {
	return strings.TrimSpace(fmt.Sprint(p.Kind, " ", p.Line, " ", p.Reason, " ", p.Detail, " ", p.Other))
}

// mistakes are rejected by the real compilers too, as TestTheRealCompilersRejectTheMistakes shows.
var mistakes = []fault{
	{java, "", "int n = 3\nreturn true;", "syntax 2 expected ; return"},
	{java, "", "int n = 3; n++\nn++; return true;", "syntax 2 expected ; n"},
	{java, "", "  for (;;) {\n    if (key == null) {\n      break;\n  }\nreturn true;", "syntax 3 unclosed {"},
	{java, "", "return lokc.length > 0;", "syntax 2 unknown-name lokc"},
	{java, "", "return key.size > 0;", "syntax 2 unknown-name size"},
	{java, "", "if (key[0][0]) return true; return false;", "syntax 2 wrong-type int boolean"},
	{java, "", "int n = 1L; return true;", "syntax 2 wrong-type long int"},
	{java, "int f(int a) { return a; }", "return f(1, 2) > 0;", "syntax 2 wrong-call f int, int"},
	{java, "", "if (key == null) return true;", "syntax 3 missing-return solution"},
	{java, "", "return true;\nint n;", "syntax 3 unreachable"},
	{java, "", "int n; if (key == null) n = 1;\nreturn n > 0;", "syntax 3 unassigned n"},
	{java, "", "int i = 0;\nfor (int i = 0; ; ) {}", "syntax 3 redeclared i"},
	{java, "", "final int n = 1; n++; return true;", "syntax 2 read-only"},
	{java, "int n; static int f() { return n; }", "return f() > 0;", "syntax 1 not-static n"},
	{java, "", "int n = n + 1; return true;", "syntax 2 unassigned n"},
	{java, "", "key = new int[][3]; return true;", "syntax 2 expected { ["},
	{java, "", "for (int r = 0; r < 3; r++)\nArrays.stream(key[0]).anyMatch(v -> v == r); return true;", "syntax 3 captured r"},
	{java, "", "break;", "syntax 2 misplaced break"},
	{java, "", "return true + 1 > 0;", "syntax 2 wrong-operands + boolean, int"},
	{cpp, "", "int n = 3\nreturn true;", "syntax 2 expected ; return"},
	{cpp, "", "return later();", "syntax 2 unknown-name later"},
	{cpp, "", "int n = key; return n;", "syntax 2 wrong-type vector<vector<int>> int"},
	{cpp, "void f(int& a) {}", "f(1); return true;", "syntax 2 wrong-call f int"},
	{cpp, "", "return max(key.size(), 3);", "syntax 2 wrong-call max size_t, int"},
	{cpp, "void f(const vector<int>& a) { a[0] = 1; }", "f(key[0]); return true;", "syntax 1 read-only"},
}

var refusals = []fault{
	{java, "", "try { return true; } finally {}", "unsupported 2 construct try"},
	{java, "", "TreeSet<Integer> s = null; return true;", "unsupported 2 construct TreeSet<Integer>"},
	{java, "", "for (int v : new HashSet<Integer>(new HashSet<>())) {} return true;", "unsupported 2 construct for (… : HashSet)"},
	{java, "", `return "a" == "b";`, "unsupported 2 construct String == String"},
	{java, "enum Turn { A }", "Turn t = null; return true;", "unsupported 1 construct enum"},
	{java, "", "return " + strings.Repeat("(", 500) + "true" + strings.Repeat(")", 500) + ";", "unsupported 2 too-large"},
	{java, "", "return true; //" + strings.Repeat("x", 200_000), "unsupported 0 too-large"},
	{cpp, "template <class T> T id(T x) { return x; }", "return id(true);", "unsupported 1 construct template"},
	{cpp, "", "again: goto again;", "unsupported 2 construct goto again"},
	{cpp, "", "bitset<20> b; return true;", "unsupported 2 construct bitset"},
	{cpp, "", "#define A(x) x + x + x + x\nreturn A(A(A(A(A(A(A(A(A(A(A(A(1))))))))))));", "unsupported 3 too-large"},
	{cpp, "", "return 1" + strings.Repeat(" + 1", 5000) + ";", "unsupported 2 too-large"},
}

func TestMistakesAndRefusalsHaveTheirLines(t *testing.T) {
	for _, f := range append(mistakes[:len(mistakes):len(mistakes)], refusals...) {
		if _, p := compile.Compile(file(f.language, f.members, f.statements), emit.Plain); told(p) != f.want {
			t.Errorf("%.60q:\n got %s\nwant %s", f.statements, told(p), f.want)
		}
	}
}

func TestWhatSolutionNeverReachesIsNotRead(t *testing.T) {
	for _, code := range []protocol.Code{
		file(java, "static Scanner in = new Scanner(System.in); enum E { A } static void main(String[] a) throws IOException { try { Missing m; } finally {} }", "return true;"),
		file(cpp, "template <class T> void print(T x) { cout << x; } int main() { ifstream in; cin >> in; }", "return true;"),
	} {
		if _, p := compile.Compile(code, emit.Logged); p.Kind != "" {
			t.Errorf("%s: %s", code.Language, told(p))
		}
	}
}

func TestFaultsAtRunTimeHaveTheirLines(t *testing.T) {
	t.Parallel()
	sandboxes := map[diagnose.Language]*runner.Sandbox{java: runnertest.Sandbox(t, java), cpp: runnertest.Sandbox(t, cpp)}
	for _, f := range []fault{
		{java, "", "\nreturn key[0][-1] > 0;", "exception 3  java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 3"},
		{java, "int[][] none;", "return none[0][0] > 0;", "exception 2  java.lang.NullPointerException"},
		{java, "", "return 1 / key[0][0] > 0;", "exception 2  java.lang.ArithmeticException: / by zero"},
		{java, "", "Integer a = 200, b = 200;\nreturn a == b;", "unsupported 3 large-boxes 200"},
		{java, "", "while (key != null) {} return true;", "endless 2"},
		{cpp, "", "vector<int> v;\nreturn v[0];", "exception 3 bad-index 0 0"},
		{cpp, "int a[3][3];", "return a[2][3];", "exception 2 bad-index 3 3"},
		{cpp, "int a[3][3];", "return a[3][0];", "exception 2 bad-index 3 3"},
		{cpp, "", "int n = 32; return 1 << n;", "exception 2 bad-shift 32 32"},
		{cpp, "", "if (key[0][0]) return true;", "exception 3 no-result solution"},
		{cpp, "", "int spare;\nint count;\nspare++; return count == 0;", "exception 3 uninitialised count"},
		{cpp, "", "ios::sync_with_stdio(false); ios_base::sync_with_stdio(0); cout.tie(0); return true;", "0"},
		{cpp, "", "int board[3][3]; board[0][0] += 1; return true;", "0"},
	} {
		code := file(f.language, f.members, f.statements)
		trace, err := sandboxes[f.language].Trace(t.Context(), runner.Call{Source: code.Source, Puzzle: diagnose.Cases()[0].Puzzle, Limit: 1e6})
		if err != nil || told(trace.Problem) != f.want {
			t.Errorf("%q (%v):\n got %s\nwant %s", f.statements, err, told(trace.Problem), f.want)
		}
	}
}

func TestEveryReasonHasItsWords(t *testing.T) {
	for _, reason := range protocol.Reasons {
		said := words.Reason(protocol.Problem{Reason: reason, Detail: "a", Other: "b"})
		if said.In(locale.Korean) == "" || strings.Contains(said.In(locale.English)+said.In(locale.Korean), "%") {
			t.Errorf("%s: %q", reason, said)
		}
	}
}

// FuzzCompile fails on any panic. A seeded run of the same is TestDamagedFilesAreAnswered.
func FuzzCompile(f *testing.F) {
	for _, code := range corpus(f) {
		f.Add(code.Source, code.Language == java)
	}
	f.Fuzz(func(t *testing.T, source string, isJava bool) {
		answered(t, protocol.Code{Source: source, Language: map[bool]diagnose.Language{true: java, false: cpp}[isJava]})
	})
}

func TestDamagedFilesAreAnswered(t *testing.T) {
	t.Parallel()
	for i, code := range corpus(t) {
		for _, damaged := range mutants(code, uint64(i), 60) {
			answered(t, damaged)
		}
	}
}

func answered(t *testing.T, code protocol.Code) {
	defer func() {
		if thrown := recover(); thrown != nil {
			t.Fatalf("%v:\n%s", thrown, code.Source)
		}
	}()
	if program, p := compile.Compile(code, emit.Logged); (program == "") == (p.Kind == "") {
		t.Fatalf("both or neither of a program and a problem:\n%s", code.Source)
	}
}
