package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/view"
)

// acceptText takes what is pasted or dropped anywhere on the page.
func (f *frame) acceptText() {
	browser.Listen("paste", func(e app.Event) { f.receive(e, e.Get("clipboardData")) })
	browser.Listen("drop", func(e app.Event) { f.receive(e, e.Get("dataTransfer")) })
	// Without this the browser would leave the page to show a dropped file.
	browser.Listen("dragover", func(e app.Event) { e.PreventDefault() })
}

// receive handles the DataTransfer of a paste or a drop.
func (f *frame) receive(e app.Event, data app.Value) {
	if !data.Truthy() {
		return
	}
	text, files := data.Call("getData", "text/plain").String(), data.Get("files")
	// A spreadsheet copies a picture of its cells too, so in a paste text wins over files.
	isFile := files.Truthy() && files.Length() > 0 && (text == "" || e.Get("type").String() == "drop")
	switch {
	case isFile:
		f.readFile(files.Index(0))
	case browser.InTextField(e):
		return
	default:
		f.takeText(text)
		f.Redraw()
	}
	e.PreventDefault()
}

func (f *frame) readFile(file app.Value) {
	browser.ReadFile(file, paste.MaxBytes+1, func(content []byte, ok bool) {
		switch {
		case !ok:
			f.ui.Refuse(locale.Unreadable)
		case len(content) > paste.MaxBytes:
			f.ui.Refuse(locale.PasteProblem(&paste.Problem{Kind: paste.TooLong}))
		default:
			f.takeText(paste.Decode(content, browser.DecodeCP949))
		}
		f.Redraw()
	})
}

// takeText gives a text to the view on screen if that wants it. Otherwise it
// loads the text's cases, asks about a single grid, or says what is wrong.
func (f *frame) takeText(text string) {
	taken := offer(f.view(), text)
	if taken {
		return
	}
	reading, err := paste.Read(text)
	switch {
	case err != nil:
		f.offerToOtherViews(text, locale.PasteProblem(err))
	case len(reading.Cases) == 0:
		f.openPaste(text)
	default:
		f.loadCases(reading.Cases)
	}
}

// offerToOtherViews shows the refusal unless a view takes the text, as Check does a kit's output.
func (f *frame) offerToOtherViews(text string, refusal locale.Text) {
	for _, tab := range tabs {
		taken := tab.name != f.current && offer(f.views[tab.name], text)
		if taken {
			return
		}
	}
	f.ui.Refuse(refusal)
}

func offer(v view.View, text string) (taken bool) {
	return len(text) <= paste.MaxBytes && v.Paste(text)
}

func (f *frame) openPaste(text string) {
	dialog.OpenPaste(f.ui, text, dialog.PasteTarget{Current: f.workspace.Editor.Puzzle, Load: f.loadCases, ReadFile: f.readFile})
}

// loadCases opens the first case, and lists them in Draw if there are several.
func (f *frame) loadCases(cases []paste.Case) {
	f.ui.CloseDialog()
	f.workspace.Cases = nil
	if len(cases) > 1 {
		f.workspace.Cases = cases
	}
	staysInView := f.current == address.Draw || f.current.Edits() && len(cases) == 1
	if !staysInView {
		f.Show(address.Draw)
	}
	f.workspace.Load(cases[0].Puzzle)
	f.reportSaving() // now, since saving clears the notice
	if f.ui.Notice() != locale.NotSaved || cases[0].Contradicted() {
		f.ui.Notify(locale.Contradictions(cases))
	}
}
