package watch

import (
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

const (
	maxFigures   = 8   // drawn of one variable, such as a list of turned keys
	maxCellText  = 4   // bytes of a matrix's cell that fit on a tile
	maxCellRange = 200 // the farthest row or column that is taken for a cell's
)

// figuresIn returns what can be drawn of a value. A list of pairs is a
// collection of cells, unless pairsAreRows says that it is a matrix.
func figuresIn(name string, value literal, pairsAreRows bool) []protocol.Figure {
	if cells := cellsIn(value); cells != nil && (!pairsAreRows || value.bracket == '{') {
		return []protocol.Figure{{Name: name, Cells: cells}}
	}
	if rows := rowsIn(value); rows != nil {
		return []protocol.Figure{{Name: name, Rows: rows}}
	}
	var figures []protocol.Figure
	for i, item := range value.items {
		if item.bracket == 0 {
			continue
		}
		index := strconv.Itoa(i)
		if item.label != nil && item.label.bracket == 0 {
			index = item.label.scalar
		}
		if figures = append(figures, figuresIn(name+"["+index+"]", item, pairsAreRows)...); len(figures) >= maxFigures {
			return figures[:maxFigures]
		}
	}
	return figures
}

// cellsIn reads a collection of pairs, or the keys of a dict that are pairs.
func cellsIn(value literal) []solver.Cell {
	var cells []solver.Cell
	for _, item := range value.items {
		if item.label != nil {
			item = *item.label
		}
		cell, ok := cellIn(item)
		if !ok {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}

// cellIn reads (1, 2), [1, 2], {row: 1, col: 2} or "1,2".
func cellIn(pair literal) (solver.Cell, bool) {
	var first, second string
	if text, isString := pair.unquoted(); isString {
		first, second, _ = strings.Cut(text, ",")
	} else if len(pair.items) == 2 {
		first, second = pair.items[0].scalar, pair.items[1].scalar
	} else {
		return solver.Cell{}, false
	}
	row, rowErr := strconv.Atoi(first)
	col, colErr := strconv.Atoi(strings.TrimSpace(second))
	return solver.Cell{Row: row, Col: col},
		rowErr == nil && colErr == nil && min(row, col) >= -maxCellRange && max(row, col) <= maxCellRange
}

// rowsIn reads a list of rows, each a list of short scalars or a string of digits.
func rowsIn(value literal) [][]string {
	if value.bracket == '{' {
		return nil
	}
	rows, filled := make([][]string, len(value.items)), false
	for r, row := range value.items {
		if digits, isString := row.unquoted(); isString && len(digits) != 1 && strings.Trim(digits, "012") == "" {
			rows[r] = strings.Split(digits, "")
		} else if row.bracket == '{' || row.bracket == 0 && cellText(row) != "" {
			return nil
		}
		for _, cell := range row.items {
			text := cellText(cell)
			if cell.bracket != 0 || len(text) > maxCellText {
				return nil
			}
			rows[r] = append(rows[r], text)
		}
		filled = filled || len(rows[r]) > 0
	}
	if !filled {
		return nil
	}
	return rows
}

// cellText shortens a scalar for a tile.
func cellText(cell literal) string {
	text, _ := cell.unquoted()
	switch text {
	case "True", "true":
		return "1"
	case "False", "false":
		return "0"
	case "None", "null", "undefined":
		return ""
	}
	return text
}

// matrixOf returns a square matrix as the log writes it, and "" for any other figure.
func matrixOf(f protocol.Figure) runner.Matrix {
	var digits []byte
	for _, row := range f.Rows {
		if len(row) != len(f.Rows) {
			return ""
		}
		for _, text := range row {
			if len(text) != 1 || text[0] < '0' || text[0] > '9' {
				text = "?"
			}
			digits = append(digits, text[0])
		}
	}
	return runner.Matrix(digits)
}
