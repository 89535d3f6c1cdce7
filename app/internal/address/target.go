package address

import (
	"strconv"

	"example.com/lockkey/solver/notation"
)

// A Target is a score to beat, as a link carries it. Anyone can write one, so it
// is only the sender's word. The zero Target is none.
type Target struct {
	Points int
	Valid  bool
}

// ParseTarget reads what String writes. Anything else gives no target.
func ParseTarget(code string) Target {
	body, intact := notation.Unseal(notation.LeadingDigits(code))
	points, err := strconv.ParseUint(body, 10, 16)
	if !intact || err != nil {
		return Target{}
	}
	return Target{int(points), true}
}

// String returns the points and a checksum, so that a link that is cut off or
// mistyped does not show another score. It returns "" for no target.
func (t Target) String() string {
	if !t.Valid {
		return ""
	}
	return notation.Seal(strconv.Itoa(t.Points))
}
