package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/method"
)

// LanguageButtons chooses the programming language of a listing.
func LanguageButtons(f Frame, chosen method.Language, choose func(method.Language)) app.UI {
	var buttons []app.UI
	for _, l := range method.Languages {
		pick := func() {
			ClearCopyStatus(f)
			choose(l)
		}
		buttons = append(buttons, Button(f, "listing-"+string(l), locale.LanguageOfCode(diagnose.Language(l)), pick).
			Aria("pressed", l == chosen))
	}
	return ButtonGroup(f, locale.Language, buttons...).Class("languages")
}
