// Package play is the view in which a lock is opened by hand.
package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// levelEntry names the chosen level in the tab's storage.
const levelEntry = "lockkey.level"

type playView struct {
	frame ui.Frame
	tab   storage.Storage
	start view.Start

	round *play.Round // nil until the view is first on screen
	level generate.Level
}

// New returns the Play view.
func New(shared view.Shared) view.View { return &playView{frame: shared.Frame, tab: shared.Tab} }

func (v *playView) Restore(start view.Start) {
	v.start, v.level = start, cmp.Or(start.Link.Level, generate.Easy)
	saved, _ := v.tab.Get(levelEntry)
	if start.Link.Level == "" && slices.Contains(generate.Levels, generate.Level(saved)) {
		v.level = generate.Level(saved)
	}
}

// Enter starts the first round only now, so that its clock does not run in other views.
func (v *playView) Enter() {
	if v.round == nil {
		v.round = v.firstRound()
	}
}

// firstRound returns the round that the link asks for. The tab's saved round
// goes on if it has that puzzle, or if the link asks for none in particular.
func (v *playView) firstRound() *play.Round {
	text, _ := v.tab.Get(play.Entry)
	link, saved := v.start.Link, play.Parse(text)
	var asked solver.Puzzle
	switch {
	case link.View == address.Play && link.HasPuzzle():
		asked = link.Puzzle
	case link.View == address.Play && v.start.Damaged:
		asked = example.Contest
	case link.Seed != "" || link.Level != "" || saved == nil:
		asked = v.level.Puzzle(cmp.Or(link.Seed, puzzle.RandomSeed()))
	default:
		return saved
	}
	if saved != nil && saved.Puzzle == asked {
		return saved
	}
	return play.New(asked, time.Now())
}

// Update saves the round. Without storage, a reload just starts the round again.
func (v *playView) Update() {
	if !v.frame.Dragging() {
		_ = v.tab.Set(play.Entry, v.round.String())
		_ = v.tab.Set(levelEntry, string(v.level))
	}
}

func (v *playView) Leave()                  {}
func (v *playView) Revisit(address.Address) {}
func (v *playView) Paste(string) bool       { return false }

func (v *playView) Render() app.UI { return &table{Frame: v.frame, View: v} }

func (v *playView) Address() address.Address {
	if v.round == nil {
		return address.Address{}
	}
	return address.Address{Puzzle: v.round.Puzzle}
}

func (v *playView) Headline() locale.Text { return locale.Challenge }

func (v *playView) Preview(width, height int) picture.Scene {
	return picture.Riddle(v.round.Puzzle, width, height)
}

func (v *playView) Keys() []ui.Keymap {
	var at solver.Placement
	if v.round != nil {
		at = v.round.At
	}
	move := func(to solver.Placement) {
		v.moveKey(to)
		v.announce()
	}
	hint := func() {
		v.hint()
		v.announce()
	}
	return []ui.Keymap{
		{
			Where:     locale.InPlay,
			Off:       v.round == nil || v.round.Over() || v.frame.Dragging(),
			Shortcuts: append(ui.PlacementKeys(at, move), ui.Shortcut{Keys: "H", Label: locale.Hint, Do: ui.Just(hint)}),
		},
		new(ui.FitBoard).Keys(),
	}
}

func (v *playView) newRound(level generate.Level) {
	v.level, v.round = level, play.New(level.Puzzle(puzzle.RandomSeed()), time.Now())
}

func (v *playView) moveKey(at solver.Placement) {
	v.round.Hover(at)
	v.releaseKey()
}

func (v *playView) releaseKey() { v.round.Release(time.Now()) }
func (v *playView) turnKey()    { v.moveKey(puzzle.Turned(v.round.At)) }
func (v *playView) hint()       { v.round.Hint(time.Now()) }
func (v *playView) announce()   { v.frame.Announce(locale.Faults(v.round.Puzzle, v.round.At)) }
