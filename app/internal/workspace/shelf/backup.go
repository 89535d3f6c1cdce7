package shelf

import (
	"strings"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// ReadBackup returns the puzzles of a text that is nothing but links, as Recent copies them.
// It returns nil for any other text. Links to sets are passed over.
func ReadBackup(text string) (puzzles []solver.Puzzle) {
	for link := range strings.FieldsSeq(text) {
		_, raw, _ := strings.Cut(link, "?")
		query := notation.ParseQuery(raw)
		if query["set"] != "" {
			continue
		}
		p, err := query.Puzzle()
		if err != nil {
			return nil
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}
