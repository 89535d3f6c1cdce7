// Package app is the page: go-app components, and the session that they share.
// It is a part of the program, not a library.
//
// The same components render on the server, for a page that reads before the
// wasm arrives, and in the browser.
package app

import (
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Run starts the app in the browser. It does not return.
func Run() {
	// The heap is a few megabytes, so by default a stroke would spend much of its time collecting it.
	debug.SetGCPercent(400)
	// Every path matches, so the site works wherever it is hosted.
	app.RouteWithRegexpFunc("", func() app.Composer { return &page{session: resumeSession()} })
	app.RunWhenOnBrowser()
}
