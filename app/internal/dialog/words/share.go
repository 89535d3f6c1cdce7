// Package words holds what the dialogs say, in English and Korean.
package words

import (
	"example.com/lockkey/app/internal/locale"
)

// Text is short for [locale.Text].
type Text = locale.Text

// Sharing.
var (
	ShareLink        = Text{"Link to this page", "이 화면의 링크"}
	ShareAsChallenge = Text{"As a challenge: your friend plays it, with the answer hidden", "도전장으로 보내기: 답을 숨기고 친구가 직접 풀어요"}
	ShareWithAnswer  = Text{"With the answer, as you see it now", "답과 함께 보내기: 지금 보는 화면 그대로"}
	ShareHidden      = Text{"As you see it now, with the answer hidden", "답을 숨긴 채 보내기: 지금 보는 화면 그대로"}
	ShareSet         = Text{"To play, with every answer hidden", "답을 모두 숨긴 채 풀 수 있는 링크"}
	QRCode           = Text{"QR code", "QR 코드"}
	TooLongToScan    = Text{"The link is too long for a QR code that scans well.", "링크가 너무 길어서 인식되는 QR 코드를 만들 수 없어요."}
	LinkHoldsAll     = Text{
		"Everything is in the link. Nothing is stored on a server.",
		"필요한 내용은 모두 링크에 들어 있어요. 서버에는 아무것도 저장하지 않아요.",
	}
)
