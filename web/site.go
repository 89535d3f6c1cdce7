// Package web serves the page and its assets, or writes them out for a static
// host. It keeps no state. It is a part of the program, not a library.
//
// It does not use go-app's Handler, which copies the request's URL into the page
// unescaped and fetches /robots.txt from whatever the Host header names.
package web

import (
	"cmp"
	"io/fs"
	"net/http"
	"path"
	"runtime"
	"strings"

	"example.com/lockkey/app"
)

// maxURL leaves room for two 64×64 grids in the plain form, which take 8.3 KiB.
const maxURL = 16 << 10

// A Site is the page and its assets.
type Site struct {
	place        Place
	assets       assets
	files        map[string]*resource // all but the page and its preview, by relative address
	previewSlots chan struct{}        // a semaphore for the previews that are being drawn
}

// NewSite returns the site for the files of [build.Client], without npm packages.
func NewSite(client fs.FS, place Place) (*Site, error) {
	return NewSiteWithPackages(client, nil, place)
}

// NewSiteWithPackages is like [NewSite], and also serves the files of
// [build.Packages]. If packages is nil, the page says that it cannot run code.
func NewSiteWithPackages(client, packages fs.FS, place Place) (*Site, error) {
	assets, err := loadAssets(client, packages)
	if err != nil {
		return nil, err
	}
	files := assets.byAddress()
	files[workerName], files[manifestName] = assets.worker(), assets.manifest(place.Path())
	return &Site{place, assets, files, make(chan struct{}, runtime.GOMAXPROCS(0))}, nil
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("Cache-Control", "no-cache")
	name := strings.TrimPrefix(r.URL.Path, "/")
	file, isFile := s.files[name]
	switch {
	case len(r.RequestURI) > maxURL:
		http.Error(w, "The address is longer than 16 KiB.\n주소가 16 KiB보다 깁니다.", http.StatusRequestURITooLong)
	case r.URL.Path != "/" && name != previewName && !isFile:
		http.Error(w, "There is no such page.\n없는 페이지입니다.", http.StatusNotFound)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		w.WriteHeader(http.StatusMethodNotAllowed)
	case isFile:
		if strings.HasPrefix(name, assetsFolder) {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		// The runner's frame states its own policy in a meta element, which also
		// holds on a static host. The page's policy would forbid it to run code.
		if strings.HasPrefix(name, s.assets.onDemand[runnerName].folder) && path.Ext(name) == ".html" {
			w.Header().Del("Content-Security-Policy")
		}
		file.serve(w, r)
	case name == previewName:
		s.servePreview(w, r)
	default:
		w.Header().Set("Vary", "Accept-Language")
		public := cmp.Or(s.place.PublicURL, "http://"+r.Host+"/")
		s.assets.page(app.Prerender(public, r.URL.RawQuery, r.Header.Get("Accept-Language")), public).serve(w, r)
	}
}
