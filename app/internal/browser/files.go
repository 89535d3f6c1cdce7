package browser

import (
	"encoding/base64"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// ReadFile gives done the first bytes of a File, up to limit.
func ReadFile(file app.Value, limit int, done func(content []byte, ok bool)) {
	readBuffer(file.Call("slice", 0, limit).Call("arrayBuffer"), done)
}

// readBuffer waits for a promise of an ArrayBuffer, and gives done its bytes.
func readBuffer(promise app.Value, done func(content []byte, ok bool)) {
	await(promise, func(buffer app.Value, ok bool) {
		if !ok {
			done(nil, false)
			return
		}
		content := make([]byte, buffer.Get("byteLength").Int())
		app.CopyBytesToGo(content, app.Window().Get("Uint8Array").New(buffer))
		done(content, true)
	})
}

func toJS(content []byte) app.Value {
	array := app.Window().Get("Uint8Array").New(len(content))
	app.CopyBytesToJS(array, content)
	return array
}

// DecodeCP949 reads Korean Windows' encoding, which browsers call EUC-KR.
func DecodeCP949(content []byte) string {
	return app.Window().Get("TextDecoder").New("euc-kr").Call("decode", toJS(content)).String()
}

// DataURL returns a file as a data: URL, which in-app browsers can save, unlike a blob: URL.
func DataURL(mediaType string, content []byte) string {
	return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content)
}
