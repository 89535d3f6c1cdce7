package check

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/words"
)

const (
	codeBoxID = "code-box"
	sourceID  = "source"
)

// codeBox is a textarea with line numbers and a marked line. An invisible copy
// of the code lies under it and gives it its size, so all three scroll as one.
type codeBox struct {
	app.Compo
	Frame ui.Frame
	View  *View

	revision int // of the code that the textarea was last given
	marked   int // the line that was last scrolled to
}

func (b *codeBox) OnMount(ctx app.Context) {
	b.View.typing.listen(b.View)
	b.revision = -1
	b.OnUpdate(ctx)
}

// OnUpdate sets the textarea's value only after a change that was not typed.
// Setting it at every render would move the cursor and break Korean input.
func (b *codeBox) OnUpdate(ctx app.Context) {
	if code := b.View.check.Code; b.revision != code.Revision() {
		b.revision = code.Revision()
		browser.With(sourceID, func(area app.Value) { area.Set("value", code.Text()) })
	}
	if line := b.View.check.MarkedLine(); line != b.marked {
		b.marked = line
		ctx.Defer(func(app.Context) { scrollToLine(line) })
	}
}

// goToLine marks a line of the code, and puts the cursor at its end.
func (v *View) goToLine(line int) {
	v.check.PointAt(line)
	browser.With(sourceID, func(element app.Value) {
		lines := strings.Split(element.Get("value").String(), "\n")
		browser.TextArea{Element: element}.Select(strings.Join(lines[:min(line, len(lines))], "\n"), "")
		element.Call("focus")
		scrollToLine(line)
	})
}

// scrollToLine centres a line in the box if it is out of sight. The page stays where it is.
func scrollToLine(line int) {
	browser.With(codeBoxID, func(box app.Value) {
		lineHeight := app.Window().Call("parseFloat", app.Window().Call("getComputedStyle", box).Get("lineHeight")).Float()
		top, height := float64(line-1)*lineHeight, box.Get("clientHeight").Float()
		if seen := top - box.Get("scrollTop").Float(); line > 0 && (seen < 0 || seen > height-2*lineHeight) {
			box.Set("scrollTop", top-height/2)
		}
	})
}

func (b *codeBox) Render() app.UI {
	text := b.View.check.Code.Text()
	lines := strings.Count(text, "\n") + 1
	var numbers []byte
	for line := range min(lines, source.MaxBytes) {
		numbers = append(strconv.AppendInt(numbers, int64(line+1), 10), '\n')
	}
	marked := b.View.check.MarkedLine()
	return app.Div().ID(codeBoxID).Class("code-box").Attr("translate", "no").Body(app.Div().Class("code-sheet").Body(
		app.Pre().Class("code-numbers").Aria("hidden", true).Text(string(numbers)),
		app.Div().Class("code-text").Body(
			app.Pre().Class("code-size").Aria("hidden", true).Text(text+"\n\n"),
			app.Pre().Class("code-mark").Aria("hidden", true).Hidden(marked < 1 || marked > lines).Body(
				app.Span().Text(strings.Repeat("\n", max(0, min(marked, lines)-1))),
				app.Span().ID("marked-line").DataSet("line", marked).DataSet("lit", true),
			),
			// The prerendered box is disabled, since the app replaces it and would lose what was typed.
			app.Textarea().ID(sourceID).Disabled(app.IsServer).Placeholder(b.Frame.Say(words.PasteCode)).Wrap("off").Spellcheck(false).
				Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").
				Aria("labelledby", "your-code-title").Aria("describedby", "code-keys"),
		),
	))
}
