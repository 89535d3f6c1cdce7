package solver

import (
	"math/bits"
	"slices"
)

// MaxSize is the largest side of a grid: a row has to fit in a uint64.
const MaxSize = 64

// A Grid is a square of bumps and grooves. The zero Grid has no cells.
type Grid struct {
	size int
	rows [MaxSize]uint64 // bit c of rows[r] is cell (r, c); all other bits are 0
}

// A Cell is a position in a grid.
type Cell struct{ Row, Col int }

// NewGrid returns the grid that has a bump wherever bump reports true.
// It panics unless size is between 1 and [MaxSize].
func NewGrid(size int, bump func(row, col int) bool) Grid {
	if size < 1 || size > MaxSize {
		panic("solver: grid size out of range")
	}
	g := Grid{size: size}
	for row := range size {
		for col := range size {
			if bump(row, col) {
				g.rows[row] |= 1 << col
			}
		}
	}
	return g
}

// Size returns the number of rows, which is also the number of columns.
func (g Grid) Size() int { return g.size }

// Bump reports whether a cell is a bump. It reports false outside the grid.
func (g Grid) Bump(row, col int) bool {
	return g.row(row)>>uint(col)&1 != 0
}

// Row returns a row as a word in which bit c is set if column c is a bump.
// A row outside the grid is 0.
func (g Grid) Row(row int) uint64 { return g.row(row) }

// row is Row with a pointer receiver, so that hot loops do not copy the grid.
func (g *Grid) row(row int) uint64 {
	if uint(row) >= MaxSize {
		return 0
	}
	return g.rows[row]
}

// Bumps returns the number of bumps.
func (g Grid) Bumps() int {
	n := 0
	for _, row := range g.rows[:g.size] {
		n += bits.OnesCount64(row)
	}
	return n
}

// Grooves returns the number of grooves.
func (g Grid) Grooves() int { return g.size*g.size - g.Bumps() }

// With returns the grid with one cell made a bump or a groove.
// A cell outside the grid changes nothing.
func (g Grid) With(row, col int, bump bool) Grid {
	if row >= 0 && row < g.size && col >= 0 && col < g.size && g.Bump(row, col) != bump {
		g.rows[row] ^= 1 << col
	}
	return g
}

// Turn returns the grid after that many quarter turns clockwise, or
// anticlockwise if turns is negative. One turn takes (r, c) to (c, size-1-r).
func (g Grid) Turn(turns int) Grid {
	for range turns & 3 {
		g.turn()
	}
	return g
}

// Mirror returns the grid with left and right exchanged. The rules do not allow a key to be mirrored.
func (g Grid) Mirror() Grid {
	return NewGrid(g.size, func(row, col int) bool { return g.Bump(row, g.size-1-col) })
}

// String returns the rows as [ParsePuzzle] reads them, such as "000,100,011".
func (g Grid) String() string {
	text := make([]byte, 0, g.size*(g.size+1))
	for r, row := range g.rows[:g.size] {
		if r > 0 {
			text = append(text, ',')
		}
		for col := range g.size {
			text = append(text, '0'+byte(row>>col&1))
		}
	}
	return string(text)
}

// fullRow returns a row in which every cell is a bump.
func (g *Grid) fullRow() uint64 { return 1<<uint(g.size) - 1 }

// invert exchanges bumps and grooves.
func (g *Grid) invert() {
	full := g.fullRow()
	for r := range g.rows[:g.size] {
		g.rows[r] ^= full
	}
}

// turn makes a quarter turn clockwise, by reversing the rows and then transposing.
func (g *Grid) turn() {
	slices.Reverse(g.rows[:g.size])
	g.transpose()
}

// halfTurn turns the grid by 180°, by reversing the rows and the bits of each row.
func (g *Grid) halfTurn() {
	slices.Reverse(g.rows[:g.size])
	for r, row := range g.rows[:g.size] {
		g.rows[r] = bits.Reverse64(row) >> (MaxSize - g.size)
	}
}

// leftHalves[i] selects the left half of every block that is 2<<i columns wide.
var leftHalves = [...]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
	0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
}

// transpose exchanges rows and columns. It swaps the top right and bottom left
// quarters of every 2×2 block, then of every 4×4 block and so on. That moves a
// whole word in each step, where a loop over the cells would move one bit.
func (g *Grid) transpose() {
	side := 1 << bits.Len(uint(max(g.size, 1)-1))
	for level, left := range leftHalves {
		half := 1 << level
		if half >= side {
			return
		}
		for top := 0; top < side; top = (top + half + 1) &^ half {
			differ := (g.rows[top]>>half ^ g.rows[top+half]) & left
			g.rows[top] ^= differ << half
			g.rows[top+half] ^= differ
		}
	}
}

// A box is a rectangle of cells, edges included.
type box struct{ top, left, bottom, right int }

// bounds returns the bounding box of the bumps. It reports false if there are none.
func (g *Grid) bounds() (b box, ok bool) {
	var columns uint64
	for r, row := range g.rows[:g.size] {
		if row == 0 {
			continue
		}
		if columns == 0 {
			b.top = r
		}
		b.bottom = r
		columns |= row
	}
	b.left, b.right = bits.TrailingZeros64(columns), bits.Len64(columns)-1
	return b, columns != 0
}

// shift moves a row that many columns to the right, or left if negative.
func shift(row uint64, columns int) uint64 {
	if columns < 0 {
		return row >> uint(-columns)
	}
	return row << uint(columns)
}
