// Package web serves the page and its assets, and keeps no state. It is a part
// of the program, not a library.
//
// It does without go-app's Handler, which copies the request's URL into the page
// unescaped and fetches /robots.txt from whatever the Host header names.
package web

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"io/fs"
	"net/http"
	"runtime"
	"strings"

	"example.com/lockkey/app"
)

// maxURL leaves room for two 64×64 grids in the plain form, which take 8.3 KiB.
const maxURL = 16 << 10

// Any site may frame the page: it has no account or secret to be tricked out of.
const contentSecurityPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'"

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

// A Site is the page and its assets.
type Site struct {
	// PublicURL is the page's address behind a proxy, ending in a slash. If it is
	// empty, links for previews go by the request's Host.
	PublicURL string

	assets   assets
	painters chan struct{} // has an element for each preview that is being drawn
}

// NewSite returns the site for the files that package build makes.
func NewSite(client fs.FS) (*Site, error) {
	assets, err := loadAssets(client)
	return &Site{assets: assets, painters: make(chan struct{}, runtime.GOMAXPROCS(0))}, err
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "no-referrer")
	asset, isAsset := s.assets.at(strings.TrimPrefix(r.URL.Path, "/"))
	switch {
	case len(r.RequestURI) > maxURL:
		http.Error(w, "The address is longer than 16 KiB.\n주소가 16 KiB보다 깁니다.", http.StatusRequestURITooLong)
	case r.URL.Path != "/" && r.URL.Path != "/"+previewName && !isAsset:
		http.Error(w, "There is no such page.\n없는 페이지입니다.", http.StatusNotFound)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		w.WriteHeader(http.StatusMethodNotAllowed)
	case isAsset:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		asset.serve(w, r)
	case r.URL.Path != "/":
		s.servePreview(w, r)
	default:
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Vary", "Accept-Language")
		public := cmp.Or(s.PublicURL, "http://"+r.Host+"/")
		s.page(app.Prerender(public, r.URL.RawQuery, r.Header.Get("Accept-Language")), public).serve(w, r)
	}
}

func (s *Site) page(content app.Prerendered, public string) *resource {
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, struct {
		app.Prerendered
		Public, Assets string
		WasmSize       int
	}{content, public, s.assets.folder, len(s.assets.files[wasmName].body)})
	if err != nil {
		panic(err) // only a mistake in the template can cause it
	}
	return newResource("page.html", html.Bytes())
}
