// Package words holds what the page says about pasted text, in English and Korean.
package words

import (
	"errors"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Text is short for [locale.Text].
type Text = locale.Text

// Pasting.
var (
	Paste     = Text{"Paste a test case", "테스트 케이스 붙여넣기"}
	PasteHere = Text{"Code in any language, a table, plain rows or a link", "어떤 언어의 코드든, 표든, 숫자만 있는 행이든, 링크든 돼요"}
	PasteHint = Text{
		"You can also press Ctrl+V anywhere on the page, or drop a text file on it.",
		"페이지 어디서나 Ctrl+V를 누르거나 텍스트 파일을 끌어다 놓아도 돼요.",
	}
	ChooseFile     = Text{"Choose a file", "파일 선택"}
	Load           = Text{"Load", "불러오기"}
	SwapSides      = Text{"Swap key and lock", "열쇠와 자물쇠 맞바꾸기"}
	PreviousCase   = Text{"Previous case", "이전 케이스"}
	NextCase       = Text{"Next case", "다음 케이스"}
	AddCase        = Text{"Add a case", "케이스 추가"}
	RemoveCase     = Text{"Remove", "빼기"}
	TextNotShown   = Text{"The text is too long to show here.", "글이 너무 길어서 여기에는 표시하지 않아요."}
	PasteInFullApp = Text{"To paste a test case, open the full app.", "테스트 케이스는 전체 앱을 열어서 붙여넣으세요."}
	Unreadable     = Text{"The file could not be read.", "파일을 읽을 수 없어요."}
)

// Pasted says what a paste has loaded, where there is no list of its cases.
func Pasted(cases int) Text {
	if cases == 1 {
		return Text{"Pasted", "붙여넣었어요"}
	}
	return Text{"The first of %s", "%s 중 첫 번째"}.With(locale.CaseCount(cases))
}

// PasteQuestion says why the reader is not sure, and asks.
func PasteQuestion(r paste.Reading) Text {
	var reason Text
	switch r.Doubt {
	case paste.OneGrid:
		reason = Text{"There is only one grid.", "격자가 하나뿐이에요."}
	case paste.Computed:
		reason = Text{
			"The code is not run here, and it may build or change a grid.",
			"여기서는 코드를 실행하지 않아요. 코드가 격자를 만들거나 바꿀 수도 있어요.",
		}
	case paste.Blanks:
		reason = Text{"Empty cells and dots were read as 0.", "빈 칸과 점은 0으로 읽었어요."}
	case paste.Symbols:
		reason = Text{"■ and O are read as 1 (bump), □ and X as 0 (groove).", "■와 O는 1(돌기)로, □와 X는 0(홈)으로 읽어요."}
	case paste.LeftOut:
		reason = Text{"A grid in the text is in none of the cases.", "어느 케이스에도 들어가지 않은 격자가 있어요."}
	default:
		reason = Text{"The text does not say for certain which grid is which.", "어느 것이 열쇠이고 자물쇠인지 글만으로는 확실하지 않아요."}
	}
	if len(r.Cases) == 0 {
		return locale.Join(" ", reason, Text{"Is this the key or the lock?", "이 격자는 열쇠인가요, 자물쇠인가요?"})
	}
	return locale.Join(" ", reason, Text{"Is this guess right?", "이렇게 짐작했는데 맞나요?"})
}

// Unread says why a grid is not among those on offer. It is empty for nil.
func Unread(err error) Text {
	if err == nil {
		return Text{}
	}
	return locale.Join(" ", Text{"Left out:", "빠진 격자:"}, PasteProblem(err))
}

// CaseOf says which of the guessed cases is marked.
func CaseOf(number, count int) Text {
	return Text{"Case %d of %d", "케이스 %d/%d"}.With(number, count)
}

// FoundGrid labels one of the grids in a pasted text, so that the user can tell them apart.
func FoundGrid(g paste.Found) Text {
	return Text{"%[1]d×%[1]d, line %[2]d", "%[1]d×%[1]d, %[2]d번째 줄"}.With(g.Grid.Size(), g.Line)
}

// Cases counts the cases of a paste.
func Cases(n int) Text {
	return Text{"%s in the text", "붙여넣은 %s"}.With(locale.CaseCount(n))
}

// CaseVerdict gives our answer to a case, and sets it against the text's if one was read.
func CaseVerdict(c paste.Case) Text {
	switch verdict := locale.Verdict(c.Opens); {
	case c.Contradicted():
		return Text{"%s, but the text says %t", "%s (적힌 답은 %t)"}.With(verdict, !c.Opens)
	case c.Stated != paste.Unstated:
		return Text{"%s, as the text says", "%s (적힌 답과 같아요)"}.With(verdict)
	default:
		return verdict
	}
}

// Contradictions says where a text expects a different answer from ours, if anywhere.
func Contradictions(cases []paste.Case) Text {
	n := 0
	for _, c := range cases {
		if c.Contradicted() {
			n++
		}
	}
	switch opens := cases[0].Opens; {
	case n == 0:
		return Text{}
	case len(cases) == 1:
		return Text{"The text expects %t, but the answer is %t.", "붙여넣은 글에는 %t라고 적혀 있지만 정답은 %t예요."}.With(!opens, opens)
	default:
		return Text{"The text expects a different answer from ours in %s.", "%s에서 적힌 답이 정답과 달라요."}.With(locale.CaseCount(n))
	}
}

// PasteProblem says why a text cannot be read, and where.
func PasteProblem(err error) Text {
	p, _ := errors.AsType[*paste.Problem](err)
	if p.Line == 0 {
		return pasteCause(p)
	}
	return Text{"%s (Line %d of the text.)", "%s (%d번째 줄)"}.With(pasteCause(p), p.Line)
}

func pasteCause(p *paste.Problem) Text {
	grid := map[puzzle.Side]Text{puzzle.Key: {"key", "열쇠"}, puzzle.Lock: {"lock", "자물쇠"}, "": {"grid", "격자"}}[p.Side]
	switch p.Kind {
	case paste.TooLong:
		return Text{"The text is over 1 MiB. Paste just the part with the test case.", "글이 1 MiB를 넘어요. 테스트 케이스 부분만 붙여넣으세요."}
	case paste.TooMany:
		return Text{"The text has more than %d cases. Paste fewer at a time.", "케이스가 %d개를 넘어요. 나누어 붙여넣으세요."}.With(paste.MaxCases)
	case paste.TooDense:
		return Text{"The text holds too much to search. Paste just the part with the test case.", "글에 내용이 너무 많아요. 테스트 케이스 부분만 붙여넣으세요."}
	case paste.Workbook:
		return Text{
			"This is an Excel file (.xlsx, .xls) or another archive, not text. Copy the cells and paste them, or save the sheet as CSV.",
			"텍스트가 아니라 엑셀 파일(.xlsx, .xls)이나 압축 파일이에요. 셀을 복사해서 붙여넣거나 CSV로 저장해서 불러오세요.",
		}
	case paste.NotText:
		return Text{"This file is not text. Pictures and PDFs cannot be read.", "텍스트 파일이 아니에요. 이미지나 PDF는 읽을 수 없어요."}
	case paste.TooLarge:
		return Text{"The %s is too large: it may be at most %d cells across.", "%s가 너무 커요. 크기는 %d까지만 돼요."}.With(grid, solver.MaxSize)
	case paste.RowLength:
		return Text{"Row %[1]d of the %[2]s has %[3]s, not %[4]d.", "%[2]s의 %[1]d행에 %[3]s가 있어요. %[4]d개여야 해요."}.
			With(p.Row, grid, locale.Count(p.Got, Text{"cell", "칸"}), p.Want)
	case paste.NotSquare:
		return Text{"The %s has %s of %d; it must be square.", "%s는 %s에 열이 %d개예요. 정사각형이어야 해요."}.
			With(grid, locale.Count(p.Got, Text{"row", "행"}), p.Want)
	case paste.BadCell:
		return Text{"The %[1]s has “%.12[2]s” at %[3]s; a cell must be 0 or 1.", "%[1]s의 %[3]s 값을 읽을 수 없어요(“%.12[2]s”). 0 또는 1이어야 해요."}.
			With(grid, p.Text, locale.RowAndColumn(p.Row, p.Col))
	case paste.Unclosed:
		return Text{"The %s is never closed: it breaks off at row %d.", "%s의 괄호가 닫히지 않고 %d행에서 끊겨요."}.With(grid, p.Row)
	case paste.BadBracket:
		return Text{"A bracket is missing in the %s, at or just after row %d.", "%s의 %d행이나 그 바로 뒤에 괄호가 빠졌어요."}.With(grid, p.Row)
	case paste.Elided:
		return Text{
			"The %s is shortened with “...”, so some of its cells are missing. Print it whole, in NumPy with .tolist().",
			"%s의 일부가 “...”로 생략되어 있어요. 전체를 출력해 주세요. NumPy라면 .tolist()를 쓰면 돼요.",
		}.With(grid)
	case paste.Partial:
		return Text{
			"The %[1]s is declared with size %.12[2]s, but only a part of it is written out. Write every cell.",
			"%[1]s의 크기는 %.12[2]s인데 값은 일부만 적혀 있어요. 모든 칸을 적어 주세요.",
		}.With(grid, p.Text)
	case paste.BadLink:
		return locale.LinkFault(p.Err)
	default:
		return Text{"No grid of 0s and 1s was found in the text.", "0과 1로 된 격자를 찾지 못했어요."}
	}
}
