package app

import (
	"fmt"
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// fitBoard is a key on a lock, to be dragged and turned.
type fitBoard struct {
	app.Compo
	Env
	Puzzle   solver.Puzzle
	At       solver.Placement
	Pointers []solver.Cell // to outline
	Frozen   bool

	Place    func(solver.Placement)
	Activate func() // for Space and Enter
	Release  func() // after a drag or a key, if not nil
	Tap      func() // for a press that does not travel, if not nil
}

func (b *fitBoard) Render() app.UI {
	return app.Div().ID("fit").Class("board draggable").DataSet("frozen", b.Frozen).DataSet("placement", placementData(b.At)).
		TabIndex(0).Role("application").Aria("label", b.say(locale.FitKeys)).
		On("pointerdown", b.on(b.pointerDown)).
		OnKeyDown(b.on(b.keyDown)).
		OnFocus(b.on(func(app.Event) { b.announce() })).
		Body(&fitArt{Puzzle: b.Puzzle, At: b.At}, svg(picture.Pointers(b.Puzzle, b.Pointers...)).DataSet("role", "pointer"))
}

// tapReach is how far a tap may slip, as a part of the picture's side.
const tapReach = 0.02

func placementData(at solver.Placement) string {
	return fmt.Sprintf("%d,%d,%d", at.Turns, at.Row, at.Col)
}

func turned(at solver.Placement) solver.Placement {
	at.Turns++
	return at
}

func moved(at solver.Placement, down, right int) solver.Placement {
	return solver.Placement{Turns: at.Turns, Row: at.Row + down, Col: at.Col + right}
}

// place keeps At in step, as the next event may come before the next render.
func (b *fitBoard) place(at solver.Placement) {
	if at = puzzle.Clamp(b.Puzzle, at); at != b.At && !b.Frozen {
		b.At = at
		b.Place(at)
	}
}

func (b *fitBoard) pointerDown(e app.Event) {
	b.press(e, b.JSValue(), func(grip browser.Point) drag {
		from, travelled := b.At, false
		across := float64(picture.FitFrame(b.Puzzle).W) / picture.Unit
		return drag{
			move: func(path []browser.Point) {
				to := path[len(path)-1]
				if travelled = travelled || math.Hypot(to.X-grip.X, to.Y-grip.Y)*max(1, across/20) > tapReach; !travelled {
					return
				}
				b.place(solver.Placement{
					Turns: b.At.Turns,
					Row:   from.Row + int(math.Round((to.Y-grip.Y)*across)),
					Col:   from.Col + int(math.Round((to.X-grip.X)*across)),
				})
			},
			end: func() {
				if b.release(); !travelled && b.Tap != nil {
					b.Tap()
				}
			},
			cancel: func() { b.place(from) },
		}
	})
}

func (b *fitBoard) keyDown(e app.Event) {
	key := browser.KeyOf(e)
	switch down, right, isArrow := key.Arrow(); {
	case isArrow:
		b.place(moved(b.At, down, right))
		b.release()
	case key.Name == "r":
		b.place(turned(b.At))
		b.release()
	case key.Name == " " || key.Name == "Enter":
		b.Activate()
	default:
		return
	}
	e.PreventDefault()
}

func (b *fitBoard) release() {
	if b.announce(); b.Release != nil {
		b.Release()
	}
}

func (b *fitBoard) announce() { b.announcement = locale.Faults(b.Puzzle, b.At) }
