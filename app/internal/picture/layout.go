package picture

import "strings"

// An Item is a diagram in a saved picture.
type Item struct {
	Diagram
	Caption string // may be empty
	Added   bool   // a plus sign goes between it and the item before
}

// The measures of a layout in pixels. Three items make 1500×500, which suits a
// blog's column on a sharp screen.
const (
	itemSide    = 400
	itemGap     = 100 // holds a sign
	pageMargin  = 50
	captionSize = 24
	captionLine = 32
	sharpUpTo   = 32 // cells across; a layout with a larger diagram is twice the size
)

// Layout puts rows of items on a page. An item that shows a placement has its sign before it.
func Layout(rows [][]Item, notes Notes) Scene {
	scene, y := Scene{Scale: 1}, pageMargin
	for _, items := range rows {
		x, lines := pageMargin, 0
		for i, item := range items {
			if i > 0 || item.Sign != NoSign {
				if sign, ok := item.signBefore(); ok {
					scene.Panels = append(scene.Panels, Panel{Picture: sign, X: x, Y: y + (itemSide-itemGap)/2, Side: itemGap})
				}
				x += itemGap
			}
			scene.Panels = append(scene.Panels, Panel{Picture: item.With(notes), X: x, Y: y, Side: itemSide})
			for line, text := range wrap(item.Caption, float64(itemSide+itemGap/2)/captionSize) {
				lines = max(lines, line+1)
				scene.Captions = append(scene.Captions, Label{x + itemSide/2, y + itemSide + (line+1)*captionLine, text})
			}
			if item.Across() > sharpUpTo {
				scene.Scale = 2
			}
			x += itemSide
		}
		y += itemSide + lines*captionLine + pageMargin
		scene.Width, scene.Height = max(scene.Width, x+pageMargin), y
	}
	return scene
}

func (item Item) signBefore() (Picture, bool) {
	if item.Sign != NoSign {
		return verdictSign(item.Sign), true
	}
	return plusSign(), item.Added
}

// wrap breaks text at its line breaks, and at spaces wherever a line would pass
// a width in ems. The font is the viewer's, so widths are estimates on the safe side.
func wrap(text string, width float64) []string {
	ems := func(line string) (sum float64) {
		for _, r := range line {
			if '가' <= r && r <= '힣' {
				sum++
			} else {
				sum += 0.56
			}
		}
		return sum
	}
	var lines []string
	for paragraph := range strings.Lines(text) {
		line := ""
		for word := range strings.SplitSeq(strings.TrimSpace(paragraph), " ") {
			if line != "" && ems(line+" "+word) > width {
				lines, line = append(lines, line), ""
			}
			line = strings.TrimPrefix(line+" "+word, " ")
		}
		lines = append(lines, line)
	}
	return lines
}
