package web

import (
	"bytes"
	_ "embed"
	"html/template"

	"example.com/lockkey/app"
)

// Any site may frame the page: it has no account or secret to be tricked out of.
const contentSecurityPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

//go:embed page.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

// page puts content in the frame that loads these assets. Without a public
// address it has no picture for link previews.
func (a assets) page(content app.Prerendered, public string) *resource {
	var html bytes.Buffer
	err := pageTemplate.Execute(&html, struct {
		app.Prerendered
		Public, Assets, Policy string
		WasmSize               int
	}{content, public, a.folder, contentSecurityPolicy, len(a.files[wasmName].body)})
	if err != nil {
		panic(err) // only a mistake in the template can cause it
	}
	return newResource("page.html", html.Bytes())
}
