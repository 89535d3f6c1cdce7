package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// programCard offers the program for the contest's editor. For code that runs in the page's compiler, it is folded away.
func (v *View) programCard() app.UI {
	f, chosen := v.shared.Frame, v.check.Code.Language()
	if v.check.Code.Empty() || !v.check.NeedsProgram() && !language.Of(chosen).IsCompiled {
		return nil
	}
	program := chosen.Program(v.shared.Site, source.Clean(v.check.Code.Text()))
	if v.check.NeedsProgram() {
		return app.Div().Class("stack").Body(
			ui.Card(f, "program", words.ProgramTitle, locale.CaseCount(diagnose.CaseCount()), v.programSteps(program)),
			v.locally(program))
	}
	return app.Div().Body(
		ui.Fold(f, "editor", words.ProgramTitle, words.ProgramFoldHint, func() app.UI {
			return app.Div().Class("stack").Body(v.programSteps(program), v.locally(program))
		}),
		app.If(!f.IsUnfolded("editor"), app.Pre().ID("program").Hidden(true).Text(program)),
	)
}

func (v *View) programSteps(program string) app.UI {
	f := v.shared.Frame
	copyOwn := ui.Button(f, "source-copy", words.CopyOwnCode, func() { ui.Copy(f, sourceID, v.check.Code.Text()) })
	return app.Ol().Class("steps program-steps").Body(
		step(f, "place-program", words.PlaceProgram, hint(f, words.ProgramHint), ui.CopyBlock(f, "program", program)),
		step(f, "run-program", words.RunProgram, hint(f, words.RunHint),
			app.Div().Class("buttons").Body(copyOwn, ui.CopyStatus(f, sourceID))),
		step(f, "paste-program-output", words.PasteOutput, &outputBox{Frame: f, View: v, ID: "program-output"}),
	)
}

func (v *View) locally(program string) app.UI {
	f, setup := v.shared.Frame, v.check.Code.Language().ProgramSetup()
	return ui.Fold(f, "locally", words.RunLocally, words.RunLocallyHint,
		func() app.UI { return runLocally(f, setup, program) })
}

func runLocally(f ui.Frame, setup diagnose.Setup, program string) app.UI {
	// With a text type, some browsers would add .txt to the name.
	file := browser.DataURL("application/octet-stream", []byte(program))
	return app.Div().Class("stack locally").Body(
		app.Div().Class("buttons").Body(app.A().ID("program-save").Class("button").Href(file).
			Download(setup.File).Text(f.Say(words.DownloadFile(setup.File)))),
		app.Div().Body(
			ui.CopyField(f, "program-command", words.Posix, setup.Command),
			ui.CopyField(f, "program-windows-command", words.Windows, setup.WindowsCommand),
		),
	)
}
