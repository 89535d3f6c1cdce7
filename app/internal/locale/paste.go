package locale

import (
	"errors"

	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// Pasting.
var (
	Paste     = Text{"Paste a test case", "테스트 케이스 붙여넣기"}
	PasteHere = Text{"Code in any language, a table, plain rows or a link", "어떤 언어의 코드든, 표든, 숫자만 있는 행이든, 링크든 됩니다"}
	PasteHint = Text{
		"You can also press Ctrl+V anywhere on the page, or drop a text file on it.",
		"페이지 어디서나 Ctrl+V를 누르거나 텍스트 파일을 끌어다 놓아도 됩니다.",
	}
	ChooseFile = Text{"Choose a file", "파일 선택"}
	Load       = Text{"Load", "불러오기"}
	WhichGrid  = Text{"There is only one grid. Is it the key or the lock?", "격자가 하나뿐입니다. 열쇠인가요, 자물쇠인가요?"}
	Unreadable = Text{"The file could not be read.", "파일을 읽을 수 없습니다."}
)

// Cases counts those of a paste.
func Cases(n int) Text {
	return Text{"%s in the text", "붙여넣은 %s"}.with(CaseCount(n))
}

// CaseVerdict gives our answer to a case, and the text's if that differs.
func CaseVerdict(c paste.Case) Text {
	verdict := Verdict(c.Puzzle.Opens())
	if c.Contradicted() {
		return Text{"%s, but the text says %t", "%s (적힌 답은 %t)"}.with(verdict, !c.Puzzle.Opens())
	}
	return verdict
}

// Contradictions says where a text expects another answer than ours, if anywhere.
func Contradictions(cases []paste.Case) Text {
	n := 0
	for _, c := range cases {
		if c.Contradicted() {
			n++
		}
	}
	switch opens := cases[0].Puzzle.Opens(); {
	case n == 0:
		return Text{}
	case len(cases) == 1:
		return Text{"The text expects %t, but the answer is %t.", "붙여넣은 글에는 %t라고 적혀 있지만 정답은 %t입니다."}.with(!opens, opens)
	default:
		return Text{"The text expects another answer than ours in %s.", "%s에서 적힌 답이 정답과 다릅니다."}.with(CaseCount(n))
	}
}

// PasteProblem says why a text cannot be read, and where.
func PasteProblem(err error) Text {
	p, _ := errors.AsType[*paste.Problem](err)
	if p.Line == 0 {
		return pasteCause(p)
	}
	return Text{"%s (Line %d of the text.)", "%s (%d번째 줄)"}.with(pasteCause(p), p.Line)
}

func pasteCause(p *paste.Problem) Text {
	grid := map[puzzle.Side]Text{puzzle.Key: {"key", "열쇠"}, puzzle.Lock: {"lock", "자물쇠"}, "": {"grid", "격자"}}[p.Side]
	switch p.Kind {
	case paste.TooLong:
		return Text{"The text is over 1 MiB. Paste just the part with the test case.", "글이 1 MiB를 넘습니다. 테스트 케이스 부분만 붙여넣으세요."}
	case paste.TooMany:
		return Text{"The text has more than %d cases. Paste fewer at a time.", "케이스가 %d개를 넘습니다. 나누어 붙여넣으세요."}.with(paste.MaxCases)
	case paste.TooLarge:
		return Text{"The %s is %d cells across; the most is %d.", "%s의 크기가 %d입니다. 최대 크기는 %d입니다."}.with(grid, p.Got, solver.MaxSize)
	case paste.RowLength:
		return Text{"Row %[1]d of the %[2]s has %[3]s, not %[4]d.", "%[2]s의 %[1]d행에 %[3]s가 있습니다. %[4]d개여야 합니다."}.
			with(p.Row, grid, count(p.Got, Text{"cell", "칸"}), p.Want)
	case paste.NotSquare:
		return Text{"The %s has %s of %d; it must be square.", "%s는 %s에 열이 %d개입니다. 정사각형이어야 합니다."}.
			with(grid, count(p.Got, Text{"row", "행"}), p.Want)
	case paste.BadCell:
		return Text{"The %[1]s has “%.12[2]s” at %[3]s; a cell must be 0 or 1.", "%[1]s의 %[3]s 값이 “%.12[2]s”입니다. 0 또는 1이어야 합니다."}.
			with(grid, p.Text, position(p.Row, p.Col))
	case paste.Unclosed:
		return Text{"The %s is never closed: it breaks off at row %d.", "%s의 괄호가 닫히지 않고 %d행에서 끊깁니다."}.with(grid, p.Row)
	case paste.BadBracket:
		return Text{"A bracket is missing in the %s, at or just after row %d.", "%s의 %d행이나 그 바로 뒤에 괄호가 빠졌습니다."}.with(grid, p.Row)
	case paste.Unpaired:
		return Text{
			"The text has %d grids that do not pair up. Label them “key” and “lock”, or paste just two.",
			"격자 %d개의 짝을 맞출 수 없습니다. “열쇠”, “자물쇠”라고 이름을 붙이거나 두 개만 붙여넣으세요.",
		}.with(p.Got)
	case paste.BadLink:
		return linkFault(p.Err)
	default:
		return Text{"No grid of 0s and 1s was found in the text.", "0과 1로 된 격자를 찾지 못했습니다."}
	}
}

// DamagedLink is the title in the preview of a link that cannot be read.
var DamagedLink = Text{"This link cannot be read", "읽을 수 없는 링크"}
