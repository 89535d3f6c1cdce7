package e2e

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is the timeout for every condition that a test waits for.
const patience = 2 * time.Minute

// A tab fails its test on a console error or a request to another origin.
type tab struct {
	testing.TB
	ctx   context.Context
	site  string
	frame runtime.ExecutionContextID // if set, scripts run in this frame instead of the page

	mu        sync.Mutex
	origins   []string
	frames    map[string]runtime.ExecutionContextID // the newest frame of each origin
	problems  []string
	forgiving bool // the test causes errors on purpose
}

// An option prepares a tab before it opens a page.
type option func(*tab)

// open loads the site with a query in a new browser profile, and waits until the app takes input.
func open(t testing.TB, query string, options ...option) *tab {
	t.Helper()
	b := newTab(t, options...)
	b.visit(query)
	return b
}

func newTab(t testing.TB, options ...option) *tab {
	return attach(chrome, t, []chromedp.ContextOption{chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true)}, options)
}

// another opens a second tab in the same profile.
func (b *tab) another(query string) *tab {
	other := attach(b.ctx, b.TB, []chromedp.ContextOption{chromedp.WithNewWindow(true)}, []option{at(b.site)})
	other.visit(query)
	return other
}

func attach(parent context.Context, t testing.TB, where []chromedp.ContextOption, options []option) *tab {
	b := &tab{TB: t, frames: map[string]runtime.ExecutionContextID{}}
	at(siteFor(t))(b)
	ctx, closeTab := chromedp.NewContext(parent, append(where, chromedp.WithListener(b.watch))...)
	b.ctx = ctx
	t.Cleanup(func() {
		closeTab()
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, problem := range b.problems {
			t.Error(problem)
		}
	})
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	for _, prepare := range append([]option{desktop(1000), speaking("en-US"), media("prefers-color-scheme", "light")}, options...) {
		prepare(b)
	}
	// Storing the site for offline use takes a fifth of a short test. Those that are about it have hosts of their own.
	if testing.Short() && b.site == site {
		before("delete Navigator.prototype.serviceWorker")(b)
	}
	return b
}

func (b *tab) watch(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	complain := func(format string, args ...any) {
		if !b.forgiving {
			b.problems = append(b.problems, fmt.Sprintf(format, args...))
		}
	}
	switch e := event.(type) {
	case *runtime.EventExecutionContextCreated:
		b.frames[e.Context.Origin] = e.Context.ID
	case *runtime.EventExceptionThrown:
		complain("exception: %+v", e.ExceptionDetails.Exception)
	case *runtime.EventConsoleAPICalled:
		// Go prints a panic with console.log, and the app has nothing else to print.
		complain("console.%s: %s %s", e.Type, e.Args[0].Value, e.Args[0].Description)
	case *log.EventEntryAdded:
		// The browser fetches these at any time, even from a server that has stopped or has a newer release.
		unasked := strings.Contains(e.Entry.URL, "/icon") || strings.HasSuffix(e.Entry.URL, "/manifest.json")
		if e.Entry.Level == "error" && !unasked {
			complain("console error: %s %s", e.Entry.Text, e.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		address := e.Request.URL
		if !strings.HasPrefix(address, "data:") && !slices.Contains(b.origins, origin(strings.TrimPrefix(address, "blob:"))) {
			b.problems = append(b.problems, "request to another origin: "+address)
		}
	}
}

func origin(address string) string {
	address, _, _ = strings.Cut(address, "#")
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	return u.Scheme + "://" + u.Host
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.Fatal(err)
	}
	return result
}

// at makes a tab use a site other than the shared one.
func at(address string) option {
	return func(b *tab) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.site, b.origins = address, append(b.origins, origin(address))
	}
}

func desktop(height int64) option {
	return func(b *tab) { b.do(chromedp.EmulateViewport(1280, height)) }
}

func phone(b *tab) { phoneOf(360, 740)(b) }

func phoneOf(width, height int64) option {
	return func(b *tab) {
		b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile))
		call(b, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 2})
	}
}

// speaking sets the browser's language. It also sets the user agent of a CUBOT
// phone, which go-app's own loader mistakes for a bot.
func speaking(language string) option {
	return func(b *tab) {
		call(b, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
			UserAgent: "Mozilla/5.0 (Linux; Android 10; CUBOT X30)", AcceptLanguage: language,
		})
	}
}

