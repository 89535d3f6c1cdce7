package locale

import (
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
)

// Taking a puzzle elsewhere.
var (
	CopyAsCode = Text{"Copy as code", "코드로 복사"}
	Language   = Text{"Language", "언어"}
	Code       = Text{"Code", "코드"}
	Picture    = Text{"Save picture", "이미지 저장"}
	ShareSheet = Text{"Send with an app…", "다른 앱으로 보내기…"}
	OpenApp    = Text{"Open in Lock and Key ↗", "자물쇠와 열쇠에서 보기 ↗"}
)

// FaultCount says what is wrong with a placement, or that it fits.
func FaultCount(p solver.Puzzle, at solver.Placement) Text {
	collisions, gaps := p.Faults(at)
	if len(collisions)+len(gaps) == 0 {
		return Text{"It fits", "딱 맞아요"}
	}
	return FaultList(solver.Score{Collisions: len(collisions), Gaps: len(gaps)})
}

// PlacementCaption gives a placement and, on a second line, its FaultCount.
func PlacementCaption(p solver.Puzzle, at solver.Placement) Text {
	return Join("\n", Placement(at), FaultCount(p, at))
}

// LanguageOfCode names a programming language.
func LanguageOfCode(language diagnose.Language) Text {
	return Literal(map[diagnose.Language]string{
		diagnose.Python: "Python", diagnose.JavaScript: "JavaScript", diagnose.Java: "Java",
		diagnose.CPP: "C++", diagnose.Kotlin: "Kotlin", diagnose.Go: "Go",
	}[language])
}

// CaseCount counts test cases.
func CaseCount(n int) Text { return Count(n, Text{"case", "케이스"}) }
