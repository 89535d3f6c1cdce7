package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// IsRepeatClick reports whether a mouse event is the second or a later click of a double click.
func IsRepeatClick(e app.Event) bool { return e.Get("detail").Int() > 1 }

// DisableMiddleClickPaste stops Linux from pasting the selected text on a middle
// click outside a text field, where the page would load it over the drawing.
func DisableMiddleClickPaste() {
	const middleButton = 1
	for _, event := range []string{"mouseup", "auxclick"} { // Chromium pastes on the first, Firefox on the second
		Listen(event, func(e app.Event) {
			if e.Get("button").Int() == middleButton && !InTextField(e) && !Within(e, "a") {
				e.PreventDefault()
			}
		})
	}
}
