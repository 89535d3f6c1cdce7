package paste

import (
	"strings"

	"example.com/lockkey/solver/notation"
)

// statedMarks follow a code in a saved list, by [Stated].
var statedMarks = [...]string{Unstated: "", StatedTrue: ":true", StatedFalse: ":false"}

// FormatCases writes a list of cases for storage, as docs/links.md describes.
func FormatCases(cases []Case) string {
	saved := make([]string, len(cases))
	for i, c := range cases {
		saved[i] = notation.Encode(c.Puzzle) + statedMarks[c.Stated]
	}
	return strings.Join(saved, " ")
}

// ParseCases reads what FormatCases wrote. It returns nil for anything else.
func ParseCases(text string) (cases []Case) {
	for saved := range strings.FieldsSeq(text) {
		code, answer, _ := strings.Cut(saved, ":")
		p, err := notation.Decode(code)
		if err != nil || len(cases) == MaxCases {
			return nil
		}
		cases = append(cases, NewCase(p, statedBy(answer)))
	}
	return cases
}
