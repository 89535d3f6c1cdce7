package rewrite

import (
	"strings"
	"testing"
)

func TestClassesToSearch(t *testing.T) {
	for source, want := range map[string]string{
		"class A {} class Solution { class B {} }":                                 "YourSolution A",
		"// class A {\nclass B { String s = \"}\\\"\"; char c = '}'; class C {} }": "B",
		"public class 열쇠 {} enum Main {}":                                          "YourClass2 YourMain",
		"data class P(val x: Int)\nenum class E {}\nobject O {}":                   "P E O",
		"val c = P::class\nval d = 1\nfun solution() = object {}":                  "",
	} {
		if got := Java(source).Entry; got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestOnlyTopLevelWordsAreRemoved(t *testing.T) {
	got := forJVM("package a.b; // x\npublic class A { public int Solutions; }", map[string]string{}).Text
	if want := "             // x\n       class A { public int Solutions; }"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestCPPEntry(t *testing.T) {
	for source, want := range map[string]string{
		"bool solution(G k, G l) {}":                                           "::your_solution",
		"auto solution = [](G k, G l) {};":                                     "::your_solution",
		"namespace a { struct B { bool solution(G k, G l); }; }":               "(new ::a::B())->your_solution",
		"namespace a { namespace { bool solution(G k, G l) {} } }":             "::a::your_solution",
		"struct B { bool solution() {} }; bool solution(G k, G l) {}":          "::your_solution",
		"#define F {\nint n = 1'000; class S : T { bool solution(G, G); };":    "(new ::S())->your_solution",
		"template <class T> void f(T) { return solution(); } bool solution();": "::your_solution",
	} {
		if got := CPP(source).Entry; got != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func TestHeadersAreAddedOnlyForWhatIsUsed(t *testing.T) {
	text := CPP("int map[9][9], count; queue<int> q; // set<int>").Text
	for header, want := range map[string]bool{"<queue>": true, "<map>": false, "<set>": false, "<algorithm>": false} {
		if strings.Contains(text, "#include "+header) != want {
			t.Errorf("%s in:\n%s", header, text)
		}
	}
}

func TestARenamedMainReturnsAValue(t *testing.T) {
	for source, want := range map[string]string{
		"int main() { if (a) { b(); } }\nvoid f() {}": "int your_main() { if (a) { b(); } return 0; }\nvoid f() {}",
		"int a; main() {}":                            "int a; int your_main() {return 0; }",
		"int main(); void f() {} int main() {}":       "void f() {} int your_main() {return 0; }",
		"void main() {}":                              "void your_main() {}",
	} {
		if got := CPP(source).Text; !strings.Contains(got, want) {
			t.Errorf("%q becomes:\n%s", source, got)
		}
	}
}

func FuzzRewrite(f *testing.F) {
	f.Add("package p;\n#include \"a.h\"\n#define a \\\n b\npublic class Solution { bool solution('\\'', \"\"\" /* }}")
	f.Fuzz(func(t *testing.T, source string) {
		CPP(source)
		for _, code := range []Code{Java(source), Kotlin(source)} {
			if strings.Count(code.Text, "\n") != strings.Count(source, "\n") || strings.ContainsAny(code.Entry, "\"\\$\n") {
				t.Errorf("%q becomes %+v", source, code)
			}
		}
	})
}
