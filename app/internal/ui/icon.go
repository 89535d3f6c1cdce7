package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
)

// The icons, as SVG paths in a square of 16. Fonts lack these signs or turn them into emoji.
const (
	UndoIcon    = "M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7"
	RedoIcon    = "m10.5 3 3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3"
	ZoomInIcon  = "M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2M10.7 10.7 14 14M5 7h4M7 5v4"
	ZoomOutIcon = "M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2M10.7 10.7 14 14M5 7h4"
	MoreIcon    = "M2.5 8h.6M7.7 8h.6M12.9 8h.6"
	DeleteIcon  = "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9"
)

// Icon draws one of the icons in the colour of the text.
func Icon(path string) app.UI {
	return SVGElement("svg").DataSet("role", "icon").Attr("viewBox", "0 0 16 16").Aria("hidden", true).
		Body(SVGElement("path").Attr("d", path))
}

// IconButton returns a button that shows an icon, and its name only as a tooltip.
func IconButton(f Frame, id, icon string, name locale.Text, act func()) app.HTMLButton {
	return Action(f, id, act).Class("sign").Aria("label", f.Say(name)).Title(f.Say(name)).Body(Icon(icon))
}
