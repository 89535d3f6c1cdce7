// Package http stands in for net/http when the wasm is compiled.
//
// go-app keeps its server in the same package as its components. The browser
// never runs that server, but importing net/http links in TLS and much else for
// their init functions. This declares just enough for go-app to compile.
package http

import (
	"errors"
	"io"
	"net/url"
)

// The status codes that go-app names.
const (
	StatusOK                  = 200
	StatusNotModified         = 304
	StatusNotFound            = 404
	StatusInternalServerError = 500
)

// The types that go-app names, with the fields and methods that it uses.
type (
	// Dir is a folder to serve.
	Dir string
	// Header holds header fields.
	Header interface {
		Get(name string) string
		Set(name, value string)
	}
	// Handler answers requests.
	Handler interface {
		ServeHTTP(ResponseWriter, *Request)
	}
	// ResponseWriter takes a response.
	ResponseWriter interface {
		io.Writer
		Header() Header
		WriteHeader(status int)
	}
	// Request is a request to a server.
	Request struct {
		URL    *url.URL
		Host   string
		Header Header
		TLS    *struct{}
	}
	// Response is a server's answer.
	Response struct {
		StatusCode int
		Header     Header
		Body       io.ReadCloser
	}
)

// Get fails. Browser code fetches through package browser.
func Get(string) (*Response, error) { return nil, errors.ErrUnsupported }

// NotFound answers with that status.
func NotFound(w ResponseWriter, _ *Request) { w.WriteHeader(StatusNotFound) }

// FileServer returns no handler, since a browser serves nothing.
func FileServer(Dir) Handler { return nil }
