package source

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver/diagnose"
)

func TestEverySolutionIsRecognisedAndLeftAsItIs(t *testing.T) {
	for _, s := range runnertest.Solutions(t) {
		if got := Detect(s.Source); got != s.Language || !IsCode(s.Source) || Clean(s.Source) != s.Source {
			t.Errorf("%s: detected %q, is code %t, unchanged %t", s.Name, got, IsCode(s.Source), Clean(s.Source) == s.Source)
		}
	}
}

func TestTheKitsSolutionsAreRecognised(t *testing.T) {
	for _, language := range diagnose.Languages {
		files, _ := filepath.Glob("../../../../../solver/diagnose/testdata/solutions/" + string(language) + "/*")
		if len(files) == 0 {
			t.Errorf("no solutions in %s", language)
		}
		for _, file := range files {
			if got := Detect(read(t, file)); got != language {
				t.Errorf("%s: detected %q", file, got)
			}
		}
	}
}

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestDetect(t *testing.T) {
	for text, want := range map[string]diagnose.Language{
		"":                                                        "",
		"def solution(key, lock):":                                diagnose.Python,
		"solution = (k, l) => true":                               diagnose.JavaScript,
		"# === let it\ndef f(): pass":                             diagnose.Python,
		"def f(): # (let a === b) => c":                           diagnose.Python,
		"'''\nlet a === b\n'''\ndef f(): pass":                    diagnose.Python,
		"/*\ndef f():\n  return True\n*/ let a":                   diagnose.JavaScript,
		"let a = 'std::vector<int>'":                              diagnose.JavaScript,
		"#include the edges\ndef f(): pass":                       diagnose.Python,
		"#include <vector>":                                       diagnose.CPP,
		"class Solution {\n  fun solution(key: Array<IntArray>)":  diagnose.Kotlin,
		"class Solution {\n  public boolean solution(int[][] key": diagnose.Java,
		"bool solution(vector<vector<int>> key":                   diagnose.CPP,
		"func solution(key [][]int, lock [][]int) bool {":         diagnose.Go,
	} {
		if got := Detect(text); got != want {
			t.Errorf("Detect(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestATestCaseIsNotCode(t *testing.T) {
	for _, text := range []string{
		"print(solution([[0]], [[1]]))", "console.log(solution([[0]], [[1]]))", "int[][] key = {{0}};\nboolean expected = true;", "it should return true",
		"console.log(solution([[0]], [[1]])) // should return true", `print("function solution", solution([[0]], [[1]]))`,
	} {
		if IsCode(text) {
			t.Errorf("%q is taken for a program", text)
		}
	}
}

func TestClean(t *testing.T) {
	const want = "def solution(key, lock):\n    return True\n"
	for _, text := range []string{
		"\ufeffdef solution(key, lock):\r\n\u00a0\u00a0\u00a0\u00a0return True\u200b\r\n",
		"Try this:\n```text\nnotes\n```\n```python\n" + want + "```\nGood luck",
		"  def solution(key, lock):\n      return True\n",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q", text, got)
		}
	}
	if docstring := want + "'''\n```\nsolution(k, l)\n```\n'''\n"; Clean(docstring) != docstring {
		t.Error("a fence inside code is taken for one around it")
	}
}

func TestIndenting(t *testing.T) {
	for _, test := range [][2]string{
		{IndentUnit("/*\n * a\n */\nf {\n\tb\n}"), "\t"},
		{IndentUnit("x"), "    "},
		{LineBreak("a\n  if x: ", "  "), "\n    "},
		{LineBreak("a\n  b", "  "), "\n  "},
		{Indent("a\n\n b", "  "), "  a\n\n   b"},
		{Outdent("    a\n b\nc", "  "), "  a\nb\nc"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestOwnCodeOutlastsSamplesAndReloads(t *testing.T) {
	tab, lasting := storage.Memory{}, storage.Memory{}
	const own = "function solution() {}"
	Open(tab, lasting).Type(own)
	Open(tab, lasting).Offer(language.Of(diagnose.JavaScript).Sample)
	Open(tab, lasting).Offer(language.Of(diagnose.Python).Sample)
	b := Open(storage.Memory{}, lasting)
	if b.Language() != diagnose.Python {
		t.Errorf("the sample is in %s", b.Language())
	}
	b.SwapBack()
	if b.Text() != own || b.Language() != diagnose.JavaScript || b.CanSwapBack() {
		t.Errorf("got %q in %s", b.Text(), b.Language())
	}
	if got := Open(tab, lasting).Text(); got != language.Of(diagnose.Python).Sample {
		t.Errorf("the first tab now has %q", got)
	}
}

func TestAChosenLanguageHoldsWhileTyping(t *testing.T) {
	b := Open(storage.Memory{}, storage.Memory{})
	b.Type("def f")
	b.Choose(diagnose.JavaScript)
	b.Type("def fg")
	if b.Language() != diagnose.JavaScript {
		t.Errorf("the language is %s", b.Language())
	}
}

func TestCleaningCanBeUndoneAndSparesThePreviousCode(t *testing.T) {
	const copied = "  def solution(key, lock):\n  \u00a0 return True"
	b := Open(storage.Memory{}, storage.Memory{})
	b.Type("mine")
	b.Replace(copied)
	b.Clean()
	b.Clean()
	if b.Text() != "def solution(key, lock):\n  return True" {
		t.Errorf("cleaned to %q", b.Text())
	}
	if b.UndoCleaning(); b.Text() != copied || b.CanUndoCleaning() {
		t.Errorf("undone to %q", b.Text())
	}
	b.Clean()
	b.Type("typed since")
	if b.UndoCleaning(); b.Text() != "typed since" || b.previous != "mine" {
		t.Errorf("the box holds %q, and before that %q", b.Text(), b.previous)
	}
}

func TestColouredCodeStaysText(t *testing.T) {
	const want = `<span class="keyword">if</span> a&lt;b &amp; <span class="number">2</span> <span class="string">&#34;&lt;i&gt;&#34;</span> ` +
		`<span class="comment"># 열쇠 &lt;/pre&gt;</span>` + "\n&lt;"
	if got := Coloured("if a<b & 2 \"<i>\" # 열쇠 </pre>\n<", diagnose.Python); got != want {
		t.Errorf("got %s", got)
	}
}

// Releases have stored these entries. Add to them, and never change them.
func TestStoredCodeOpens(t *testing.T) {
	b := Open(storage.Memory{}, storage.Memory{
		"lockkey.source": "a", "lockkey.source.language": "java", "lockkey.source.previous": "b", "lockkey.source.offered": "",
	})
	if b.Text() != "a" || b.Language() != diagnose.Java || b.previous != "b" {
		t.Errorf("got %+v", b)
	}
}
