package check

import (
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/solver"
)

// pictureOf draws a figure: the key's cells in brass, the lock's in steel, and the
// collisions and gaps of a board.
func pictureOf(f protocol.Figure, p solver.Puzzle) picture.Picture {
	if f.Cells != nil {
		return marks(f, p)
	}
	m, lock := f.Meaning, protocol.GridOf(f.Meaning.Lay.Lock)
	var table picture.Table
	if m.Kind == protocol.Board || m.Kind == protocol.Lock && len(f.Rows) > lock.Size() {
		table.Corner, table.Window = solver.Cell{Row: -m.Corner.Row, Col: -m.Corner.Col}, lock.Size()
	}
	if m.Kind == protocol.Board {
		held, at := m.Lay.Open()
		table.Collisions, table.Gaps = held.Faults(at)
	}
	shown := len(f.Rows)
	if table.Window > 0 {
		// A board of a fixed size, such as 58×58, is cut off beyond where a key can touch the lock.
		shown = min(shown, max(m.Corner.Row, m.Corner.Col)+2*lock.Size())
	}
	for r, row := range f.Rows[:shown] {
		table.Tiles = append(table.Tiles, nil)
		for c, text := range row[:len(row)-(len(f.Rows)-shown)] {
			table.Tiles[r] = append(table.Tiles[r],
				picture.Tile{Text: text, Ink: ink(m.Kind, text, lock.Bump(r-m.Corner.Row, c-m.Corner.Col))})
		}
	}
	return table.Picture()
}

func ink(kind protocol.FigureKind, text string, onLockBump bool) picture.Ink {
	switch {
	case text == "0" || text == "":
		return picture.Margin
	case text != "1":
		return picture.Pencil
	case onLockBump:
		return picture.Steel
	case kind == protocol.Key || kind == protocol.Board:
		return picture.Brass
	default:
		return picture.Pencil
	}
}

// marks draws cells on a grid that holds them all, and outlines the lock's square.
func marks(f protocol.Figure, p solver.Puzzle) picture.Picture {
	table := picture.Table{Window: p.Lock.Size()}
	far := solver.Cell{Row: table.Window - 1, Col: table.Window - 1}
	for _, c := range f.Cells {
		table.Corner = solver.Cell{Row: min(table.Corner.Row, c.Row), Col: min(table.Corner.Col, c.Col)}
		far = solver.Cell{Row: max(far.Row, c.Row), Col: max(far.Col, c.Col)}
	}
	table.Tiles = make([][]picture.Tile, far.Row-table.Corner.Row+1)
	for r := range table.Tiles {
		for range far.Col - table.Corner.Col + 1 {
			table.Tiles[r] = append(table.Tiles[r], picture.Tile{Ink: picture.Margin})
		}
	}
	for _, c := range f.Cells {
		table.Tiles[c.Row-table.Corner.Row][c.Col-table.Corner.Col] = picture.Tile{Text: "•", Ink: picture.Pencil}
	}
	return table.Picture()
}