func media(feature, value string) option {
	return func(b *tab) {
		call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: feature, Value: value}},
		})
	}
}

// before runs a script in each page before the page's own scripts.
func before(script string) option {
	return func(b *tab) {
		call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
}

func forgiving(b *tab) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.forgiving = true
}

func (b *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) visit(query string) {
	b.Helper()
	b.do(chromedp.Navigate(b.site + query))
	b.waitReady()
}

func (b *tab) reload() {
	b.Helper()
	b.do(chromedp.Reload())
	b.waitReady()
}

func (b *tab) waitReady() {
	b.Helper()
	b.until(`document.documentElement.hasAttribute("data-ready")`)
}

// enterFrame makes scripts run in the page's frame from another origin.
func (b *tab) enterFrame(address string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.frame = b.frames[origin(address)]
}

func (b *tab) inFrame(params *runtime.EvaluateParams) {
	chromedp.EvalAwaitPromise(params)
	params.ContextID = b.frame
}

func eval[T any](b *tab, script string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script, b.inFrame))
	if err != nil {
		b.Fatalf("%.200s: %v", script, err)
	}
	return value
}

func (b *tab) run(script string) {
	b.Helper()
	eval[chromedp.Void](b, script)
}

// poll evaluates an expression until its value is accepted. Unlike chromedp.Poll, it survives a navigation.
func (b *tab) poll(expression, wanted string, accept func(string) bool) {
	b.Helper()
	start := time.Now()
	ctx, cancel := context.WithTimeout(b.ctx, 2*patience) // a renderer that has died never answers
	defer cancel()
	// Polling slows down in a long wait, or it would take the processor from what it waits for.
	for ; ; <-time.After(min(10*time.Millisecond+time.Since(start)/10, 100*time.Millisecond)) {
		got, err := chromedp.Run(ctx, chromedp.Evaluate[string](`(async () => String(await (`+expression+`)))()`, b.inFrame))
		if err == nil && accept(got) {
			return
		}
		if time.Since(start) > patience {
			b.Fatalf("%s\n is %.400q (error %v)\n want %.400q", expression, got, err, wanted)
		}
	}
}

func (b *tab) equals(expression, want string) {
	b.Helper()
	b.poll(expression, want, func(got string) bool { return got == want })
}

func (b *tab) until(condition string) {
	b.Helper()
	b.equals("!!("+condition+")", "true")
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func attribute(selector, name string) string {
	return fmt.Sprintf("%s.getAttribute(%q)", element(selector), name)
}

func (b *tab) has(selector, name, want string) {
	b.Helper()
	b.equals(attribute(selector, name), want)
}

// says waits until an element is shown and its text contains words.
func (b *tab) says(selector, words string) {
	b.Helper()
	b.poll(`(e => e.checkVisibility() ? e.innerText : "")(`+element(selector)+")", "…"+words+"…", func(got string) bool { return strings.Contains(got, words) })
}

func (b *tab) sees(selector string) {
	b.Helper()
	b.until(element(selector) + "?.checkVisibility({visibilityProperty: true})")
}

func (b *tab) noNotice() {
	b.Helper()
	b.equals(element("#notice")+".textContent", "")
}

func (b *tab) key(rows string) {
	b.Helper()
	b.has("#key", "data-rows", rows)
}

func (b *tab) lock(rows string) {
	b.Helper()
	b.has("#lock", "data-rows", rows)
}

func (b *tab) opens(want bool) {
	b.Helper()
	b.has("#verdict", "data-opens", fmt.Sprint(want))
}

func (b *tab) placed(want string) {
	b.Helper()
	b.has("#fit", "data-placement", want)
}

// The contest's example.
const (
	exampleKey  = "000,100,011"
	exampleLock = "111,110,101"
	exampleCode = "10260KQUxcT0"
)

func plain(key, lock string) string { return "?key=" + key + "&lock=" + lock }

// filled returns the rows of a grid that is all one digit.
func filled(size int, digit string) string {
	return strings.Join(slices.Repeat([]string{strings.Repeat(digit, size)}, size), ",")
}
