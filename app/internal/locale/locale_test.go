package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/solver"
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
			"링크에 담긴 퍼즐을 읽을 수 없어요. 자물쇠 1행 1열: 각 칸은 0 또는 1이어야 해요. 대신 문제에 나온 예제를 보여 드려요.",
		}},
	} {
		if test[0] != test[1] {
			t.Errorf("got  %q\nwant %q", test[0], test[1])
		}
	}
}

// messages returns the literals of type Text in the app's source, and those whose type a list or a map implies.
func messages(t *testing.T) (found []*ast.CompositeLit) {
	err := filepath.WalkDir("../..", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		holdsWords := file.Name.Name == "words" || file.Name.Name == "locale"
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.CompositeLit)
			if !ok || len(literal.Elts) == 0 {
				continue
			}
			first, isBasic := literal.Elts[0].(*ast.BasicLit)
			isImplied := literal.Type == nil && holdsWords && isBasic && first.Kind == token.STRING
			if isImplied || literal.Type != nil && strings.TrimPrefix(types.ExprString(literal.Type), "locale.") == "Text" {
				found = append(found, literal)
			}
		}
		return nil
	})
	if err != nil || len(found) < 500 {
		t.Fatalf("found only %d messages (error %v)", len(found), err)
	}
	return found
}

func TestEveryMessageIsTranslated(t *testing.T) {
	verb := regexp.MustCompile(`%(\[\d\])?[a-z]`)
	word, hangul := regexp.MustCompile(`[a-z]{3}`), regexp.MustCompile(`\p{Hangul}`)
	for _, message := range messages(t) {
		if len(message.Elts) != 2 {
			t.Errorf("%s lacks a language", types.ExprString(message.Elts[0]))
			continue
		}
		en, isEnglish := message.Elts[0].(*ast.BasicLit)
		ko, isKorean := message.Elts[1].(*ast.BasicLit)
		if !isEnglish || !isKorean {
			continue
		}
		if word.MatchString(en.Value) && !hangul.MatchString(ko.Value) || hangul.MatchString(en.Value) {
			t.Errorf("%s is not translated", en.Value)
		}
		if len(verb.FindAllString(en.Value, -1)) != len(verb.FindAllString(ko.Value, -1)) {
			t.Errorf("%s and %s take different arguments", en.Value, ko.Value)
		}
	}
}
