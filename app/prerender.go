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
	"example.com/lockkey/app/internal/puzzle/study"
)

// A Prerendered page is what a server sends, to be read before the wasm arrives.
type Prerendered struct {
	Lang        string
	Title       string
	Description string
	View        string // the name of the view whose styles it needs
	Query       string // of the page, rebuilt from parsed values; empty for the Shell
	Body        template.HTML
	// Damaged is set if the link cannot be read. The page then shows a fallback puzzle,
	// which the link's preview must not present as the link's own.
	Damaged bool
}

// Prerender renders the page at the address site, for a query and an Accept-Language header.
func Prerender(site, query, acceptLanguage string) Prerendered {
	f := newFrame(envWithoutStorage(site, query, acceptLanguage))
	if e := f.workspace.Editor; e.Answer().Study == nil {
		e.Learn(study.Of(e.Puzzle()))
	}
	title := f.title()
	if f.linkDamaged {
		title = f.ui.Say(locale.Join(" · ", locale.DamagedLink, locale.AppName))
	}
	return Prerendered{
		Lang:        string(f.lang),
		Title:       title,
		Description: f.ui.Say(locale.Rules),
		View:        f.current.ID(),
		Query:       f.address().String(),
		Body:        safeHTML(&page{frame: f}) + safeHTML(loader()),
		Damaged:     f.linkDamaged,
	}
}

// ViewNames lists the values of Prerendered.View.
func ViewNames() []string {
	names := make([]string, len(tabs))
	for i, tab := range tabs {
		names[i] = tab.name.ID()
	}
	return names
}

// Stylesheet returns the CSS for the colours of pictures.
func Stylesheet() string { return picture.Stylesheet() }

// safeHTML renders a tree and repairs go-app's output. go-app quotes attribute
// values as Go strings, so a quote in one would end the attribute. It also puts
// line breaks between elements, which the same tree does not have in the browser.
func safeHTML(tree app.UI) template.HTML {
	var out strings.Builder
	for rest := app.HTMLString(tree); ; {
		text, tag, found := strings.Cut(rest, "<")
		out.WriteString(strings.Trim(text, "\n"))
		if !found {
			return template.HTML(out.String())
		}
		rest = rewriteTag(&out, tag)
	}
}

// rewriteTag rewrites the tag that text starts with, and returns what follows it.
func rewriteTag(out *strings.Builder, text string) (rest string) {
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
		case !slices.Contains(booleanAttributes, name):
			parts = append(parts, name+`="`+html.EscapeString(value)+`"`)
		case value == "true":
			parts = append(parts, name)
		}
	}
	slices.Sort(parts[1:]) // go-app's order is random, and the ETag needs a stable one
	out.WriteString("<" + strings.Join(parts, " ") + ">")
	return text[1:]
}

// booleanAttributes are on whenever they are present, even as "false".
var booleanAttributes = []string{"checked", "disabled", "hidden", "open", "readonly", "selected"}
