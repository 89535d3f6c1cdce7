package paste

import (
	"strings"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// MaxBackupBytes is more than the links to all that a browser's storage can hold.
const MaxBackupBytes = 32 << 20

// LongBackup returns the puzzles of a text that is nothing but links, as Recent copies them, and
// too long to be listed as cases. It returns nil for any other text. Links to sets are passed over.
func LongBackup(text string) (puzzles []solver.Puzzle) {
	if len(text) <= MaxBytes && strings.Count(text, "?") <= MaxCases {
		return nil
	}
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
