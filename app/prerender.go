//go:build !js

package app

import (
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/study"
)

// A Prerendered page is what a server sends, to be read before the wasm arrives.
type Prerendered struct {
	Lang        string
	Title       string
	Description string
	Query       string // of the page, rebuilt from parsed values; empty for the Shell
	Body        template.HTML
}

// Prerender renders the page at the address site, for a query and an Accept-Language header.
func Prerender(site, query, acceptLanguage string) Prerendered {
	s := newSession(site, query, locale.Negotiate(acceptLanguage))
	if p := s.editor.Puzzle(); s.editor.Answer().Study == nil {
		s.editor.Learn(study.Of(p))
	}
	s.settle()
	return Prerendered{
		Lang:        string(s.lang),
		Title:       s.title(),
		Description: s.say(locale.Rules),
		Query:       s.here().String(),
		Body:        safeHTML(&page{session: s}) + safeHTML(loader()),
	}
}

// Stylesheet returns the CSS for the colours of pictures.
func Stylesheet() string { return picture.Stylesheet() }

// safeHTML mends go-app's HTML. That has its text escaped, but its attribute
// values quoted as Go strings, from which a quote would break out. It also has
// line breaks between elements that the browser's rendering has not.
func safeHTML(ui app.UI) template.HTML {
	var out strings.Builder
	for rest := app.HTMLString(ui); ; {
		text, tag, found := strings.Cut(rest, "<")
		out.WriteString(strings.Trim(text, "\n"))
		if !found {
			return template.HTML(out.String())
		}
		rest = mendTag(&out, tag)
	}
}

// mendTag rewrites the tag that text starts with, and returns what follows it.
func mendTag(out *strings.Builder, text string) (rest string) {
	word := func() string {
		end := strings.IndexAny(text, " =>")
		w := text[:end]
		text = text[end:]
		return w
	}
	parts := []string{word()}
	for text[0] == ' ' {
		text = text[1:]
		// go-app leaves out the value "true", which ARIA and data attributes need.
		name, value := word(), "true"
		if text[0] == '=' {
			quoted, _ := strconv.QuotedPrefix(text[1:])
			value, _ = strconv.Unquote(quoted)
			text = text[1+len(quoted):]
		}
		switch {
		case !slices.Contains(switches, name):
			parts = append(parts, name+`="`+html.EscapeString(value)+`"`)
		case value == "true":
			parts = append(parts, name)
		}
	}
	slices.Sort(parts[1:]) // go-app's order is random, and an ETag needs one
	out.WriteString("<" + strings.Join(parts, " ") + ">")
	return text[1:]
}

// switches are the attributes that are on by being there, even as "false".
var switches = []string{"checked", "disabled", "hidden", "open", "readonly", "selected"}
