package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"example.com/lockkey/wasm_exec/build"
)

// testSite has the given text in place of the wasm, which these tests never run.
func testSite(t *testing.T, wasm string) *Site {
	t.Helper()
	site, err := NewSite(fstest.MapFS{
		"app.wasm":     {Data: []byte(wasm)},
		"app.wasm.br":  {Data: build.Brotli([]byte(wasm), build.Quick)},
		"app.wasm.gz":  {Data: build.Gzip([]byte(wasm))},
		"wasm_exec.js": {Data: []byte("// runtime\n")},
	}, Place{})
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func serve(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

type answer struct {
	status int
	header http.Header
	body   string
}

// get sends the query as it is, unescaped, and the headers in pairs.
func get(t *testing.T, address string, headers ...string) answer {
	t.Helper()
	address, query, _ := strings.Cut(address, "?")
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.URL.RawQuery = query
	request.Header.Set("Accept-Encoding", "identity")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return answer{response.StatusCode, response.Header, string(body)}
}

func TestThePageReadsWithoutTheWasm(t *testing.T) {
	base := serve(t, testSite(t, "wasm"))
	wide := strings.Repeat(strings.Repeat("1", 64)+",", 63) + strings.Repeat("1", 63) + "0"
	for _, test := range []struct {
		query, language string
		want            []string
	}{
		{"", "", []string{`lang="en">`, `data-rows="000,100,011"`, `data-opens="true"`, `data-placement="1,1,1"`, "1 down and 1 right"}},
		{"p=1028iKtLJ0JLN9", "ko-KR", []string{`<html lang="ko">`, `data-rows="010,110,101"`, "열려요"}},
		{"key=0&lock=0&lang=en", "ko", []string{`<html lang="en">`, `data-opens="false"`, "1 gap"}},
		{"key=" + wide + "&lock=" + wide, "", []string{`data-opens="true"`, "Way 1 of 5"}},
		{"view=check&kit=go", "", []string{`id="kit"`, base + "/?view=check&amp;kit=go&amp;report="}},
		{"report=120da060AbqBZ", "", []string{`data-mistake="no-negative-offsets"`, "<title>Check my code: Fails 4 of 13"}},
		{"p=1028iKtL", "", []string{"This link is cut off"}},
	} {
		got := get(t, base+"/?"+test.query, "Accept-Language", test.language)
		for _, want := range test.want {
			if got.status != http.StatusOK || !strings.Contains(got.body, want) {
				t.Errorf("?%.30s: status %d, and no %s", test.query, got.status, want)
			}
		}
		if policy := got.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") ||
			strings.Contains(policy, "'unsafe-") {
			t.Errorf("the policy is %q", policy)
		}
	}
}

func TestOutsideTextNeverReachesThePage(t *testing.T) {
	base := serve(t, testSite(t, "wasm"))
	const attack = `"'><script>intruder</script>`
	for _, name := range []string{"p", "key", "lock", "lang", "view", "kit", "report", "utm_source", attack} {
		for _, value := range []string{attack, url.QueryEscape(attack)} {
			got := get(t, base+"/?"+name+"="+value, "Accept-Language", attack)
			if got.status != http.StatusOK || strings.Contains(got.body, "intruder") {
				t.Errorf("%s=%s: status %d, or the text is in the page", name, value, got.status)
			}
		}
	}
}

func TestUnknownPathsAreNotFoundAndFetchNothing(t *testing.T) {
	var fetches atomic.Int32
	bystander := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { fetches.Add(1) }))
	site := testSite(t, "wasm")
	base := serve(t, site)
	for _, path := range []string{"/robots.txt", "/sitemap.xml", "/ads.txt", "/nowhere", "/assets/", "/" + site.assets.folder, "/assets/0/app.wasm"} {
		if got := get(t, base+path, "Host", strings.TrimPrefix(bystander, "http://")); got.status != http.StatusNotFound {
			t.Errorf("%s: status %d", path, got.status)
		}
	}
	if fetches.Load() != 0 {
		t.Error("the server fetched from the Host header")
	}
}

func TestRefusals(t *testing.T) {
	site := testSite(t, "wasm")
	base := serve(t, site)
	for length, want := range map[int]int{maxURL: http.StatusOK, maxURL + 1: http.StatusRequestURITooLong} {
		if got := get(t, base+"/?"+strings.Repeat("x", length-2)); got.status != want {
			t.Errorf("a URL of %d bytes: status %d; want %d", length, got.status, want)
		}
	}
	posted := httptest.NewRecorder()
	if site.ServeHTTP(posted, httptest.NewRequest(http.MethodPost, "/", nil)); posted.Code != http.StatusMethodNotAllowed {
		t.Errorf("POST: status %d", posted.Code)
	}
}

