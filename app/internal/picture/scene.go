package picture

import (
	"image"

	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/solver"
)

// A Scene is square pictures on white paper, as a file holds them.
type Scene struct {
	Width, Height int
	Panels        []Panel

	// Raster ignores these and the panels' labels; SVG and RasterWithText do not.
	Captions []Label
	Scale    int // pixels to a unit; 0 means 1
}

// A Panel is a picture at its place in a scene, in pixels.
type Panel struct {
	Picture
	X, Y, Side int
	Pose       Pose
}

func (p Panel) bounds() image.Rectangle { return image.Rect(p.X, p.Y, p.X+p.Side, p.Y+p.Side) }

// Sheet lays out key, lock and fit, with the placement's sign between the last two.
func Sheet(p solver.Puzzle, at solver.Placement, width, height int) Scene {
	unit := width / 60
	fit := CasedFit(casedCloseUp(p, Unit/4, at), p, at)
	return row(width, height, 18*unit, 3*unit,
		Cased(puzzle.Key, p.Key), plusSign(), Cased(puzzle.Lock, p.Lock), verdictSign(signOf(p, at)), fit)
}

// SolvedSheet is the Sheet of a puzzle's first fit, or else of its nearest miss.
func SolvedSheet(p solver.Puzzle, width, height int) Scene {
	at, _ := p.NearestMiss()
	return Sheet(p, at, width, height)
}

// Riddle lays out only the key and the lock, without the answer.
func Riddle(p solver.Puzzle, width, height int) Scene {
	unit := width / 60
	return row(width, height, 26*unit, 4*unit, Cased(puzzle.Key, p.Key), plusSign(), Cased(puzzle.Lock, p.Lock))
}

// Icon is the app's icon: a 2×2 key in its lock. Side and margin are in pixels.
func Icon(side, margin int) Scene {
	s, diagonal := style{2}, solver.NewGrid(2, func(row, col int) bool { return row == col })
	layers := append(s.brass(diagonal.Turn(1)), Layer{Ink: Steel, Rects: s.cells(diagonal)})
	return Scene{Width: side, Height: side,
		Panels: []Panel{{Picture: Picture{square(solver.Cell{}, 2), layers}, X: margin, Y: margin, Side: side - 2*margin}}}
}

// row centres pictures side by side, alternating between the large and the small size.
func row(width, height, large, small int, pictures ...Picture) Scene {
	scene := Scene{Width: width, Height: height}
	x := (width - (len(pictures)+1)/2*large - len(pictures)/2*small) / 2
	for i, picture := range pictures {
		side := []int{large, small}[i%2]
		scene.Panels = append(scene.Panels, Panel{Picture: picture, X: x, Y: (height - side) / 2, Side: side})
		x += side
	}
	return scene
}

func sign(layers ...Layer) Picture { return Picture{square(solver.Cell{}, 1).inset(-6, 0), layers} }

func plusSign() Picture {
	return sign(Layer{Ink: Pencil, Stroke: 3, Lines: []Line{{10, 20, 20, 0}, {20, 10, 0, 20}}})
}

func verdictSign(verdict Sign) Picture {
	badge := []Rect{disc(solver.Cell{}, 18)}
	if verdict == Fits {
		return sign(Layer{Ink: Good, Rects: badge}, Layer{Ink: Cross, Stroke: 4, Lines: tick(solver.Cell{}, Unit)})
	}
	return sign(Layer{Ink: Collision, Rects: badge}, Layer{Ink: Cross, Stroke: 4, Lines: cross(solver.Cell{}, 7)})
}
