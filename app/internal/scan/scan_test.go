package scan

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/lockkey/solver/diagnose"
)

// Each example has its tokens in want, and their kinds as letters: Name, Keyword, 0 for a number, String, Comment
// and Operator.
var examples = []struct {
	language            diagnose.Language
	source, want, kinds string
}{
	{diagnose.Python, "a //= b  # 주석 (\nif 열쇠", "a¦//=¦b¦# 주석 (¦if¦열쇠", "NONCKN"},
	{diagnose.Python, `Rb"(" '''a'` + "\n" + `''' 'it\'s' if"x"`, `Rb"("¦'''a'` + "\n" + `'''¦'it\'s'¦if¦"x"`, "SSSKS"},
	{diagnose.Python, "a[::-1] is True", "a¦[¦:¦:¦-¦1¦]¦is¦True", "NOOOO0OKN"},
	{diagnose.Python, "1.5e-3+.5 0xe-1 f#", "1.5e-3¦+¦.5¦0xe¦-¦1¦f¦#", "0O00O0NC"},
	{diagnose.Python, "x = 1.\nif", "x¦=¦1.¦if", "NO0K"},
	{diagnose.Python, "'open\nx '''open\ny", "'open¦x¦'''open\ny", "SNS"},
	{diagnose.JavaScript, "a /* ( */ !== b // )", "a¦/* ( */¦!==¦b¦// )", "NCONC"},
	{diagnose.JavaScript, "f(/[/(]\\//g, `${a}\n`) / 2", "f¦(¦/[/(]\\//g¦,¦`${a}\n`¦)¦/¦2", "NOSOSOO0"},
	{diagnose.JavaScript, "a /**/ / i++ / 2; return /'\nb", "a¦/**/¦/¦i¦++¦/¦2¦;¦return¦/'¦b", "NCONOO0OKSN"},
	{diagnose.JavaScript, "Array.of?.catch of", "Array¦.¦of¦?.¦catch¦of", "NONONK"},
	{diagnose.Java, `int c = '"' >>>= 1L /*/ /* */ x`, `int¦c¦=¦'"'¦>>>=¦1L¦/*/ /* */¦x`, "KNOSO0CN"},
	{diagnose.CPP, `#if std::x 1'000 L'a' R"(")"`, `#¦if¦std¦::¦x¦1'000¦L'a'¦R"(")"`, "OKNON0SS"},
	{diagnose.Kotlin, `0..3.inc /* /* */ */ """\""" val`, `0¦..¦3¦.¦inc¦/* /* */ */¦"""\"""¦val`, "0O0ONCSK"},
	{diagnose.Go, "s := `\\` &^ 1'2'", "s¦:=¦`\\`¦&^¦1¦'2'", "NOSO0S"},
	{"", "def # a\n// b\n'''c''' ===", "def¦# a¦// b¦'''c'''¦===", "NCCSO"},
}

func TestTokens(t *testing.T) {
	for _, e := range examples {
		var texts []string
		var kinds []byte
		for token := range Tokens(e.source, e.language) {
			texts, kinds = append(texts, token.Text), append(kinds, " NK0SCO"[token.Kind])
		}
		if got := strings.Join(texts, "¦"); got != e.want || string(kinds) != e.kinds {
			t.Errorf("%s %q:\ngot  %q %s\nwant %q %s", e.language, e.source, got, kinds, e.want, e.kinds)
		}
	}
}

func TestEveryLanguageHasAllItsOperators(t *testing.T) {
	for _, language := range diagnose.Languages {
		if syntaxOf(language) == anyLanguage {
			t.Errorf("%s has no table", language)
		}
		for _, operator := range syntaxOf(language).longOperators {
			for token := range Tokens("a "+operator, language) {
				if token.Start > 0 && token.Text != operator {
					t.Errorf("%s: %s is cut into %s", language, operator, token.Text)
				}
			}
		}
	}
}

// checkCover fails unless, in every language, the tokens are in order and leave out only white space.
func checkCover(t *testing.T, source string) {
	for _, language := range append([]diagnose.Language{""}, diagnose.Languages...) {
		end := 0
		skipTo := func(start int) {
			if start < end || strings.ContainsFunc(source[end:start], func(r rune) bool { return r > ' ' }) {
				t.Fatalf("%s %q: a token ends at %d, and the next starts at %d", language, source, end, start)
			}
		}
		for token := range Tokens(source, language) {
			skipTo(token.Start)
			line := 1 + strings.Count(source[:token.Start], "\n")
			if token.Text == "" || token.Text != source[token.Start:token.End] || token.Line != line {
				t.Fatalf("%s %q: %+v on line %d", language, source, token, line)
			}
			end = token.End
		}
		skipTo(len(source))
	}
}

func TestTokensCoverAnyText(t *testing.T) {
	pieces := strings.Split("'¦\"¦`¦'''¦\"\"\"¦R\"(¦)¦\\¦/¦*¦#¦[¦]¦.¦-¦=¦>¦0¦0x¦e¦f¦if¦홈¦\xff¦\x00¦ ¦\r¦\n", "¦")
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var source strings.Builder
		for range random.IntN(16) {
			source.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkCover(t, source.String())
	}
}

func FuzzTokens(f *testing.F) {
	for _, e := range examples {
		f.Add(e.source)
	}
	f.Fuzz(checkCover)
}

func ExampleTokens() {
	for token := range Tokens("n //= 2\n# half", diagnose.Python) {
		fmt.Println(token.Line, token.Text)
	}
	// Output:
	// 1 n
	// 1 //=
	// 1 2
	// 2 # half
}
