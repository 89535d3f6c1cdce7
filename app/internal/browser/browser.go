// Package browser wraps the browser's APIs. A call that the browser may refuse
// returns an error or false here, since a JavaScript exception would end the app.
package browser

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// try turns an exception in a call to JavaScript into an error.
func try(f func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refused: %v", thrown)
		}
	}()
	f()
	return nil
}

// await calls done when a promise settles, with its value or its reason.
func await(promise app.Value, done func(value app.Value, fulfilled bool)) {
	var onFulfilled, onRejected app.Func
	settle := func(fulfilled bool) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any {
			onFulfilled.Release()
			onRejected.Release()
			done(args[0], fulfilled)
			return nil
		})
	}
	onFulfilled, onRejected = settle(true), settle(false)
	promise.Call("then", onFulfilled, onRejected)
}

// Document returns the page's document.
func Document() app.Value { return app.Window().Get("document") }

// Root returns the html element.
func Root() app.Value { return Document().Get("documentElement") }

// Listen handles an event on the window for the life of the page. Unlike
// go-app's listeners it runs at once, and redraws nothing by itself.
func Listen(event string, handle func(app.Event)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	}))
}

// Languages returns the user's languages, in order of preference, with commas between.
func Languages() string {
	navigator := app.Window().Get("navigator")
	if list := navigator.Get("languages"); list.Truthy() && list.Length() > 0 {
		return list.Call("join", ",").String()
	}
	return navigator.Get("language").String()
}

// PrefersReducedMotion reports whether the user has asked for reduced motion.
func PrefersReducedMotion() bool { return matches("(prefers-reduced-motion: reduce)") }

// Portrait reports whether the window is taller than it is wide.
func Portrait() bool { return matches("(orientation: portrait)") }

// ByTouch reports whether the main pointer is a finger, as on a phone.
func ByTouch() bool { return matches("(pointer: coarse)") }

func matches(media string) bool { return app.Window().Call("matchMedia", media).Get("matches").Bool() }

func location() app.Value { return app.Window().Get("location") }

// Query returns the address bar's text after the question mark.
func Query() string { return strings.TrimPrefix(location().Get("search").String(), "?") }

// Link returns the whole address of this page with another query, such as "?p=…".
func Link(query string) string {
	return location().Get("origin").String() + location().Get("pathname").String() + query
}

// ReplaceQuery changes the address without adding to the history. It reports
// whether that worked, as a browser may refuse with or without an exception.
func ReplaceQuery(query string) bool {
	err := try(func() { app.Window().Get("history").Call("replaceState", nil, "", query) })
	return err == nil && "?"+Query() == query
}

// PushQuery adds a history entry, if the browser lets it.
func PushQuery(query string) {
	_ = try(func() { app.Window().Get("history").Call("pushState", nil, "", query) })
}

// DisableRouter takes clicks and the Back button away from go-app. Its router
// has nothing to do on one page, and panics on a fragment such as #100%.
func DisableRouter() {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
}
