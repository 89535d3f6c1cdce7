package draw

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
)

// zoomLevels are the sizes of a cell to zoom to, in CSS pixels. From 24 on a finger can hit one.
var zoomLevels = []int{14, 24, 36, maxCellPixels}

const (
	maxCellPixels = 60
	minZoomedSize = 7 // a smaller grid has large cells on any screen
)

// zoom tells which grid fills the window, and how closely it is seen.
type zoom struct {
	enlarged   puzzle.Side // empty if neither is
	cellPixels int         // 0 while the whole grid is in view
	panning    bool        // a drag scrolls the grid, and does not draw
}

func (z *zoom) togglePanning() { z.panning = !z.panning }

// boardPixels returns the least width of a grid's board, or 0 if it is not zoomed.
func (z *zoom) boardPixels(side puzzle.Side, size int) int {
	if z.enlarged != side {
		return 0
	}
	return z.cellPixels * size
}

// nextLevel returns the zoom level after or before the current one. It skips the
// levels at which a cell would be hardly larger than with the whole grid in view.
func nextLevel(current, unzoomed, direction int) int {
	levels, index := []int{0}, 0
	for _, level := range zoomLevels {
		if level > unzoomed+2 {
			levels = append(levels, level)
		}
		if level <= current {
			index = len(levels) - 1
		}
	}
	return levels[min(max(index+direction, 0), len(levels)-1)]
}

func viewportID(side puzzle.Side) string { return string(side) + "-viewport" }

// step zooms in or out, and keeps the middle of the viewport on the same cell.
func (z *zoom) step(f ui.Frame, size, direction int) {
	browser.With(viewportID(z.enlarged), func(viewport app.Value) {
		box := browser.BoxOf(viewport)
		z.cellPixels = nextLevel(z.cellPixels, int(min(box.Width, box.Height))/size, direction)
		middle := browser.ScrollMiddle(viewport)
		f.AfterRender(func() { browser.ScrollToMiddle(viewport, middle) })
	})
}

// pan scrolls a grid with the mouse. For a finger the browser takes over.
func pan(f ui.Frame, e app.Event, side puzzle.Side) {
	browser.With(viewportID(side), func(viewport app.Value) {
		box := browser.BoxOf(viewport)
		ui.StartDrag(f, e, viewport, func(last browser.Point) ui.Drag {
			move := func(path []browser.Point) (changed bool) {
				to := path[len(path)-1]
				viewport.Call("scrollBy", (last.X-to.X)*box.Width, (last.Y-to.Y)*box.Height)
				last = to
				return false
			}
			return ui.Drag{Move: move, End: func() {}, Cancel: func() {}}
		})
	})
}
