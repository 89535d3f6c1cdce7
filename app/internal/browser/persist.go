package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// AskToPersist asks the browser not to clear the site's storage when the disk
// runs low. It may refuse or ask the user, and the page works the same either way.
func AskToPersist() {
	_ = try(func() {
		await(app.Window().Get("navigator").Get("storage").Call("persist"), func(app.Value, bool) {})
	})
}

// Reloaded reports whether the page was opened by a reload.
func Reloaded() (reloaded bool) {
	_ = try(func() {
		navigation := app.Window().Get("performance").Call("getEntriesByType", "navigation").Index(0)
		reloaded = navigation.Get("type").String() == "reload"
	})
	return reloaded
}
