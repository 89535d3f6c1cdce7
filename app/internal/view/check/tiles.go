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
	m := f.Meaning
	table := picture.Table{Tiles: make([][]picture.Tile, len(f.Rows))}
	if m.Margin > 0 || m.Kind == protocol.LockWithKey {
		table.Corner, table.Window = solver.Cell{Row: -m.Margin, Col: -m.Margin}, p.Lock.Size()
	}
	if m.Kind == protocol.LockWithKey {
		table.Collisions, table.Gaps = m.Faults(p)
	}
	for r, row := range f.Rows {
		for c, text := range row {
			table.Tiles[r] = append(table.Tiles[r], picture.Tile{Text: text, Ink: ink(m, text, p.Lock.Bump(r-m.Margin, c-m.Margin))})
		}
	}
	return table.Picture()
}

func ink(m protocol.Meaning, text string, onLockBump bool) picture.Ink {
	switch {
	case text == "0" || text == "":
		return picture.Margin
	case m.Kind == protocol.Key || m.Kind == protocol.MovedKey || m.Kind == protocol.LockWithKey && !onLockBump:
		return picture.Brass
	case m.Kind == protocol.Unknown || m.Kind == protocol.Grooves || !onLockBump || text != "1":
		return picture.Pencil
	default:
		return picture.Steel
	}
}

// marks draws cells on a grid that holds them all, and outlines the key's or the lock's square.
func marks(f protocol.Figure, p solver.Puzzle) picture.Picture {
	table := picture.Table{Window: p.Lock.Size()}
	if f.Meaning.Kind == protocol.Key {
		table.Window = p.Key.Size()
	}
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
		table.Tiles[c.Row-table.Corner.Row][c.Col-table.Corner.Col] = picture.Tile{Text: "•", Ink: ink(f.Meaning, "1", true)}
	}
	return table.Picture()
}
