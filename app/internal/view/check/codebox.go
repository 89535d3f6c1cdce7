package check

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

const (
	codeBoxID = "code-box"
	sourceID  = "source"
)

// codeBox is a textarea with line numbers and marked lines. Its own text is transparent. A coloured
// copy of the code lies under it and gives it its size, so all of them scroll as one.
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
	if line := append(b.View.markedLines(), 0)[0]; line != b.marked {
		if b.marked = line; line > 0 {
			ctx.Defer(func(app.Context) { scrollToLine(line) })
		}
	}
}

// goToLine marks a line of the code, and puts the cursor after its indent.
func (v *View) goToLine(line int) {
	v.check.PointAt(line)
	browser.With(sourceID, func(element app.Value) {
		lines := strings.Split(element.Get("value").String(), "\n")
		lines = lines[:min(line, len(lines))]
		code := strings.TrimLeft(lines[len(lines)-1], " \t")
		browser.TextArea{Element: element}.Select(strings.TrimSuffix(strings.Join(lines, "\n"), code), "")
		element.Call("focus")
		scrollToLine(line)
	})
}

// scrollToLine centres a line in the box if it is out of sight, and shows its start. The page stays where it is.
func scrollToLine(line int) {
	browser.With(codeBoxID, func(box app.Value) {
		lineHeight := app.Window().Call("parseFloat", app.Window().Call("getComputedStyle", box).Get("lineHeight")).Float()
		top, height := float64(line-1)*lineHeight, box.Get("clientHeight").Float()
		if seen := top - box.Get("scrollTop").Float(); seen < 0 || seen > height-2*lineHeight {
			box.Set("scrollTop", top-height/2)
		}
		box.Set("scrollLeft", 0)
	})
}

func (b *codeBox) Render() app.UI {
	text := b.View.check.Code.Text()
	lines := strings.Count(text, "\n") + 1
	var numbers []byte
	for line := range lines {
		numbers = append(strconv.AppendInt(numbers, int64(line+1), 10), '\n')
	}
	return app.Div().ID(codeBoxID).Class("code-box").Attr("translate", "no").Body(app.Div().Class("code-sheet").Body(
		app.Pre().Class("code-numbers").Aria("hidden", true).Text(string(numbers)),
		app.Div().Class("code-text").Body(
			app.Div().Class("code-marks").Aria("hidden", true).Body(lineMarks(b.View.markedLines(), lines)...),
			&colouredCode{Text: text, Language: b.View.check.Code.Language()},
			// The prerendered box is disabled, since the app replaces it and would lose what was typed.
			app.Textarea().ID(sourceID).Disabled(app.IsServer).Placeholder(b.Frame.Say(words.PasteCode)).
				Wrap("off").Spellcheck(false).
				Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").
				Aria("labelledby", "your-code-title").Aria("describedby", "code-keys"),
		),
	))
}

func (v *View) markedLines() []int { return v.check.MarkedLines(v.isWatching()) }

// lineMarks returns a band for each marked line that the code has. The first is #marked-line.
func lineMarks(marked []int, lines int) (bands []app.UI) {
	for i, line := range marked {
		band := app.Span().DataSet("line", line).DataSet("lit", true)
		if i == 0 {
			band.ID("marked-line")
		}
		if line <= lines {
			bands = append(bands, app.Pre().Class("code-mark").Body(app.Span().Text(strings.Repeat("\n", line-1)), band))
		}
	}
	return bands
}

// colouredCode is a component of its own, so that it is drawn again only when the code changes.
type colouredCode struct {
	app.Compo
	Text     string
	Language diagnose.Language
}

func (c *colouredCode) Render() app.UI {
	return app.Pre().Class("code-colours").Aria("hidden", true).
		Body(app.Raw("<span>" + source.Coloured(c.Text, c.Language) + "\n\n</span>"))
}
