// Package app is the frame of the page: the header, the address, the language
// and the list of views. It is a part of the program, not a library.
//
// The same components render on the server, so that a page can be read before
// the wasm arrives, and in the browser.
package app

import (
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/storage"
)

// Run starts the app in the browser. It does not return.
func Run() {
	// The heap is only a few megabytes, so by default the garbage collector would take much of a stroke's time.
	debug.SetGCPercent(400)
	// Every path matches, so the site works wherever it is hosted.
	app.RouteWithRegexpFunc("", func() app.Composer { return &page{frame: newFrame(browserEnv())} })
	app.RunWhenOnBrowser()
}

// An Env is all that a page starts from. The browser, the server and the tests
// each make their own.
type Env struct {
	site      string // the page's URL without a query
	query     string
	languages string // in the form of an Accept-Language header
	reloaded  bool
	sketch    string // for parseSketch; a slice would make an Env incomparable
	local     storage.Storage
	tab       storage.Storage
}

// envWithoutStorage returns an Env in which nothing is saved yet, and nothing lasts.
func envWithoutStorage(site, query, languages string) Env {
	return Env{site: site, query: query, languages: languages, local: storage.Memory{}, tab: storage.Memory{}}
}

func browserEnv() Env {
	env := envWithoutStorage(browser.Link(""), browser.Query(), browser.Languages())
	env.reloaded = browser.Reloaded()
	env.sketch = browser.Data("app", "sketch")
	// An embed is part of someone else's page, and must not touch the reader's drawings.
	if link, _ := address.Parse(env.query); !link.Embed {
		env.local, env.tab = browser.Local, browser.Tab
	}
	return env
}
