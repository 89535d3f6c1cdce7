// Package play is the view in which a lock is opened by hand.
package play

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/app/internal/view/play/words"
	"example.com/lockkey/solver/generate"
)

type playView struct {
	shared view.Shared
	frame  ui.Frame
	store  *game.Store

	wanted address.Address // what to open when the view first comes on screen
	game   *game.Game      // nil until then
	asking *question       // the one that waits for a yes, if any
	streak int
	// followsDate is set while the game is today's set only because nothing else was asked for, and is untouched.
	followsDate bool

	turned    *game.Round // the round that was last shown, and the turns that its key had then
	turns     int
	ticking   bool // a timer waits to update the time to the next set
	listening bool // the listeners for the screen and the date are installed
}

// New returns the Play view.
func New(shared view.Shared) view.View {
	return &playView{shared: shared, frame: shared.Frame, store: game.NewStore(shared.Local, shared.Tab)}
}

// today is the date on the player's own calendar.
func today() address.Day { return address.DayOf(browser.Now()) }

func (v *playView) Restore(start view.Start) {
	link, upgraded := start.Link, v.store.Upgrade()
	switch {
	case link.View == address.Play && start.Damaged:
		v.wanted = address.Address{Puzzle: example.Contest}
	case link.View == address.Play && (link.HasPuzzle() || link.Set != "" || link.Day != 0 || link.BadDay):
		v.wanted = link
	case link.Level != "" || link.Seed != "":
		v.wanted = address.Address{Level: link.Level, Seed: link.Seed}
	case upgraded != nil:
		v.wanted = address.Address{Puzzle: upgraded.Round().Puzzle}
	case link.View != address.Play && (start.Last.HasPuzzle() || start.Last.Set != "" || start.Last.Day == today()):
		v.wanted = start.Last
	}
}

// Enter opens the first game only now, so that other views do not wait for its puzzles.
func (v *playView) Enter() {
	if v.game == nil {
		v.Revisit(v.wanted)
	}
	v.shared.Printer.OnScreen = func() (sheet dialog.Sheet) {
		if v.game.IsSet() {
			sheet = v.sheet()
		}
		return sheet
	}
}

func (v *playView) Revisit(a address.Address) {
	level := cmp.Or(a.Level, generate.Easy)
	switch own, _ := set.Decode(a.Set); {
	case a.Set != "":
		v.game = v.store.Own(own)
	case a.HasPuzzle():
		v.game = v.store.Single(a.Puzzle, a.Level)
	case a.Day == 0 && a.Seed != "":
		v.game = v.store.Single(level.Puzzle(a.Seed), level)
	case a.Day == 0 && a.Level != "":
		v.game = v.store.Fresh(level.Puzzle(puzzle.RandomSeed()), level)
	default:
		v.game = v.store.Daily(cmp.Or(a.Day, today()))
	}
	v.followsDate = a.Day == 0 && v.game.IsDaily() && !a.Beat.Valid
	if a.Round >= 1 && a.Round <= len(v.game.Rounds) {
		v.game.Current = a.Round - 1
	}
	if a.BadDay {
		v.frame.Notify(words.BadDay)
		a.Beat = address.Target{} // it was scored on some other day
	}
	v.store.Challenge(v.game, a.Beat)
	v.asking, v.streak = nil, v.store.Streak(today())
}

// visit goes to another game or lock, from which Back returns. The board takes the
// focus, or else Space would press the same button again and replace the puzzle.
func (v *playView) visit(a address.Address) {
	a.View = address.Play
	v.frame.Visit(a)
	focusBoard()
}

// visitLock goes to a lock of the set, given its index.
func (v *playView) visitLock(index int) {
	a := v.Address()
	a.Round = index + 1
	v.visit(a)
}

func (v *playView) Update() {
	v.listen()
	if v.frame.Dragging() {
		return
	}
	v.game.Round().Park(browser.Portrait())
	v.animateTurn()
	v.tickCountdown()
	if lasts, err := v.store.Save(v.game, today()); lasts {
		v.followsDate = false
		v.frame.ReportSaving(err, words.ProgressNotSaved)
	}
	if v.followsDate && v.game.Day != today() {
		v.Revisit(address.Address{})
		v.game.Round().Park(browser.Portrait())
	}
	v.streak = v.store.Streak(today())
	if v.game.Round().Over() {
		v.asking = nil
	}
}

// animateTurn shows the key turning, if it has just been given one turn more.
func (v *playView) animateTurn() {
	r := v.game.Round()
	if r == v.turned && r.At.Turns == (v.turns+1)&3 {
		stops := picture.QuarterTurn(r.Puzzle, r.At)
		v.frame.AfterRender(func() { ui.AnimateKey(stops) })
	}
	v.turned, v.turns = r, r.At.Turns
}

// listen redraws when the screen turns, and when the player comes back, perhaps on another day.
func (v *playView) listen() {
	if v.listening {
		return
	}
	v.listening = true
	for _, event := range []string{"focus", "visibilitychange", "resize"} {
		browser.Listen(event, func(app.Event) { v.frame.Redraw() })
	}
}

func (v *playView) Leave()            { v.asking, v.shared.Printer.OnScreen = nil, nil }
func (v *playView) Paste(string) bool { return false }
func (v *playView) Render() app.UI    { return &screen{Frame: v.frame, View: v} }

// Address holds a friend's score and never the player's own, so that any score in a link is a friend's.
func (v *playView) Address() address.Address {
	g := v.game
	if g == nil {
		return v.wanted
	}
	a := addressOf(g)
	a.Beat = g.ToBeat
	if len(g.Rounds) > 1 && !g.Over() {
		a.Round = g.Current + 1
	}
	if v.followsDate && !g.Begun() {
		a.Day, a.Beat = 0, address.Target{}
	}
	return a
}

// ToSend returns the link with which a friend starts the same game, against the player's score once there is one.
func (v *playView) ToSend() (address.Address, locale.Text) {
	a := addressOf(v.game)
	a.Beat = cmp.Or(v.game.Result(), v.game.ToBeat)
	return a, words.GameHeadline(v.game, a.Beat)
}

// addressOf returns the address at which someone else starts a game.
func addressOf(g *game.Game) address.Address {
	a := address.Address{View: address.Play, Day: g.Day, Level: g.Level}
	switch {
	case g.Own != nil:
		a.Set = g.Own.Code()
	case !g.IsDaily():
		a.Puzzle = g.Round().Puzzle
	}
	return a
}

func (v *playView) Headline() locale.Text { return words.GameHeadline(v.game, v.game.ToBeat) }

func (v *playView) Preview(width, height int) picture.Scene {
	return picture.Riddle(v.game.Round().Puzzle, width, height)
}
