package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"example.com/lockkey/wasm_exec/build"
)

// mediaTypes does not ask the system, whose table is wrong on some machines.
var mediaTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
	".wasm": "application/wasm",
}

// A resource is the answer to a GET.
type resource struct {
	mediaType string
	body      []byte
	hash      string
	packed    map[string][]byte // by encoding; if nil, the body is packed when asked for
}

func newResource(name string, body []byte) *resource {
	return &resource{mediaType: mediaTypes[path.Ext(name)], body: body, hash: hash(body)}
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}

func (res *resource) serve(w http.ResponseWriter, r *http.Request) {
	body, tag := res.body, res.hash
	if encoding := chooseEncoding(r.Header.Get("Accept-Encoding")); encoding != "" && res.mediaType != mediaTypes[".png"] {
		body, tag = res.pack(encoding), tag+"-"+encoding
		w.Header().Set("Content-Encoding", encoding)
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	}
	w.Header().Set("Content-Type", res.mediaType)
	w.Header().Set("ETag", `"`+tag+`"`)
	w.Header().Add("Vary", "Accept-Encoding")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}

func (res *resource) pack(encoding string) []byte {
	switch {
	case res.packed != nil:
		return res.packed[encoding]
	case encoding == "br":
		return build.Brotli(res.body, build.Quick)
	default:
		return build.Gzip(res.body)
	}
}

// chooseEncoding returns the best one that an Accept-Encoding header allows, or "".
func chooseEncoding(accepted string) string {
	chosen := ""
	for item := range strings.SplitSeq(strings.ToLower(accepted), ",") {
		name, weight, _ := strings.Cut(strings.ReplaceAll(item, " ", ""), ";q=")
		if q, err := strconv.ParseFloat(weight, 64); err == nil && q == 0 {
			continue
		}
		if name == "br" || name == "gzip" && chosen == "" {
			chosen = name
		}
	}
	return chosen
}
