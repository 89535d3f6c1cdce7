package web

import (
	"net/http"

	"example.com/lockkey/app"
)

const previewName = "preview.png"

// servePreview draws no more pictures at once than there are processors. Each
// takes a few megabytes, and drawing more at a time would not be faster.
func (s *Site) servePreview(w http.ResponseWriter, r *http.Request) {
	select {
	case s.previewSlots <- struct{}{}:
	case <-r.Context().Done():
		return
	}
	file, err := func() ([]byte, error) {
		defer func() { <-s.previewSlots }()
		return app.Preview(r.URL.RawQuery)
	}()
	if err != nil {
		http.Error(w, "The link's puzzle cannot be read.\n링크에 담긴 퍼즐을 읽을 수 없습니다.", http.StatusBadRequest)
		return
	}
	w.Header().Set("Cache-Control", "public, max-age=86400")
	newResource(previewName, file).serve(w, r)
}
