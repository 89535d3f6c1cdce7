package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Copy puts text on the clipboard and tells done whether the browser let it.
// Browsers allow that only while they handle a click or a key.
func Copy(text string, done func(copied bool)) {
	write(done, func(clipboard app.Value) app.Value { return clipboard.Call("writeText", text) })
}

// CopyPNG is Copy for a picture.
func CopyPNG(file []byte, done func(copied bool)) {
	write(done, func(clipboard app.Value) app.Value {
		list := app.Window().Get("Array")
		blob := app.Window().Get("Blob").New(list.Call("of", toJS(file)), map[string]any{"type": "image/png"})
		item := app.Window().Get("ClipboardItem").New(map[string]any{"image/png": blob})
		return clipboard.Call("write", list.Call("of", item))
	})
}

func write(done func(bool), start func(clipboard app.Value) (promise app.Value)) {
	err := try(func() {
		await(start(app.Window().Get("navigator").Get("clipboard")), func(_ app.Value, fulfilled bool) { done(fulfilled) })
	})
	if err != nil {
		done(false)
	}
}

// HasShareSheet reports whether the system offers to send links to other apps.
func HasShareSheet() bool { return app.Window().Get("navigator").Get("share").Truthy() }

// ShareSheet opens the system's share sheet with a link and its title. Without a title it sends a message, since
// some apps drop the text beside a link. It calls refused if the browser will not open the sheet, but not if the user closes it.
func ShareSheet(title, text string, refused func()) {
	data := map[string]any{"title": title, "url": text}
	if title == "" {
		data = map[string]any{"text": text}
	}
	settle := func(reason app.Value, fulfilled bool) {
		if closed := fulfilled || reason.Truthy() && reason.Get("name").String() == "AbortError"; !closed {
			refused()
		}
	}
	if try(func() { await(app.Window().Get("navigator").Call("share", data), settle) }) != nil {
		refused()
	}
}

// CopySelected selects the text of an element and copies it with execCommand,
// which is the only way over plain HTTP and in some in-app browsers. It reports
// whether that worked; the text stays selected either way.
func CopySelected(id string) (copied bool) {
	_ = try(func() {
		element := app.Window().GetElementByID(id)
		if element.Get("select").Truthy() {
			element.Call("focus")
			element.Call("select")
		} else {
			app.Window().Call("getSelection").Call("selectAllChildren", element)
		}
		copied = Document().Call("execCommand", "copy").Truthy()
	})
	return copied
}
