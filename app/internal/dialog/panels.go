package dialog

import (
	"slices"

	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver"
)

// Pictures is what a view offers to save, with the choices that the dialog starts from.
type Pictures struct {
	Title    locale.Text // for screen readers, and an SVG's title
	Panels   []Panel
	Notes    picture.Notes
	Captions bool
	// Animate makes a GIF, and may be nil. It gives up if proceed reports false.
	Animate  func(proceed func() bool) []byte
	AboutGIF locale.Text
}

// A Panel is a part of a picture that the user can leave out.
type Panel struct {
	ID   string
	Name locale.Text
	Off  bool

	captions []locale.Text
	diagrams func() []picture.Diagram // one for each caption
}

// SinglePanel returns a panel of one diagram.
func SinglePanel(id string, name, caption locale.Text, diagram picture.Diagram) Panel {
	return Panel{ID: id, Name: name, captions: []locale.Text{caption},
		diagrams: func() []picture.Diagram { return []picture.Diagram{diagram} }}
}

// GridPanels returns a panel for the key and one for the lock.
func GridPanels(p solver.Puzzle) []Panel {
	var panels []Panel
	for _, side := range []puzzle.Side{puzzle.Key, puzzle.Lock} {
		g := side.Of(p)
		panels = append(panels, SinglePanel(string(side), locale.SideName(side), locale.GridName(side, g.Size()),
			picture.CasedDiagram(side, g)))
	}
	return panels
}

// FitPanel returns a panel of the key on the lock.
func FitPanel(p solver.Puzzle, at solver.Placement) Panel {
	return SinglePanel("fit", locale.Fit, locale.PlacementCaption(p, at), picture.CloseUpDiagram(p, at))
}

// WriteUpPanels returns the figures that most write-ups have: the padded lock, and the key's four turns. They are off at first.
func WriteUpPanels(p solver.Puzzle) []Panel {
	board := picture.PaddedLock(p)
	padded := SinglePanel("padded", words.PaddedLock, locale.BoardSide(board.Across()), board)
	padded.Off = true
	return []Panel{padded, SheetsPanel("turns", words.FourTurns, func() (keys []picture.Diagram) {
		for turns := range 4 {
			keys = append(keys, picture.GridDiagram(puzzle.Key, p.Key.Turn(turns)))
		}
		return keys
	})}
}

// MapPanel returns the four sheets of a map. It is off at first.
func MapPanel(m picture.Map, chosen solver.Placement) Panel {
	return SheetsPanel("map", locale.Map, func() []picture.Diagram { return m.Diagrams(chosen) })
}

// SheetsPanel returns a panel with a diagram for each rotation. It is off at first.
func SheetsPanel(id string, name locale.Text, sheets func() []picture.Diagram) Panel {
	panel := Panel{ID: id, Name: name, Off: true, diagrams: sheets}
	for turns := range 4 {
		panel.captions = append(panel.captions, locale.Degrees(turns))
	}
	return panel
}

// OpenPicture offers the editor's puzzle, with the placement on show.
func OpenPicture(f ui.Frame, e *editor.Editor) {
	p, at := e.Puzzle(), e.Shown()
	if _, known := e.Solution(); !known && !e.ByHand() {
		at, _ = p.NearestMiss()
	}
	panels := slices.Concat(GridPanels(p), []Panel{FitPanel(p, at)}, WriteUpPanels(p))
	if studied := e.Answer().Study; studied != nil {
		panels = append(panels, MapPanel(picture.Map{Study: studied}, at))
	}
	OpenPictures(f, Pictures{
		Title:    locale.Join(": ", locale.Sizes(p), locale.Faults(p, at)),
		Panels:   panels,
		AboutGIF: words.GIFNote,
		Animate:  func(proceed func() bool) []byte { return picture.GIF(p, at, proceed) },
	})
}

// rows arranges the chosen panels side by side. One with several diagrams gets a row of its own.
func (p Pictures) rows(say func(locale.Text) string) [][]picture.Item {
	var rows [][]picture.Item
	previous := ""
	for _, panel := range p.Panels {
		if panel.Off {
			continue
		}
		if len(rows) == 0 || len(panel.captions) > 1 || len(rows[len(rows)-1]) == 4 {
			rows = append(rows, nil)
		}
		for i, diagram := range panel.diagrams() {
			item := picture.Item{Diagram: diagram, Added: previous == string(puzzle.Key) && panel.ID == string(puzzle.Lock)}
			if p.Captions {
				item.Caption = say(panel.captions[i])
			}
			rows[len(rows)-1] = append(rows[len(rows)-1], item)
		}
		previous = panel.ID
	}
	return rows
}
