package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Copy puts text on the clipboard and tells done whether the browser let it.
// Browsers allow that only while they handle a click or a key.
func Copy(text string, done func(copied bool)) {
	err := try(func() {
		writing := app.Window().Get("navigator").Get("clipboard").Call("writeText", text)
		await(writing, func(_ app.Value, kept bool) { done(kept) })
	})
	if err != nil {
		done(false)
	}
}

// CopySelected selects the text of an element and tries the old way to copy,
// which is the only one over plain HTTP and in some in-app browsers. It reports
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
