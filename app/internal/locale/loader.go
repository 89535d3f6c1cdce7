package locale

// What the page says until the wasm has arrived, or if it cannot.
var (
	VerdictPending = Text{
		"Keep drawing. The answer will appear once the editor has loaded.",
		"계속 그리셔도 돼요. 편집기를 다 불러오면 결과가 나와요.",
	}
	LoadStalled = Text{
		"The download has stalled. You can keep waiting, or try again.",
		"다운로드가 멈춰 있어요. 조금 더 기다리거나 다시 시도해 보세요.",
	}
	BrowserTooOld = Text{
		"This browser is too old to run the editor, or has WebAssembly turned off. Use Safari or iOS 16.4, Chrome 109, Firefox 115, or a later version.",
		"브라우저가 오래되었거나 WebAssembly가 꺼져 있어서 편집기를 실행할 수 없어요. Safari·iOS 16.4, Chrome 109, Firefox 115 이상에서 열어 주세요.",
	}
)
