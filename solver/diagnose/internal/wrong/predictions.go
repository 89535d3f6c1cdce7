package wrong

import (
	"strings"

	"example.com/lockkey/solver"
)

// Predictions hold each variant's outcomes on a list of puzzles. They are worked out
// ahead, because running the models would hold up a page for a quarter of a second.
type Predictions map[string][]Prediction // by a mistake's name, in the order of its variants

// A Prediction has a digit for each puzzle.
type Prediction string

// On returns the outcome on the puzzle with this index.
func (p Prediction) On(i int) Outcome { return Outcome(p[i] - '0') }

// Predict runs every model on the puzzles, and returns a line of text for each variant.
func Predict(puzzles []solver.Puzzle) string {
	var text strings.Builder
	for _, m := range Mistakes() {
		for _, v := range m.Variants {
			text.WriteString(m.Name + " ")
			for _, p := range puzzles {
				text.WriteByte('0' + byte(m.Outcome(v, p)))
			}
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// ReadPredictions reads what [Predict] returned.
func ReadPredictions(text string) Predictions {
	all := Predictions{}
	for line := range strings.Lines(text) {
		name, digits, _ := strings.Cut(line, " ")
		all[name] = append(all[name], Prediction(digits))
	}
	return all
}
