package draw

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/craft"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/solver"
)

// setCard is the set that is being put together.
type setCard struct {
	app.Compo
	Frame ui.Frame
	View  *drawView

	chosen solver.Puzzle // the puzzle of the set that was last pressed
	grades map[solver.Puzzle]locale.Text
}

func (v *drawView) hasSet() bool { return len(v.shared.Workspace.Sets.Open().Puzzles) > 0 }

// addToSet adds the puzzle on screen.
func (v *drawView) addToSet() { v.addAll(v.editor.Committed()) }

func (v *drawView) addAll(puzzles ...solver.Puzzle) {
	f := v.shared.Frame
	f.Notify(locale.SetRefusal(v.shared.Workspace.AddToSet(puzzles...)))
	f.AfterRender(func() {
		browser.Reveal("set-card")
		browser.Focus("add-to-set") // the button that was pressed may have gone
	})
}

func (c *setCard) Render() app.UI {
	f, sets := c.Frame, c.View.shared.Workspace.Sets
	s := sets.Open()
	card := app.Section().ID("set-card").Class("card set-card").
		Aria("label", f.Say(words.YourSet)).Hidden(len(s.Puzzles) == 0)
	if len(s.Puzzles) == 0 {
		return card
	}
	retitle := func(title string) { c.change(func(s *set.Set) { s.Title = title }) }
	flipMarks := func() { c.change(func(s *set.Set) { s.Blind = !s.Blind }) }
	play := address.Address{View: address.Play, Set: s.Code()}
	sheet := dialog.Sheet{Title: locale.Literal(s.Title), Puzzles: s.Puzzles, Play: play}
	share := func() { dialog.OpenShare(f, play, f.Say(locale.SetName(s))) }
	return card.Body(
		app.Div().Class("buttons set-head").Body(
			&ui.TitleField{Frame: f, ID: "set-title", Title: s.Title, Set: retitle},
			ui.Checkbox(f, "set-blind", locale.BlindMarks, s.Blind, flipMarks).Class("quiet"),
			ui.MoreMenu(f, "set-menu", words.MoreOfSet,
				ui.MenuItem(f, "print-set", locale.PrintWorksheet, func() { c.View.shared.Printer.Offer(sheet) }),
				ui.MenuItem(f, "set-code", locale.CopyAsCode, func() { c.View.shared.Code.OpenSet(s) }),
				ui.MenuItem(f, "close-set", words.PutSetAway, func() { sets.Show("") }),
			),
			ui.ViewLink(f, words.PlaySet, play).ID("play-set").Class("button"),
			ui.Button(f, "share-set", words.ShareSet, share).Class("primary"),
		),
		c.tiles(s),
		c.tileTools(s),
	)
}

func (c *setCard) change(edit func(*set.Set)) {
	err := c.View.shared.Workspace.Sets.Change(func(s set.Set) (set.Set, error) {
		edit(&s)
		return s, nil
	})
	c.Frame.ReportSaving(err, locale.NotSaved)
}

func (c *setCard) tiles(s set.Set) app.UI {
	f := c.Frame
	tiles := make([]app.UI, len(s.Puzzles))
	for i, p := range s.Puzzles {
		choose := func() {
			c.chosen = p
			c.View.shared.Workspace.Load(p)
		}
		tiles[i] = ui.Action(f, tileID(i), choose).Class("tile").Aria("pressed", p == c.chosen).Body(
			&ui.GridArt{Side: puzzle.Key, Grid: p.Key},
			&ui.GridArt{Side: puzzle.Lock, Grid: p.Lock},
			app.Span().Body(app.Strong().Text(i+1), app.Text(" "+f.Say(c.grade(p)))),
		)
	}
	add := ui.Button(f, "add-to-set", locale.Join(" ", locale.Literal("+"), locale.AddToSet), c.View.addToSet).Class("add")
	return app.Div().Class("tiles").Body(app.Div().Body(tiles...), add)
}

func tileID(index int) string { return "set-puzzle-" + strconv.Itoa(index+1) }

// grade gives a puzzle's level, or its verdict if it has none.
func (c *setCard) grade(p solver.Puzzle) locale.Text {
	if c.grades == nil {
		c.grades = map[solver.Puzzle]locale.Text{}
	}
	if _, known := c.grades[p]; !known {
		c.grades[p] = locale.AnswerTitle(study.Answer{Puzzle: p})
		if level := craft.Grade(study.Of(p)); level != "" {
			c.grades[p] = locale.LevelName(level)
		}
	}
	return c.grades[p]
}

// tileTools move, replace and remove the chosen puzzle.
func (c *setCard) tileTools(s set.Set) app.UI {
	f, work, at := c.Frame, c.View.shared.Workspace, slices.Index(s.Puzzles, c.chosen)
	row := app.Div().Class("buttons tile-tools").Hidden(at < 0)
	if at < 0 {
		return row
	}
	move := func(id, arrow string, label locale.Text, by int) app.UI {
		act := func() { c.change(func(s *set.Set) { *s = s.Moving(c.chosen, by) }) }
		return ui.EnabledIf(at+by >= 0 && at+by < len(s.Puzzles), ui.SignButton(f, id, arrow, label, act))
	}
	replace := func() {
		err := work.ReplaceInSet(c.chosen, work.Editor.Committed())
		if f.Notify(locale.SetRefusal(err)); !slices.Contains(work.Sets.Open().Puzzles, c.chosen) {
			c.chosen = work.Editor.Committed()
		}
	}
	remove := func() {
		f.Notify(locale.SetRefusal(work.RemoveFromSet(c.chosen)))
		browser.Focus("add-to-set")
	}
	return row.Body(
		app.Strong().Text(f.Say(words.PuzzleNumber(at))),
		move("move-earlier", "←", words.MoveEarlier, -1),
		move("move-later", "→", words.MoveLater, +1),
		ui.Button(f, "remove-from-set", words.Remove, remove),
		ui.EnabledIf(work.Editor.Committed() != c.chosen, ui.Button(f, "replace-in-set", words.Replace, replace)),
	)
}
