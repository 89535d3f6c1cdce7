package check

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/state"
	"example.com/lockkey/app/internal/view/check/words"
)

// progressInterval is the least time between two redraws that show only progress.
const progressInterval = 150 * time.Millisecond

// readyCode cleans the code in the box, and reports whether there is any to run. If not, it says why.
func (v *View) readyCode() bool {
	if v.check.Code.Empty() {
		v.shared.Frame.Notify(words.NoCode)
		browser.Tell(sourceID, "focus")
		return false
	}
	v.shared.Frame.Notify(locale.Text{})
	v.check.Code.Clean()
	return true
}

// startRun checks the code in the box.
func (v *View) startRun() {
	if !v.check.Code.Empty() {
		v.check.Clear()
		v.shared.Frame.SetUnfolded(watchFold, false) // so that the suspect lines are the ones marked
	}
	switch {
	case !v.readyCode():
	case language.RunsInPage(v.check.Code.Language()):
		v.check.Start()
	default:
		v.showOtherWay()
	}
}

// show draws what the checker has brought.
func (v *View) show(news state.News) {
	switch news {
	case state.Progressed:
		v.redrawSoon()
	case state.Changed:
		v.shared.Frame.Redraw()
	case state.FirstResult:
		if v.check.Run.CouldNotRun() && !v.check.NeedsProgram() {
			v.openOtherWays()
		}
		v.shared.Frame.Redraw()
		v.shared.Frame.AfterRender(revealResults)
	}
}

// redrawSoon redraws within progressInterval, however often it is called.
func (v *View) redrawSoon() {
	if v.redrawPending {
		return
	}
	v.redrawPending = true
	time.AfterFunc(progressInterval, func() {
		v.redrawPending = false
		v.shared.Frame.Redraw()
	})
}

// showOtherWay leads to the program or else to the kit, for code that the page cannot run.
func (v *View) showOtherWay() {
	if v.check.NeedsProgram() {
		v.shared.Frame.AfterRender(revealResults)
		return
	}
	v.openOtherWays()
	v.shared.Frame.AfterRender(func() { reveal(otherWays + "-fold") })
}

func (v *View) openOtherWays() {
	kit := v.check.Code.Language()
	if kit == source.Swift {
		kit = address.QuickKit
	}
	v.chooseKit(kit)
	v.shared.Frame.SetUnfolded(otherWays, true)
}

func revealResults() { reveal(resultsID) }

// reveal scrolls an element to the top of the window, unless it starts in the upper half already.
func reveal(id string) {
	browser.With(id, func(element app.Value) {
		top := browser.BoxOf(element).Top
		if top < 0 || top > app.Window().Get("innerHeight").Float()/2 {
			element.Call("scrollIntoView")
		}
	})
}
