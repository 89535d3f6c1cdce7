package app

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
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
	Env

	format  pictureFormat
	file    []byte // nil while it is being drawn
	address string
}

func (s *session) openPicture() {
	s.openDialog(locale.Picture, func() app.UI { return &pictureBox{Env: s.env()} })
}

func (b *pictureBox) OnMount(app.Context) { b.choose(formatPNG) }

func (b *pictureBox) Render() app.UI {
	var formats []app.UI
	for _, format := range []pictureFormat{formatPNG, formatSVG, formatGIF} {
		name := locale.Literal(strings.ToUpper(string(format)))
		formats = append(formats, b.button("picture-"+string(format), name, func() { b.choose(format) }).Aria("pressed", format == b.format))
	}
	shown, actions := app.UI(app.P().Class("hint").Role("status").Text(b.say(locale.Drawing))), app.Div().Class("buttons")
	if b.file != nil {
		shown = app.Img().ID("picture-image").Src(b.address).Alt(b.say(b.headline()))
		actions.Body(
			app.A().ID("picture-save").Class("button").Href(b.address).Download("lock-and-key."+string(b.format)).Text(b.say(locale.Save)),
			// The clipboard takes no animation.
			b.button("picture-copy", locale.Copy, b.copyFile).Hidden(b.format == formatGIF),
			b.copyStatus("picture"),
		)
	}
	return app.Div().Class("stack").Body(
		app.Div().Class("buttons").Role("group").Aria("label", b.say(locale.Format)).Body(formats...),
		app.Div().Class("picture").Body(shown),
		actions,
		app.P().Class("hint").Text(b.say(locale.SaveHint)),
	)
}

func (b *pictureBox) choose(format pictureFormat) {
	if format == b.format {
		return
	}
	b.format, b.file, b.copied = format, nil, copyResult{}
	p, at := b.editor.Puzzle(), b.editor.Shown()
	if _, known := b.editor.Solution(); !known && !b.editor.ByHand() {
		at, _ = p.NearestMiss()
	}
	wanted := func() bool { return b.Mounted() && b.format == format }
	time.AfterFunc(20*time.Millisecond, func() { // once the page has said that it is drawing
		if file := b.draw(format, p, at, browser.Paced(wanted)); wanted() {
			if b.file, b.address = file, browser.DataURL(mediaTypes[format], file); file == nil {
				b.choose(formatSVG) // which needs nothing of the browser
			}
			b.sync()
		}
	})
}

func (b *pictureBox) draw(format pictureFormat, p solver.Puzzle, at solver.Placement, proceed func() bool) []byte {
	switch sheet := picture.Sheet(p, at, sheetWidth, sheetHeight); format {
	case formatPNG:
		return browser.PNG(sheet.Raster())
	case formatSVG:
		return []byte(sheet.SVG(b.say(b.headline())))
	default:
		return picture.GIF(p, at, proceed)
	}
}

func (b *pictureBox) copyFile() {
	done := func(copied bool) {
		if b.copied = (copyResult{"picture", locale.Copied}); !copied {
			b.copied.words = locale.PictureNotCopied
		}
		b.sync()
	}
	if b.format == formatPNG {
		browser.CopyPNG(b.file, done)
	} else {
		browser.Copy(string(b.file), done)
	}
}
