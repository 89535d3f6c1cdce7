package play

import (
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/play/game"
	"example.com/lockkey/app/internal/view/play/words"
	"example.com/lockkey/solver"
)

// A question asks for confirmation before a step that cannot be undone.
type question struct {
	text, yes locale.Text
	do        func(*game.Round)
}

var (
	claimQuestion  = &question{words.SureItIsShut, words.YesItIsShut, (*game.Round).ClaimShut}
	answerQuestion = &question{words.SureToReveal, words.YesReveal, (*game.Round).Reveal}
)

// act makes a move in the round on screen. Any move withdraws an open question.
func (v *playView) act(move func(*game.Round)) {
	v.asking = nil
	move(v.game.Round())
	v.announce()
}

func (v *playView) announce() { v.frame.Announce(words.KeyState(v.game.Round())) }

func (v *playView) moveKey(to solver.Placement) { v.act(func(r *game.Round) { r.Move(to) }) }
func (v *playView) turnKey()                    { v.moveKey(puzzle.Turned(v.game.Round().At)) }
func (v *playView) try()                        { v.act((*game.Round).Try) }
func (v *playView) hint()                       { v.act((*game.Round).Hint) }

func (v *playView) askClaim() {
	if v.game.Round().CanClaim() {
		v.ask(claimQuestion)
	}
}

func (v *playView) askAnswer() {
	if !v.game.Round().Over() {
		v.ask(answerQuestion)
	}
}

// ask opens a question and focuses its harmless reply, so that pressing Enter twice does not
// confirm. The page must not scroll, or another button would slide under the finger.
func (v *playView) ask(q *question) {
	v.asking = q
	v.frame.AfterRender(func() { browser.Focus("take-back") })
}

// reply closes the question. Its buttons go away, so the board takes the focus.
func (v *playView) reply(yes bool) {
	q := v.asking
	if q == nil {
		return
	}
	v.asking = nil
	if yes {
		v.act(q.do)
	}
	focusBoard()
}

func focusBoard() { browser.Focus("fit") }

// Keys leaves the arrows to the page once a round is over, so that they scroll.
func (v *playView) Keys() []ui.Keymap {
	var at solver.Placement
	playing := v.game != nil && !v.game.Round().Over()
	if playing {
		at = v.game.Round().At
	}
	return []ui.Keymap{
		{Where: words.InPlay, Off: !playing || v.frame.Dragging(), Shortcuts: append(ui.PlacementKeys(at, v.moveKey),
			ui.Shortcut{Keys: "T", Label: words.TryKey, Do: ui.Just(v.try)},
			ui.Shortcut{Keys: "H", Label: words.Hint, Do: ui.Just(v.hint)},
			ui.Shortcut{Keys: "Esc", Label: words.KeepLooking, Do: ui.Just(func() { v.reply(false) })},
		)},
		v.boardKeys(),
		{Where: words.AfterARound, Off: playing, Shortcuts: []ui.Shortcut{
			{Keys: "N", Label: words.GoOn, Do: ui.Just(v.goOn)},
		}},
	}
}

// boardKeys are the shortcuts that work while the board has the focus.
func (v *playView) boardKeys() ui.Keymap {
	return ui.Keymap{Where: words.OnThePlayBoard, NeedsFocus: true, Shortcuts: []ui.Shortcut{
		{Keys: "Space Enter", Label: locale.TurnKey, Do: ui.Just(v.turnKey)},
	}}
}