func TestTypesCompressionAndValidators(t *testing.T) {
	site := testSite(t, "wasm")
	base := serve(t, site)
	unpack := map[string]func(io.Reader) io.Reader{
		"":     func(r io.Reader) io.Reader { return r },
		"br":   func(r io.Reader) io.Reader { return brotli.NewReader(r) },
		"gzip": func(r io.Reader) io.Reader { z, _ := gzip.NewReader(r); return z },
	}
	for path, mediaType := range map[string]string{
		"":                              "text/html",
		site.assets.folder + "app.wasm": "application/wasm",
		site.assets.folder + "boot.js":  "text/javascript",
		site.assets.folder + "draw.css": "text/css",
		site.assets.folder + "icon.svg": "image/svg+xml",
		"worker.js":                     "text/javascript",
		"manifest.json":                 "application/json",
	} {
		plain := get(t, base+"/"+path)
		for accepted, encoding := range map[string]string{"identity": "", "gzip, deflate, br": "br", "br;q=0, gzip": "gzip"} {
			got := get(t, base+"/"+path, "Accept-Encoding", accepted)
			if !strings.HasPrefix(got.header.Get("Content-Type"), mediaType) || got.header.Get("Content-Encoding") != encoding {
				t.Fatalf("/%s for %s: headers %v", path, accepted, got.header)
			}
			if body, err := io.ReadAll(unpack[encoding](strings.NewReader(got.body))); err != nil || !bytes.Equal(body, []byte(plain.body)) {
				t.Errorf("/%s for %s unpacks to something else: %v", path, accepted, err)
			}
			again := get(t, base+"/"+path, "Accept-Encoding", accepted, "If-None-Match", got.header.Get("ETag"))
			if again.status != http.StatusNotModified {
				t.Errorf("/%s for %s: status %d for its own ETag", path, accepted, again.status)
			}
		}
	}
	if get(t, base+"/?key=0&lock=0", "If-None-Match", get(t, base).header.Get("ETag")).status != http.StatusOK {
		t.Error("two puzzles share an ETag")
	}
	if testSite(t, "another wasm").assets.folder == site.assets.folder {
		t.Error("two releases share the addresses of their assets")
	}
}

func TestEveryStatusHasTheLengthOfItsBody(t *testing.T) {
	site := testSite(t, "wasm")
	address := serve(t, site) + "/" + site.assets.folder + "boot.js"
	for _, test := range []struct {
		header, value string
		status        int
	}{
		{"Accept", "*/*", http.StatusOK},
		{"Range", "bytes=0-9", http.StatusPartialContent},
		{"If-Match", `"another"`, http.StatusPreconditionFailed},
		{"Range", "bytes=9999999-", http.StatusRequestedRangeNotSatisfiable},
	} {
		got := get(t, address, "Accept-Encoding", "br", test.header, test.value)
		if got.status != test.status || got.header.Get("Content-Length") != strconv.Itoa(len(got.body)) {
			t.Errorf("%s: status %d, %d bytes, headers %v", test.header, got.status, len(got.body), got.header)
		}
		isContent := test.status < http.StatusBadRequest
		if (got.header.Get("Content-Encoding") == "br") != isContent || strings.Contains(got.header.Get("Cache-Control"), "immutable") != isContent {
			t.Errorf("status %d has the headers %v", got.status, got.header)
		}
	}
}

func TestTheSameFilesMakeTheSameRelease(t *testing.T) {
	if first, second := testSite(t, "wasm").assets.folder, testSite(t, "wasm").assets.folder; first != second {
		t.Errorf("a restart moves the assets from %s to %s", first, second)
	}
}

func TestShutdownFinishesTheAnswerUnderWay(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	listener, err := Listen(ctx, "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	closing := make(chan struct{})
	served := make(chan error)
	go func() {
		served <- Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Context().Value(http.ServerContextKey).(*http.Server).RegisterOnShutdown(func() { close(closing) })
			stop()
			<-closing
			_, _ = io.WriteString(w, "finished")
		}))
	}()
	if got := get(t, URL(listener)); got.body != "finished" {
		t.Errorf("the answer is %q", got.body)
	}
	if err := <-served; err != nil {
		t.Error(err)
	}
}
