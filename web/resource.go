package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/andybalholm/brotli"

	"example.com/lockkey/wasm_exec/build"
)

// mediaTypes replaces package mime, which asks the system and is wrong on some machines.
var mediaTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".mjs":  "text/javascript; charset=utf-8",
	".png":  "image/png",
	".py":   "text/plain; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
	".zip":  "application/zip",
}

// A resource is the answer to a GET. Each form of its content is computed when
// it is first needed, and then kept.
type resource struct {
	mediaType          string
	hash               string
	size               int // of the body, in bytes
	body, brotli, gzip func() []byte
}

// newResource returns a resource that is cheap to compress, for content that may be sent only once.
func newResource(name string, body []byte) *resource {
	return newResourceAtLevel(name, body, build.Quick)
}

func newResourceAtLevel(name string, body []byte, brotliLevel int) *resource {
	return &resource{
		mediaType: mediaTypes[path.Ext(name)],
		hash:      hash(body),
		size:      len(body),
		body:      constant(body),
		brotli:    sync.OnceValue(func() []byte { return build.Brotli(body, brotliLevel) }),
		gzip:      sync.OnceValue(func() []byte { return build.Gzip(body) }),
	}
}

// loadResource reads a file that package build has compressed. The build cache
// has the file itself, its .br and its .gz. A release has only the .br.
func loadResource(files fs.FS, name string) (*resource, error) {
	compressed, err := fs.ReadFile(files, name+".br")
	if err != nil {
		return nil, err
	}
	body, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return resourceFromBrotli(name, compressed)
	}
	if err != nil {
		return nil, err
	}
	gzipped, err := fs.ReadFile(files, name+".gz")
	res := newResource(name, body)
	res.brotli, res.gzip = constant(compressed), constant(gzipped)
	return res, err
}

// resourceFromBrotli does not keep the body in memory until a client needs it,
// because nearly every client accepts Brotli.
func resourceFromBrotli(name string, compressed []byte) (*resource, error) {
	digest := sha256.New()
	size, err := io.Copy(digest, brotli.NewReader(bytes.NewReader(compressed)))
	if err != nil {
		return nil, fmt.Errorf("%s.br: %w", name, err)
	}
	decompress := func() []byte {
		body := make([]byte, size)
		_, _ = io.ReadFull(brotli.NewReader(bytes.NewReader(compressed)), body) // it has been read once already
		return body
	}
	return &resource{
		mediaType: mediaTypes[path.Ext(name)],
		hash:      shortHash(digest.Sum(nil)),
		size:      int(size),
		body:      sync.OnceValue(decompress),
		brotli:    constant(compressed),
		gzip:      sync.OnceValue(func() []byte { return build.Gzip(decompress()) }),
	}, nil
}

func constant(content []byte) func() []byte { return func() []byte { return content } }

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return shortHash(sum[:])
}

func shortHash(sum []byte) string { return hex.EncodeToString(sum[:8]) }

func (res *resource) serve(w http.ResponseWriter, r *http.Request) {
	content, tag, encoding := res.body, res.hash, ""
	if res.mediaType != mediaTypes[".png"] {
		encoding = chooseEncoding(r.Header.Get("Accept-Encoding"))
	}
	switch encoding {
	case "br":
		content, tag = res.brotli, tag+"-br"
	case "gzip":
		content, tag = res.gzip, tag+"-gzip"
	}
	w.Header().Set("Content-Type", res.mediaType)
	w.Header().Set("ETag", `"`+tag+`"`)
	w.Header().Add("Vary", "Accept-Encoding")
	http.ServeContent(contentWriter{w, encoding}, r, "", time.Time{}, bytes.NewReader(content()))
}

// A contentWriter sets the headers that depend on the status which [http.ServeContent]
// chooses. ServeContent leaves out Content-Length if it finds Content-Encoding set.
type contentWriter struct {
	http.ResponseWriter
	encoding string
}

func (w contentWriter) WriteHeader(status int) {
	switch {
	case status >= http.StatusBadRequest:
		w.Header().Set("Cache-Control", "no-store")
	case status != http.StatusNotModified && w.encoding != "":
		w.Header().Set("Content-Encoding", w.encoding)
	}
	w.ResponseWriter.WriteHeader(status)
}

// chooseEncoding returns the best encoding that an Accept-Encoding header allows: "br", "gzip" or "".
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
