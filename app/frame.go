package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	checkwords "example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/app/internal/workspace"
	"example.com/lockkey/solver"
)

// languageEntry names the chosen language in localStorage.
const languageEntry = "lockkey.lang"

// A frame holds what the views share, and which of them is on screen.
// Components reach it through a [ui.Frame].
type frame struct {
	env       Env
	ui        ui.Frame
	workspace *workspace.Workspace
	printer   *dialog.Printer
	views     map[address.View]view.View
	current   address.View

	lang     locale.Lang
	linkLang locale.Lang // the language in the address; empty unless a link or the language switch has set it
	embedded bool

	// A link that cannot be read stays in the address bar, to be looked at or
	// reloaded, for as long as the fallback puzzle is on screen.
	linkDamaged bool
	standIn     solver.Puzzle

	warned         map[locale.Text]bool // by its warning, whether saving something failed the last time
	askedToPersist bool
	published      address.Address // the last one handed to the address bar
	studying       *solver.Puzzle  // the puzzle that is being studied in the background

	pasted pasted

	// These are set once the page is mounted in a browser.
	ctx         app.Context
	addressBar  address.Writer
	afterRender []func()
	renderDue   bool
}

// newFrame opens the page that env describes. It uses nothing of a browser.
func newFrame(env Env) *frame {
	link, err := address.Parse(env.latestQuery())
	drawn := parseSketch(env.sketch)
	if len(drawn) > 0 {
		link.Puzzle = drawn[0] // strokes apply to the puzzle that was on screen, not to a saved drawing
	}
	chosenLang, _ := env.local.Get(languageEntry)
	f := &frame{
		env:         env,
		views:       map[address.View]view.View{},
		warned:      map[locale.Text]bool{},
		current:     link.View,
		lang:        cmp.Or(link.Lang, locale.Negotiate(chosenLang+","+env.languages)),
		linkLang:    link.Lang,
		embedded:    link.Embed,
		linkDamaged: err != nil,
	}
	f.ui = ui.NewFrame(f)
	f.restore(link)
	drawn.replay(f.workspace.Editor)
	f.view().Enter()
	f.standIn = f.address().Puzzle
	switch {
	case err != nil && link.View == address.Check:
		f.ui.Notify(checkwords.ReportProblem(err))
	case err != nil:
		f.ui.Notify(locale.BadLink(err))
	}
	return f
}

func (f *frame) Lang() locale.Lang { return f.lang }
func (f *frame) Embedded() bool    { return f.embedded }

// view returns the view on screen.
func (f *frame) view() view.View { return f.views[f.current] }

func (f *frame) title() string { return f.titleOf(f.view().Headline()) }

func (f *frame) titleOf(headline locale.Text) string {
	return f.ui.Say(locale.Join(" · ", headline, locale.AppName))
}

// share keeps the drawing as it is being sent, so that later edits leave it under Recent.
func (f *frame) share() {
	f.workspace.Keep()
	link, headline := f.address(), f.view().Headline()
	if sender, ok := f.view().(view.Sender); ok {
		link, headline = sender.ToSend()
	}
	dialog.OpenShare(f.ui, f.complete(f.current, link), f.titleOf(headline))
}

func (f *frame) switchLanguage() {
	f.lang = f.lang.Other()
	f.linkLang = f.lang
	// Without storage the choice still lasts in the address.
	_ = f.env.local.Set(languageEntry, string(f.lang))
}
