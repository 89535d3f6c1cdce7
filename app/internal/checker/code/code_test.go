package code

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lockkey/solver/diagnose"
)

const python, javaScript = diagnose.Python, diagnose.JavaScript

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		language     diagnose.Language
		source, want string
	}{
		{python, "self.n = a.b  # 주석 (", "self.n|=|a|.|b"},
		{javaScript, "this.a.b /* ( */ = this", "this.a|.|b|=|this"},
	} {
		var texts []string
		for _, token := range Parse(c.source, c.language).Tokens {
			texts = append(texts, token.Text)
		}
		if got := strings.Join(texts, "|"); got != c.want {
			t.Errorf("%s: got %s, want %s", c.source, got, c.want)
		}
	}
}

func TestUnmatchedBracketsAreRefused(t *testing.T) {
	for _, source := range []string{"f(", "f)", "f(]"} {
		if Parse(source, python) != nil {
			t.Errorf("%q was parsed", source)
		}
	}
}

// outline writes the first token of each statement, with nested statements in braces.
func outline(f *File, block *Block) string {
	var parts []string
	for _, s := range block.Statements {
		part := f.At(s.From).Text
		for _, nested := range append(s.Inner, s.Body) {
			if nested != nil {
				part += "{" + outline(f, nested) + "}"
			}
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

func TestStatements(t *testing.T) {
	for _, c := range []struct {
		language     diagnose.Language
		source, want string
	}{
		{python, "def f(a: int):\n\tif a: b; c\n\telse:\n\t\td = [\n1]\n\te = 1 + \\\n2\ng()", "def{if{b c} else{d} e} g"},
		{javaScript, "for (;;) if (a) b; else if (c) { d } else e\nf()", "for{if{b} else{d} else{e}} f"},
		{javaScript, "a = b\n  .c()\nd++\nreturn\ne", "a d return e"},
		{javaScript, "a.map((x) => { b; c }); class D { e(f) { g } }", "a{b c} class{e{g}}"},
	} {
		f := Parse(c.source, c.language)
		if got := outline(f, f.Statements[0].In); got != c.want {
			t.Errorf("%q: got %s, want %s", c.source, got, c.want)
		}
	}
}

func TestSums(t *testing.T) {
	f := Parse("x = a[i + 1] - 2 * len(b) < -m", python)
	var got []string
	for _, sum := range f.Sums(f.Statements[0]) {
		got = append(got, fmt.Sprint(f.Text(sum.Span), ":", len(sum.Terms)))
	}
	if want := "x:1|a[i + 1] - 2 * len(b):2|i + 1:2|b:1|-m:1"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestVisibleVariables(t *testing.T) {
	for _, c := range []struct {
		language     diagnose.Language
		source, want string
	}{
		{python, "def f(a):\n  z = 1\ndef g(b):\n  m, n = 1, 2\n  for i in b: pass\n  for j in b:\n    here\n  late = 1\nTOP = 1", "b m n j TOP"},
		{javaScript, "const g = (b) => {\n let m = 1, n = 2\n if (b) { const gone = 1 }\n for (let j = 0; ; ) b.map((x) => here)\n}", "b x m n j"},
	} {
		f := Parse(c.source, c.language)
		here := 0
		for !f.Is(here, "here") {
			here++
		}
		var names []string
		for _, v := range f.Visible(here) {
			names = append(names, v.Name)
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%q: got %s, want %s", c.source, got, c.want)
		}
	}
}

func TestParametersKnowTheirArguments(t *testing.T) {
	f := Parse("class Door:\n  def __init__(self, cells): pass\nDoor(lock)", python)
	if values := f.Function("Door").Parameters[0].Values; len(values) != 1 || f.Text(values[0]) != "lock" {
		t.Errorf("got %v", values)
	}
}
