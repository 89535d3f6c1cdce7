package dialog

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// PasteField is the id of the Paste dialog's text field.
const PasteField = "paste-text"

// MaxShownPaste is the longest text that the field takes, in bytes. A browser
// needs seconds to lay out a megabyte in one, and again at every keystroke.
const MaxShownPaste = 50_000

// A PasteTarget is where the Paste dialog sends what the user agrees to.
type PasteTarget struct {
	Current  func() solver.Puzzle // supplies the other grid, if only one is pasted
	Load     func([]paste.Case)
	ReadFile func(file app.Value)
}

// pasteBox shows what a text holds before anything is loaded, and asks where the reader is not sure.
type pasteBox struct {
	frame  ui.Frame
	target PasteTarget

	reading paste.Reading
	marked  int // the case whose key and lock are marked among the grids
	problem locale.Text
	hidden  bool // the text is too long for the field
	asks    bool // the dialog opened with a question, which gets most of the room
}

// OpenPaste shows the Paste dialog with a text, which may be empty, and what was read from it.
func OpenPaste(f ui.Frame, text string, reading paste.Reading, target PasteTarget) {
	b := &pasteBox{frame: f, target: target, reading: reading, hidden: len(text) > MaxShownPaste, asks: reading.Doubt != ""}
	if b.hidden {
		text = ""
	}
	// When the dialog opens with a question, the field gets no focus: a phone's keyboard would cover the grids.
	focused := PasteField
	if len(reading.Cases) > 0 {
		focused = "accept-paste"
	} else if len(reading.Grids) > 0 {
		focused = "paste-as-" + string(b.likelySide())
	}
	f.OpenDialog(pastewords.Paste, b.render)
	f.AfterRender(func() {
		browser.With(PasteField, func(field app.Value) { field.Set("value", text) })
		browser.With(focused, func(element app.Value) { element.Call("focus", map[string]any{"preventScroll": true}) })
	})
}

func (b *pasteBox) render() app.UI {
	f := b.frame
	placeholder := "key = [[0, 0, 0], [1, 0, 0], [0, 1, 1]]\nlock = [[1, 1, 1], [1, 1, 0], [1, 0, 1]]"
	if b.hidden {
		placeholder = f.Say(pastewords.TextNotShown)
	}
	return app.Div().Class("stack paste").DataSet("asks", b.asks).Body(
		app.Label().For(PasteField).Class("hint").Text(f.Say(pastewords.PasteHere)),
		app.Textarea().ID(PasteField).Rows(4).Spellcheck(false).Attr("autocapitalize", "off").Attr("translate", "no").
			Placeholder(placeholder).OnInput(f.On(b.typed), b.scope()),
		app.Div().ID("paste-preview").Class("preview").DataSet("doubt", string(b.reading.Doubt)).
			Aria("live", "polite").Body(b.preview()...),
		app.Div().Class("buttons").Body(append(b.buttons(),
			ui.Button(f, "paste-choose", pastewords.ChooseFile, func() { browser.Tell("paste-file", "click") }).Hidden(b.asks))...),
		app.Input().ID("paste-file").Type("file").Hidden(true).OnChange(f.On(b.fileChosen)),
	)
}

// scope makes go-app replace the field's handler when another box takes this one's place.
func (b *pasteBox) scope() string { return fmt.Sprintf("%p", b) }

func (b *pasteBox) typed(e app.Event) {
	text := e.Get("target").Get("value").String()
	reading, err := paste.Read(text)
	b.reading, b.marked, b.problem, b.hidden = reading, 0, locale.Text{}, false
	if err != nil && strings.TrimSpace(text) != "" {
		b.problem = pastewords.PasteProblem(err)
	}
}

func (b *pasteBox) fileChosen(e app.Event) {
	if files := e.Get("target").Get("files"); files.Length() > 0 {
		b.target.ReadFile(files.Index(0))
	}
}

func (b *pasteBox) preview() []app.UI {
	f, cases := b.frame, b.reading.Cases
	switch {
	case b.problem != locale.Text{}:
		return []app.UI{app.P().Class("aside").Text(f.Say(b.problem))}
	case b.reading.Doubt != "":
		return b.question()
	case len(cases) > 0:
		detail := locale.Sizes(cases[0].Puzzle)
		if len(cases) > 1 {
			detail = locale.Join(" · ", detail, pastewords.Cases(len(cases)))
		}
		return []app.UI{ui.Summary(f, cases[0].Puzzle, pastewords.CaseVerdict(cases[0]), detail)}
	default:
		return []app.UI{app.P().Class("hint").Text(f.Say(pastewords.PasteHint))}
	}
}

func (b *pasteBox) buttons() []app.UI {
	f := b.frame
	if len(b.reading.Cases) == 0 && len(b.reading.Grids) > 0 {
		return []app.UI{b.loadAs(puzzle.Key), b.loadAs(puzzle.Lock)}
	}
	ready := len(b.reading.Cases) > 0
	return []app.UI{
		ui.EnabledIf(ready, ui.Button(f, "accept-paste", pastewords.Load, func() {
			if len(b.reading.Cases) > 0 {
				b.target.Load(b.reading.Cases)
			}
		}).Class("primary")),
		ui.EnabledIf(ready, ui.Button(f, "paste-swap", pastewords.SwapSides, b.reading.Swap)),
	}
}

// loadAs returns the button that loads a single grid as one side.
func (b *pasteBox) loadAs(side puzzle.Side) app.UI {
	button := ui.Button(b.frame, "paste-as-"+string(side), locale.SideName(side), func() {
		if len(b.reading.Grids) > 0 {
			b.target.Load([]paste.Case{paste.NewCase(side.Set(b.target.Current(), b.reading.Grids[0].Grid), paste.Unstated)})
		}
	})
	if label := b.reading.Grids[0].Side; label == "" || label == side {
		button.Class("primary")
	}
	return button
}

func (b *pasteBox) likelySide() puzzle.Side { return cmp.Or(b.reading.Grids[0].Side, puzzle.Key) }
