package dialog

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// A pictureFormat is a file name's suffix.
type pictureFormat string

const (
	formatPNG pictureFormat = "png"
	formatSVG pictureFormat = "svg"
	formatGIF pictureFormat = "gif"
)

var mediaTypes = map[pictureFormat]string{formatPNG: "image/png", formatSVG: "image/svg+xml", formatGIF: "image/gif"}

// The size of a still picture, which suits a blog's column on a sharp screen.
const (
	sheetWidth  = 1500
	sheetHeight = 500
)

// pictureBox makes a file of the puzzle. It shows the file too, since some
// in-app browsers ignore downloads but can save a picture from the page.
type pictureBox struct {
	app.Compo
	Frame  ui.Frame
	Editor *editor.Editor

	format  pictureFormat
	file    []byte // nil while it is being drawn
	dataURL string
}

// OpenPicture shows the editor's puzzle as a file to save or copy.
func OpenPicture(f ui.Frame, e *editor.Editor) {
	f.OpenDialog(locale.Picture, func() app.UI { return &pictureBox{Frame: f, Editor: e} })
}

func (b *pictureBox) OnMount(app.Context) { b.choose(formatPNG) }

func (b *pictureBox) Render() app.UI {
	var formats []app.UI
	for _, format := range []pictureFormat{formatPNG, formatSVG, formatGIF} {
		name := locale.Literal(strings.ToUpper(string(format)))
		formats = append(formats, ui.Button(b.Frame, "picture-"+string(format), name, func() { b.choose(format) }).Aria("pressed", format == b.format))
	}
	shown, actions := app.UI(app.P().Class("hint").Role("status").Text(b.Frame.Say(locale.Drawing))), app.Div().Class("buttons")
	if b.file != nil {
		shown = app.Img().ID("picture-image").Src(b.dataURL).Alt(b.Frame.Say(locale.AnswerHeadline(b.Editor.Answer())))
		actions.Body(
			app.A().ID("picture-save").Class("button").Href(b.dataURL).Download("lock-and-key."+string(b.format)).Text(b.Frame.Say(locale.Save)),
			// The clipboard takes no animation.
			ui.Button(b.Frame, "picture-copy", locale.Copy, b.copyFile).Hidden(b.format == formatGIF),
			ui.CopyStatus(b.Frame, "picture"),
		)
	}
	return app.Div().Class("stack").Body(
		ui.ButtonGroup(b.Frame, locale.Format, formats...),
		app.Div().Class("picture").Body(shown),
		actions,
		app.P().Class("hint").Text(b.Frame.Say(locale.SaveHint)),
	)
}

func (b *pictureBox) choose(format pictureFormat) {
	if format == b.format {
		return
	}
	b.format, b.file = format, nil
	ui.ClearCopyStatus(b.Frame)
	p, at := b.Editor.Puzzle(), b.Editor.Shown()
	if _, known := b.Editor.Solution(); !known && !b.Editor.ByHand() {
		at, _ = p.NearestMiss()
	}
	wanted := func() bool { return b.Mounted() && b.format == format }
	time.AfterFunc(20*time.Millisecond, func() { // the delay lets the page show "Drawing…" first
		file := b.draw(format, p, at, browser.Paced(wanted))
		if !wanted() {
			return
		}
		b.file, b.dataURL = file, browser.DataURL(mediaTypes[format], file)
		if file == nil {
			b.choose(formatSVG) // the browser has refused a canvas, and SVG needs none
		}
		b.Frame.Redraw()
	})
}

func (b *pictureBox) draw(format pictureFormat, p solver.Puzzle, at solver.Placement, proceed func() bool) []byte {
	switch sheet := picture.Sheet(p, at, sheetWidth, sheetHeight); format {
	case formatPNG:
		return browser.PNG(sheet.Raster())
	case formatSVG:
		return []byte(sheet.SVG(b.Frame.Say(locale.AnswerHeadline(b.Editor.Answer()))))
	default:
		return picture.GIF(p, at, proceed)
	}
}

func (b *pictureBox) copyFile() {
	done := func(copied bool) {
		message := locale.PictureNotCopied
		if copied {
			message = locale.Copied
		}
		ui.SetCopyStatus(b.Frame, "picture", message)
		b.Frame.Redraw()
	}
	if b.format == formatPNG {
		browser.CopyPNG(b.file, done)
	} else {
		browser.Copy(string(b.file), done)
	}
}
