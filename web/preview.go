package web

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"example.com/lockkey/app"
)

const previewName = "preview.png"

// ParsePublicURL checks an address for Site.PublicURL, and ends it with a slash.
func ParsePublicURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || strings.ContainsAny(text, "?#") {
		return "", errors.New("want an address such as https://example.com/lock/")
	}
	return strings.TrimSuffix(u.String(), "/") + "/", nil
}

// servePreview draws no more pictures at once than there are processors. Each
// takes a few megabytes, and drawing more at a time would not be faster.
func (s *Site) servePreview(w http.ResponseWriter, r *http.Request) {
	select {
	case s.painters <- struct{}{}:
	case <-r.Context().Done():
		return
	}
	file, err := func() ([]byte, error) {
		defer func() { <-s.painters }()
		return app.Preview(r.URL.RawQuery)
	}()
	if err != nil {
		http.Error(w, "The link's puzzle cannot be read.\n링크에 담긴 퍼즐을 읽을 수 없습니다.", http.StatusBadRequest)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=86400")
	newResource(previewName, file).serve(w, r)
}
