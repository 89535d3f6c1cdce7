package web

import (
	"bytes"
	_ "embed"
	"html/template"

	"example.com/lockkey/app"
)

// contentSecurityPolicy lets any site embed the page, which has no account or
// secret that clickjacking could abuse. frame-src is for the code runner's frame.
const contentSecurityPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; frame-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

// page wraps content in the HTML document that loads these assets. If the public
// address is empty, the document names no picture for link previews.
func (a assets) page(content app.Prerendered, public string) *resource {
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, struct {
		app.Prerendered
		Public, Assets, Bundles, Policy string
		WasmSize                        int
	}{content, public, a.folder, string(encode(a.onDemand.index())), contentSecurityPolicy, a.files[wasmName].size})
	if err != nil {
		panic(err) // only a mistake in the template can cause it
	}
	return newResource("page.html", html.Bytes())
}
