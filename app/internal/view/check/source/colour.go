package source

import (
	"html"
	"strings"

	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
)

var colouredKinds = map[scan.Kind]string{scan.Keyword: "keyword", scan.Number: "number", scan.String: "string",
	scan.Comment: "comment"}

// Coloured returns code as HTML, in which each token that has a colour is a span with its kind as the class.
func Coloured(code string, language diagnose.Language) string {
	var out strings.Builder
	written := 0
	for token := range scan.Tokens(code, language) {
		if class := colouredKinds[token.Kind]; class != "" {
			out.WriteString(html.EscapeString(code[written:token.Start]))
			out.WriteString(`<span class="` + class + `">` + html.EscapeString(token.Text) + "</span>")
			written = token.End
		}
	}
	return out.String() + html.EscapeString(code[written:])
}
