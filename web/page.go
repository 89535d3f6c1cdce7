package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"

	"example.com/lockkey/app"
)

// loaderScript is the page's one inline script.
var loaderScript = ownSource("loader.js")

// contentSecurityPolicy lets any site embed the page, which has no account or
// secret that clickjacking could abuse. frame-src is for the code runner's frame.
var contentSecurityPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' " + hashSource(loaderScript) + "; style-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; frame-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// hashSource returns the words with which a policy allows one inline script.
func hashSource(script string) string {
	sum := sha256.Sum256([]byte(script))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

// page wraps content in the HTML document that loads these assets. If the public
// address is empty, the document names no picture for link previews.
func (a assets) page(content app.Prerendered, public string) *resource {
	var html bytes.Buffer
	wasm := a.files[wasmName]
	err := pageTemplate.Execute(&html, struct {
		app.Prerendered
		Public, Assets, Bundles, Policy, WasmHash string
		WasmSize                                  int
		Loader                                    template.JS
	}{content, public, a.folder, string(encode(a.onDemand.index())), contentSecurityPolicy, wasm.hash, wasm.size, template.JS(loaderScript)})
	if err != nil {
		panic(err) // only a mistake in the template can cause it
	}
	return newResource("page.html", html.Bytes())
}
