package dialog

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// pasteBox shows what a text holds before anything is loaded.
type pasteBox struct {
	app.Compo
	Frame  ui.Frame
	Target PasteTarget
	Text   string // to start with

	initialText string // the Text that was last read
	reading     paste.Reading
	problem     locale.Text
}

// A PasteTarget is where the Paste dialog sends what the user agrees to.
type PasteTarget struct {
	Current  func() solver.Puzzle // supplies the other grid, if only one is pasted
	Load     func([]paste.Case)
	ReadFile func(file app.Value)
}

// OpenPaste shows the Paste dialog with a text in it, which may be empty.
func OpenPaste(f ui.Frame, text string, target PasteTarget) {
	f.OpenDialog(locale.Paste, func() app.UI { return &pasteBox{Frame: f, Target: target, Text: text} })
	f.AfterRender(func() { browser.Tell("paste-text", "focus") })
}

func (b *pasteBox) Render() app.UI {
	if b.Text != b.initialText {
		b.initialText = b.Text
		b.read(b.Text)
	}
	return app.Div().Class("stack").Body(
		app.Label().For("paste-text").Class("hint").Text(b.Frame.Say(locale.PasteHere)),
		app.Textarea().ID("paste-text").Rows(7).Attr("value", b.Text).Spellcheck(false).Attr("autocapitalize", "off").
			Placeholder("key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]\nlock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]").
			OnInput(b.Frame.On(func(e app.Event) { b.read(e.Get("target").Get("value").String()) })),
		app.Div().ID("paste-preview").Class("preview").Aria("live", "polite").Body(b.preview()),
		app.Div().Class("buttons").Body(append(b.choices(),
			ui.Button(b.Frame, "paste-choose", locale.ChooseFile, func() { browser.Tell("paste-file", "click") }))...),
		app.Input().ID("paste-file").Type("file").Hidden(true).OnChange(b.Frame.On(b.fileChosen)),
	)
}

func (b *pasteBox) read(text string) {
	reading, err := paste.Read(text)
	b.reading, b.problem = reading, locale.Text{}
	if err != nil && strings.TrimSpace(text) != "" {
		b.problem = locale.PasteProblem(err)
	}
}

func (b *pasteBox) fileChosen(e app.Event) {
	if files := e.Get("target").Get("files"); files.Length() > 0 {
		b.Target.ReadFile(files.Index(0))
	}
}

func (b *pasteBox) preview() app.UI {
	switch cases := b.reading.Cases; {
	case b.problem != locale.Text{}:
		return app.P().Class("aside").Text(b.Frame.Say(b.problem))
	case len(cases) > 0:
		detail := locale.Sizes(cases[0].Puzzle)
		if len(cases) > 1 {
			detail = locale.Join(" · ", detail, locale.Cases(len(cases)))
		}
		return ui.Summary(b.Frame, cases[0].Puzzle, locale.CaseVerdict(cases[0]), detail)
	case b.reading.Lone.Size() > 0:
		return app.Span().Class("summary").Body(
			&ui.GridArt{Side: puzzle.Lock, Grid: b.reading.Lone},
			app.Span().Text(b.Frame.Say(locale.WhichGrid)),
		)
	default:
		return app.P().Class("hint").Text(b.Frame.Say(locale.PasteHint))
	}
}

func (b *pasteBox) choices() []app.UI {
	if b.reading.Lone.Size() == 0 {
		return []app.UI{ui.EnabledIf(len(b.reading.Cases) > 0, ui.Button(b.Frame, "paste-load", locale.Load, func() {
			if len(b.reading.Cases) > 0 {
				b.Target.Load(b.reading.Cases)
			}
		}).Class("primary"))}
	}
	var buttons []app.UI
	for _, side := range []puzzle.Side{puzzle.Key, puzzle.Lock} {
		button := ui.Button(b.Frame, "paste-as-"+string(side), locale.SideName(side), func() {
			if b.reading.Lone.Size() > 0 {
				b.Target.Load([]paste.Case{{Puzzle: side.Set(b.Target.Current(), b.reading.Lone)}})
			}
		})
		if b.reading.LoneSide == "" || b.reading.LoneSide == side {
			button.Class("primary")
		}
		buttons = append(buttons, button)
	}
	return buttons
}
