package app

import (
	"runtime"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	pastewords "example.com/lockkey/app/internal/paste/words"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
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
	floodsField := browser.Within(e, "#"+dialog.PasteField) && isTooLongToShow(text)
	switch {
	case isFile:
		f.readFile(files.Index(0))
	case ui.KeepsPaste(e, text) && !floodsField:
		return
	default:
		f.takeText(text)
		f.Redraw()
	}
	e.PreventDefault()
}

func isTooLongToShow(text string) bool {
	return len(text) > dialog.MaxShownPaste || longBackup(text) != nil
}

// longBackup returns the puzzles of a backup that is too long to be listed as cases, or else nil.
func longBackup(text string) []solver.Puzzle {
	if len(text) <= paste.MaxBytes && strings.Count(text, "?") <= paste.MaxCases {
		return nil
	}
	return shelf.ReadBackup(text)
}

func (f *frame) readFile(file app.Value) {
	browser.ReadFile(file, paste.MaxFileBytes+1, func(content []byte, ok bool) {
		text, err := paste.Decode(content, browser.DecodeCP949)
		switch {
		case !ok:
			f.ui.Refuse(pastewords.Unreadable)
		case err != nil:
			f.ui.Refuse(pastewords.PasteProblem(err))
		default:
			f.takeText(text)
		}
		f.Redraw()
	})
}

// takeText gives a text to the view on screen if that wants it. Otherwise it
// loads the text's cases, asks about what is not sure, or says what is wrong.
func (f *frame) takeText(text string) {
	if len(text) > dialog.MaxShownPaste {
		// Collect garbage after a long paste. Go would wait until the heap had grown
		// further, and a wasm's memory never shrinks again.
		defer runtime.GC()
	}
	if puzzles := longBackup(text); puzzles != nil && !f.embedded {
		f.restoreBackup(text, puzzles)
		return
	}
	taken := offer(f.view(), text)
	if taken {
		return
	}
	text = source.Unblog(text) // or a solution's line numbers would be read as grids
	reading, err := paste.Read(text)
	sets, setErr := set.Find(text)
	switch {
	case setErr != nil:
		f.ui.Refuse(locale.LinkFault(setErr))
	case sets != nil:
		f.takeSets(sets, reading.Cases)
	case err != nil:
		f.offerToOtherViews(text, pastewords.PasteProblem(err))
	case reading.Doubt != "":
		f.askAbout(text, reading)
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

// openPaste opens the Paste dialog with nothing in it.
func (f *frame) openPaste() { f.askAbout("", paste.Reading{}) }

func (f *frame) askAbout(text string, reading paste.Reading) {
	dialog.OpenPaste(f.ui, text, reading,
		dialog.PasteTarget{Current: f.workspace.Editor.Puzzle, Load: f.loadCases, ReadFile: f.readFile})
}
