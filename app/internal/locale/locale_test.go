package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

func TestNegotiate(t *testing.T) {
	for accepted, want := range map[string]Lang{
		"":                        English,
		"ko-KR,ko;q=0.9,en;q=0.8": Korean,
		"en-US,ko":                English,
		"ja, KO;q=0.5, en;q=0.4":  Korean,
		"en;q=0.1,ko;q=0.2":       Korean,
		"ko;q=0":                  English,
		"kok":                     English,
	} {
		if got := Negotiate(accepted); got != want {
			t.Errorf("Negotiate(%q) = %s; want %s", accepted, got, want)
		}
	}
}

func TestSentences(t *testing.T) {
	explain := func(key, lock string) Text {
		p, err := solver.ParsePuzzle(key, lock)
		if err != nil {
			return BadLink(err)
		}
		e := editor.New(p)
		return Explanation(e.Answer(), e.Shown())
	}
	for _, test := range [][2]Text{
		{directions(solver.Placement{Turns: 1, Row: 3, Col: -1}), {
			"Turn the key 90° clockwise, then move it 3 down and 1 left.",
			"열쇠를 시계 방향으로 90° 회전한 뒤 아래로 3칸, 왼쪽으로 1칸 이동하세요.",
		}},
		{directions(solver.Placement{Row: -2}), {"Move the key 2 up, without turning it.", "열쇠를 회전하지 않고 위로 2칸 이동하세요."}},
		{explain("10,00", "00,01"), {
			"The key has 1 bump for the lock’s 3 grooves.",
			"열쇠의 돌기 1개로는 자물쇠의 홈 3개를 채울 수 없어요.",
		}},
		{explain("1", "00,02"), {
			"The puzzle in this link cannot be read. Lock, row 1, column 1: a cell must be 0 or 1. The contest’s example is shown instead.",
			"링크에 담긴 퍼즐을 읽을 수 없어요. 자물쇠 1행 1열: 각 칸은 0 또는 1이어야 해요. 대신 문제의 예제를 보여 드려요.",
		}},
		{Way(0, 64516), {"Way 1 of 64,516", "맞는 배치 1/64,516"}},
		{Ago(90 * time.Minute), {"1 hour ago", "1시간 전"}},
	} {
		if test[0] != test[1] {
			t.Errorf("got  %q\nwant %q", test[0], test[1])
		}
	}
}

// The compiler checks that a message has two strings. This test checks that the
// second is Korean and takes the same arguments.
func TestEveryMessageIsTranslated(t *testing.T) {
	verb := regexp.MustCompile(`%(\[\d\])?[a-z]`)
	word, hangul := regexp.MustCompile(`[a-z]{3}`), regexp.MustCompile(`\p{Hangul}`)
	names, _ := filepath.Glob("*.go")
	checked := 0
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.CompositeLit)
			if !ok || len(literal.Elts) != 2 {
				continue
			}
			en, isEnglish := literal.Elts[0].(*ast.BasicLit)
			ko, isKorean := literal.Elts[1].(*ast.BasicLit)
			if !isEnglish || !isKorean || en.Kind != token.STRING {
				continue
			}
			checked++
			if word.MatchString(en.Value) && !hangul.MatchString(ko.Value) || hangul.MatchString(en.Value) {
				t.Errorf("%s: %s is not translated", name, en.Value)
			}
			if len(verb.FindAllString(en.Value, -1)) != len(verb.FindAllString(ko.Value, -1)) {
				t.Errorf("%s: %s and %s take different arguments", name, en.Value, ko.Value)
			}
		}
	}
	if checked < 100 {
		t.Errorf("found only %d messages", checked)
	}
}

func TestEveryMistakeHasItsWords(t *testing.T) {
	for _, m := range diagnose.Mistakes() {
		if words := Mistake(m); words.Name == (Text{}) || words.Does == (Text{}) || words.LookFor == (Text{}) {
			t.Errorf("%s: %v", m.Name, words)
		}
	}
}
