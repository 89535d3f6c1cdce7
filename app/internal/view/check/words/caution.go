package words

import (
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/solver/diagnose"
)

// MayFailInContest is the title of the cautions.
var MayFailInContest = Text{"This runs here, but may not in the contest", "여기서는 되지만 실제 채점에서는 오류가 날 수 있어요"}

// Line names a line of the code.
func Line(number int) Text { return Text{"Line %d", "%d번째 줄"}.With(number) }

// Caution says what the contest's runtime makes of the piece of code before it.
func Caution(l diagnose.Language, kind protocol.CautionKind) Text {
	return map[protocol.CautionKind]Text{
		protocol.Newer:      {"is not in %s.", "— %s에는 없는 기능이에요."},
		protocol.Annotation: {"is a TypeError in %s. Remove the annotation.", "— %s에서는 TypeError가 나요. 타입 힌트를 지우세요."},
		protocol.Undefined: {
			"is not defined yet, which is a NameError in %s. Import or define it first, or remove the annotation.",
			"— 아직 정의되지 않아 %s에서는 NameError가 나요. 먼저 import하거나 정의하세요. 타입 힌트를 지워도 돼요.",
		},
	}[kind].With(language.Of(l).Contest)
}

// ContestRuntime says how far we know what the contest runs.
func ContestRuntime(l diagnose.Language) Text {
	return Text{
		"We assume that the contest runs %s, which is older than this page’s.",
		"채점 환경이 이 페이지보다 오래된 %s 버전이라고 가정했어요.",
	}.With(language.Of(l).Contest)
}
