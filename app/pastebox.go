package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/puzzle"
)

// pasteBox shows what a text holds before anything is loaded.
type pasteBox struct {
	app.Compo
	Env
	Text string // to start with

	started string
	reading paste.Reading
	problem locale.Text
}

func (s *session) openPaste(text string) {
	s.openDialog(locale.Paste, func() app.UI { return &pasteBox{Env: s.env(), Text: text} })
	s.afterRender(func() { browser.Tell("paste-text", "focus") })
}

func (b *pasteBox) Render() app.UI {
	if b.Text != b.started {
		b.started = b.Text
		b.read(b.Text)
	}
	return app.Div().Class("stack").Body(
		app.Label().For("paste-text").Class("hint").Text(b.say(locale.PasteHere)),
		app.Textarea().ID("paste-text").Rows(7).Attr("value", b.Text).Spellcheck(false).Attr("autocapitalize", "off").
			Placeholder("key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]\nlock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]").
			OnInput(b.on(func(e app.Event) { b.read(e.Get("target").Get("value").String()) })),
		app.Div().ID("paste-preview").Class("preview").Aria("live", "polite").Body(b.preview()),
		app.Div().Class("buttons").Body(append(b.choices(),
			b.button("paste-choose", locale.ChooseFile, func() { browser.Tell("paste-file", "click") }))...),
		app.Input().ID("paste-file").Type("file").Hidden(true).OnChange(b.on(b.fileChosen)),
	)
}

func (b *pasteBox) read(text string) {
	var err error
	b.problem = locale.Text{}
	if b.reading, err = paste.Read(text); err != nil && strings.TrimSpace(text) != "" {
		b.problem = locale.PasteProblem(err)
	}
}

func (b *pasteBox) fileChosen(e app.Event) {
	if files := e.Get("target").Get("files"); files.Length() > 0 {
		b.readFile(files.Index(0))
	}
}

func (b *pasteBox) preview() app.UI {
	switch cases := b.reading.Cases; {
	case b.problem != locale.Text{}:
		return app.P().Class("aside").Text(b.say(b.problem))
	case len(cases) > 0:
		detail := locale.Sizes(cases[0].Puzzle)
		if len(cases) > 1 {
			detail = locale.Join(" · ", detail, locale.Cases(len(cases)))
		}
		return b.summary(choice{cases[0].Puzzle, locale.CaseVerdict(cases[0]), detail})
	case b.reading.Lone.Size() > 0:
		return app.Span().Class("summary").Body(
			&gridArt{Side: puzzle.Lock, Grid: b.reading.Lone},
			app.Span().Text(b.say(locale.WhichGrid)),
		)
	default:
		return app.P().Class("hint").Text(b.say(locale.PasteHint))
	}
}

func (b *pasteBox) choices() []app.UI {
	if b.reading.Lone.Size() == 0 {
		return []app.UI{enabledIf(len(b.reading.Cases) > 0, b.button("paste-load", locale.Load, func() {
			if len(b.reading.Cases) > 0 {
				b.loadCases(b.reading.Cases)
			}
		}).Class("primary"))}
	}
	var buttons []app.UI
	for _, side := range []puzzle.Side{puzzle.Key, puzzle.Lock} {
		button := b.button("paste-as-"+string(side), locale.SideName(side), func() {
			if b.reading.Lone.Size() > 0 {
				b.loadCases([]paste.Case{{Puzzle: side.Set(b.editor.Puzzle(), b.reading.Lone)}})
			}
		})
		if b.reading.LoneSide == "" || b.reading.LoneSide == side {
			button.Class("primary")
		}
		buttons = append(buttons, button)
	}
	return buttons
}
