package address

import (
	"slices"
	"strings"
)

// Hidden says what Explain keeps from a class that is still working it out.
type Hidden struct{ Code, Verdict bool }

func parseHidden(list string) Hidden {
	names := strings.Split(list, ",")
	return Hidden{Code: slices.Contains(names, "code"), Verdict: slices.Contains(names, "verdict")}
}

// String returns the value of the parameter "hide", such as "code,verdict".
func (h Hidden) String() string {
	var names []string
	if h.Code {
		names = append(names, "code")
	}
	if h.Verdict {
		names = append(names, "verdict")
	}
	return strings.Join(names, ",")
}
