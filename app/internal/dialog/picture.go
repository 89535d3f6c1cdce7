package dialog

import (
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
)

// A pictureFormat is a file name's suffix.
type pictureFormat string

const (
	formatPNG pictureFormat = "png"
	formatSVG pictureFormat = "svg"
	formatGIF pictureFormat = "gif"
)

var mediaTypes = map[pictureFormat]string{formatPNG: "image/png", formatSVG: "image/svg+xml", formatGIF: "image/gif"}

// pictureDialog makes a file of some boards. It shows the file too, since some
// in-app browsers ignore downloads but can save a picture from the page.
type pictureDialog struct {
	frame ui.Frame
	Pictures
	format pictureFormat

	drawing int    // counts the changes, so that a picture in progress can tell when it is out of date
	file    []byte // nil while it is being drawn
	dataURL string
}

// OpenPictures lets the user put a picture together, and save or copy it.
func OpenPictures(f ui.Frame, offer Pictures) {
	d := &pictureDialog{frame: f, Pictures: offer, format: formatPNG}
	f.OpenDialog(locale.Picture, d.render)
	d.redraw()
}

// render puts the choices above the picture, whose height changes with them.
func (d *pictureDialog) render() app.UI {
	f := d.frame
	shown, actions := app.UI(app.P().Class("hint").Role("status").Text(f.Say(words.Drawing))), app.Div().Class("buttons")
	switch {
	case d.isEmpty():
		shown = app.P().Class("hint").Role("status").Text(f.Say(words.NoPanels))
	case d.file != nil:
		shown = app.Img().ID("picture-image").Src(d.dataURL).Alt(f.Say(d.Title))
		actions.Body(
			app.A().ID("picture-save").Class("button").Href(d.dataURL).
				Download("lock-and-key."+string(d.format)).Text(f.Say(words.Save)),
			// The clipboard takes no animation.
			ui.Button(f, "picture-copy", locale.Copy, d.copyFile).Hidden(d.format == formatGIF),
			ui.CopyStatus(f, "picture"),
		)
	}
	return app.Div().Class("stack").Body(
		d.formats(),
		d.options(),
		app.Div().Class("picture").Body(shown),
		actions,
		app.P().Class("hint").Text(f.Say(words.SaveHint)),
	)
}

func (d *pictureDialog) formats() app.UI {
	formats := []pictureFormat{formatPNG, formatSVG}
	if d.Animate != nil {
		formats = append(formats, formatGIF)
	}
	var buttons []app.UI
	for _, format := range formats {
		name := locale.Literal(strings.ToUpper(string(format)))
		buttons = append(buttons, ui.Button(d.frame, "picture-"+string(format), name, func() { d.choose(format) }).
			Aria("pressed", format == d.format))
	}
	return ui.ButtonGroup(d.frame, words.Format, buttons...)
}

func (d *pictureDialog) options() app.UI {
	f := d.frame
	if d.format == formatGIF {
		return app.P().Class("hint").Text(f.Say(d.AboutGIF))
	}
	toggle := func(id string, label locale.Text, flag *bool, on bool) app.UI {
		flip := func() {
			*flag = !*flag
			d.redraw()
		}
		return ui.Checkbox(f, "picture-"+id, label, on, flip)
	}
	var panels []app.UI
	for i, panel := range d.Panels {
		panels = append(panels, toggle("panel-"+panel.ID, panel.Name, &d.Panels[i].Off, !panel.Off))
	}
	return app.Div().Class("picture-options").Body(
		app.Span().Class("hint").Text(f.Say(words.Panels)),
		ui.ButtonGroup(f, words.Panels, panels...),
		app.Span().Class("hint").Text(f.Say(words.PanelNotes)),
		ui.ButtonGroup(f, words.PanelNotes,
			toggle("digits", words.Digits, &d.Notes.Digits, d.Notes.Digits),
			toggle("axes", words.AxisNumbers, &d.Notes.Axes, d.Notes.Axes),
			toggle("captions", words.Captions, &d.Captions, d.Captions),
		),
	)
}

func (d *pictureDialog) isEmpty() bool {
	return d.format != formatGIF && !slices.ContainsFunc(d.Panels, func(p Panel) bool { return !p.Off })
}

func (d *pictureDialog) choose(format pictureFormat) {
	if format != d.format {
		d.format = format
		d.redraw()
	}
}

func (d *pictureDialog) redraw() {
	d.drawing, d.file = d.drawing+1, nil
	ui.ClearCopyStatus(d.frame)
	drawing := d.drawing
	wanted := func() bool { return d.frame.HasDialog() && d.drawing == drawing }
	time.AfterFunc(20*time.Millisecond, func() { // the delay lets the page show "Drawing…" first
		if !wanted() || d.isEmpty() {
			return
		}
		file := d.draw(browser.Paced(wanted))
		if !wanted() {
			return
		}
		d.file, d.dataURL = file, browser.DataURL(mediaTypes[d.format], file)
		if file == nil {
			d.choose(formatSVG) // the browser cannot make a PNG, and SVG needs nothing of it
		}
		d.frame.Redraw()
	})
}

func (d *pictureDialog) draw(proceed func() bool) []byte {
	if d.format == formatGIF {
		return d.Animate(proceed)
	}
	scene := picture.Layout(d.rows(d.frame.Say), d.Notes)
	if d.format == formatSVG {
		return []byte(scene.SVG(d.frame.Say(d.Title)))
	}
	if img := scene.RasterWithText(browser.TextMask); img != nil {
		return browser.PNG(img)
	}
	return nil
}

func (d *pictureDialog) copyFile() {
	done := func(copied bool) {
		message := words.PictureNotCopied
		if copied {
			message = locale.Copied
		}
		ui.SetCopyStatus(d.frame, "picture", message)
		d.frame.Redraw()
	}
	if d.format == formatPNG {
		browser.CopyPNG(d.file, done)
	} else {
		browser.Copy(string(d.file), done)
	}
}
