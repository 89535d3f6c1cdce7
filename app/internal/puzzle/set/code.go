package set

import (
	"math/big"
	"strings"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// A code is the version, three fields and the checksum, as docs/links.md describes.
// A field is its length in two digits and then its content, all in base 62.
const (
	version      = "1"
	base         = 62
	lengthDigits = 2

	// puzzleVersion is the version of the puzzles' codes, which a set leaves out of them.
	puzzleVersion = "1"

	liveMarks, blindMarks = "0", "1"
)

// Code returns the set as letters and digits.
func (s Set) Code() string {
	marks := liveMarks
	if s.Blind {
		marks = blindMarks
	}
	var puzzles strings.Builder
	for _, p := range s.Puzzles {
		puzzles.WriteString(puzzleField(p))
	}
	title := new(big.Int).SetBytes([]byte(s.Title)).Text(base)
	return notation.Seal(version + field(marks) + field(title) + field(puzzles.String()))
}

func puzzleField(p solver.Puzzle) string {
	body, _ := notation.Unseal(notation.Encode(p))
	return field(strings.TrimPrefix(body, puzzleVersion))
}

func field(content string) string {
	length := big.NewInt(int64(len(content))).Text(base)
	return strings.Repeat("0", lengthDigits-len(length)) + length + content
}

// cutField splits letters and digits into their first field's content and the rest, if that field is whole.
func cutField(text string) (content, rest string, whole bool) {
	if len(text) < lengthDigits {
		return "", "", false
	}
	end := lengthDigits + int(number(text[:lengthDigits]).Int64())
	if end > len(text) {
		return "", "", false
	}
	return text[lengthDigits:end], text[end:], true
}

func number(digits string) *big.Int {
	n, _ := new(big.Int).SetString("0"+digits, base)
	return n
}

// Decode reads a code. Its error is notation's ErrCutOff, ErrDamaged or ErrNewer.
func Decode(text string) (Set, error) {
	code := notation.LeadingDigits(text)
	body, intact := notation.Unseal(code)
	rest, isOurs := strings.CutPrefix(code, version)
	switch {
	case intact && !isOurs && code > version:
		return Set{}, notation.ErrNewer
	case text != "" && !isOurs:
		return Set{}, notation.ErrDamaged
	}
	marks, rest, _ := cutField(rest)
	title, rest, _ := cutField(rest)
	fields, checksum, whole := cutField(rest)
	switch {
	case !whole || len(checksum) < len(notation.Seal("")):
		return Set{}, notation.ErrCutOff
	case !intact || body+checksum != code || marks != liveMarks && marks != blindMarks:
		return Set{}, notation.ErrDamaged
	}
	s := Set{Title: CleanTitle(string(number(title).Bytes())), Blind: marks == blindMarks}
	puzzles, ok := decodePuzzles(fields)
	if s, err := s.holding(puzzles); ok && err == nil {
		return s, nil
	}
	return Set{}, notation.ErrDamaged
}

func decodePuzzles(fields string) (puzzles []solver.Puzzle, ok bool) {
	for fields != "" {
		var body string
		body, fields, _ = cutField(fields)
		p, err := notation.Decode(notation.Seal(puzzleVersion + body))
		if err != nil {
			return nil, false
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, true
}

// Find returns the sets whose links stand in a text, and why the first one that cannot be read cannot.
func Find(text string) (sets []Set, err error) {
	for word := range strings.FieldsSeq(text) {
		if !strings.Contains(word, "set=") {
			continue // parsing every word of a long text would take much memory
		}
		_, query, _ := strings.Cut(word, "?")
		code, ok := notation.ParseQuery(query)["set"]
		if !ok || !strings.HasPrefix(code, version+field(liveMarks)[:lengthDigits]) {
			continue // another site's parameter
		}
		s, err := Decode(code)
		if err != nil {
			return nil, err
		}
		sets = append(sets, s)
	}
	return sets, nil
}
