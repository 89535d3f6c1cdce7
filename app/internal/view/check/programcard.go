package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// programCard returns nil unless the code in the box needs a program.
func (v *View) programCard() app.UI {
	if !v.check.NeedsProgram() {
		return nil
	}
	f, language := v.shared.Frame, v.check.Code.Language()
	program := language.Program(v.shared.Site, source.Clean(v.check.Code.Text()))
	steps := app.Ol().Class("steps program-steps").Body(
		step(f, "place-program", words.PlaceProgram, hint(f, words.ProgramHint), ui.CopyBlock(f, "program", program)),
		step(f, "run-program", words.RunProgram, hint(f, words.RunHint)),
		step(f, "paste-program-output", words.PasteOutput, &outputBox{Frame: f, View: v, ID: "program-output"}),
	)
	return app.Div().Class("stack").Body(
		ui.Card(f, "program", words.ProgramTitle, locale.CaseCount(diagnose.CaseCount()), steps),
		ui.Fold(f, "locally", words.RunLocally, words.RunLocallyHint, func() app.UI { return runLocally(f, language.ProgramSetup(), program) }),
	)
}

func runLocally(f ui.Frame, setup diagnose.Setup, program string) app.UI {
	// With a text type, some browsers would add .txt to the name.
	file := browser.DataURL("application/octet-stream", []byte(program))
	return app.Div().Class("stack locally").Body(
		app.Div().Class("buttons").Body(app.A().ID("program-save").Class("button").Href(file).Download(setup.File).Text(f.Say(words.DownloadFile(setup.File)))),
		app.Div().Body(
			ui.CopyField(f, "program-command", words.Posix, setup.Command),
			ui.CopyField(f, "program-windows-command", words.Windows, setup.WindowsCommand),
		),
	)
}
