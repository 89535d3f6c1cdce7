package source

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/solver/diagnose"
)

func TestCodeCopiedFromBlogs(t *testing.T) {
	for line := range strings.Lines(read(t, "testdata/copied.jsonl")) {
		var c struct {
			Name, Source, Clean string
			Language            diagnose.Language
		}
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		if got := Clean(c.Source); got != c.Clean || !IsCode(c.Source) || Detect(c.Source) != c.Language {
			t.Errorf("%s: is code %t, detected %q, cleaned to\n%s", c.Name, IsCode(c.Source), Detect(c.Source), got)
		}
		if reading, _ := paste.Read(Unblog(c.Source)); reading.Doubt != "" {
			t.Errorf("%s: the paste dialog would ask about %s", c.Name, reading.Doubt)
		}
	}
}

func TestLineNumbersOfEveryStyleAreRemoved(t *testing.T) {
	for _, s := range runnertest.Solutions(t) {
		for _, style := range []string{"%d", "%d ", "%d\t", "%3d  ", "%-4d", "%03d ", "%d. ", "%d: ", "%-3d | "} {
			var numbered, column, want string
			for i, line := range strings.Split(strings.TrimSpace(s.Source), "\n") {
				line = strings.TrimRight(line, " \t") + "\n"
				numbered += fmt.Sprintf(style, i+1) + line
				column += fmt.Sprintln(i + 1)
				want += line
			}
			if Clean(numbered) != want || Clean(column+want) != want {
				t.Fatalf("%s in the style %q:\n%s\n%s", s.Name, style, Clean(numbered), Clean(column+want))
			}
		}
	}
}

const shortSolution = "def solution(key, lock):\n    return True\n"

func TestFootersAreRemoved(t *testing.T) {
	for _, footer := range []string{
		"cs", "Colored by Color Scripter\tcs\n", "\n\n출처 : https://example.com/1 [it's a blog]\n",
		"cs\n[출처] 자물쇠와 열쇠|작성자 누구",
	} {
		if got := Clean(shortSolution + footer); got != shortSolution {
			t.Errorf("%q: got %q", footer, got)
		}
	}
}

func TestWhatOnlyLooksLikeABlogStays(t *testing.T) {
	for _, text := range []string{
		shortSolution + "# 출처: https://example.com/1\n",
		shortSolution + "'''\n출처: https://example.com/1 '''\n",
		shortSolution + "cs = 1\nresult = \\\ncs\n",
		shortSolution + "출처: str = 'https://example.com/1'\n",
		shortSolution + "cs\nprint(1)\n",
		shortSolution + "'''\n1\n2\n3\n'''\n",
		"1\n2 + 2\n" + shortSolution,
		"1 0 0\n2 1 1\n3 0 1\n",
	} {
		if got := Clean(text); got != text {
			t.Errorf("Clean(%q) = %q", text, got)
		}
	}
}
