package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/words"
	"example.com/lockkey/solver/generate"
)

// menu holds all that is not about the round on screen: other puzzles, paper and the scoring.
func (s *screen) menu() app.UI {
	f, v, g := s.Frame, s.View, s.View.game
	items := []app.UI{
		ui.MenuItem(f, "today", words.TodaysFive, v.visitToday).Aria("pressed", g.Day == today()),
		ui.MenuItem(f, "day-before", words.DayBefore, v.visitDayBefore),
		app.Hr(),
	}
	for _, level := range generate.Levels {
		name := locale.Join(": ", words.Practice, locale.LevelName(level))
		items = append(items, ui.MenuItem(f, "level-"+string(level), name, func() { v.visit(address.Address{Level: level}) }).
			Aria("pressed", level == g.Level))
	}
	about := words.HowScored
	if g.Own == nil {
		about = locale.Join(" ", words.AboutTheSet, about)
	}
	return ui.MoreMenu(f, "play-menu", words.OtherPuzzles, append(items,
		app.Hr(),
		ui.MenuItem(f, "picture", locale.Picture, v.openPicture),
		ui.MenuItem(f, "print-set", locale.PrintWorksheet, func() { v.shared.Printer.Offer(v.sheet()) }),
		ui.MenuItem(f, "copy-set", words.EditACopy, v.editCopy).Hidden(g.Own == nil || f.Embedded()),
		app.Hr(),
		app.P().Class("hint").Text(f.Say(about)),
	)...)
}

// openPicture offers the round as a file. A picture of a placement shows its
// faults, so it is on offer only while the board shows them too.
func (v *playView) openPicture() {
	r := v.game.Round()
	panels := dialog.GridPanels(r.Puzzle)
	if r.Marked() {
		panels = append(panels, dialog.FitPanel(r.Puzzle, r.At))
	}
	dialog.OpenPictures(v.frame, dialog.Pictures{Title: locale.Sizes(r.Puzzle), Panels: panels})
}

// sheet returns the game as a worksheet.
func (v *playView) sheet() dialog.Sheet {
	return dialog.Sheet{Title: words.SheetTitle(v.game), Puzzles: v.game.Puzzles(), Play: addressOf(v.game)}
}

// editCopy makes someone's set one of the player's own, in Draw.
func (v *playView) editCopy() {
	if own := v.game.Own; own != nil {
		err := v.shared.Workspace.Sets.Take(*own)
		v.frame.Show(address.Draw)
		v.frame.Notify(locale.SetRefusal(err))
		v.frame.AfterRender(func() { browser.Reveal("set-card") })
	}
}

func (v *playView) visitToday() {
	if v.game.Day != today() {
		v.visit(address.Address{})
	}
}

func (v *playView) visitDayBefore() {
	day := today()
	if v.game.IsDaily() {
		day = v.game.Day
	}
	v.visit(address.Address{Day: max(day-1, address.Day(1))})
}
