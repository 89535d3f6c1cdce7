package fix

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
)

func TestCompare(t *testing.T) {
	signs := map[protocol.Change]string{protocol.Kept: "", protocol.Removed: "-", protocol.Added: "+", protocol.Skipped: "…"}
	for _, c := range []struct {
		name, before, after, want string
		lines                     []int
	}{
		{"one line", "a,b,c,d,e", "a,b,C,d,e", "b -c +C d", []int{3}},
		{"two far apart", "a,b,c,d,e,f", "A,b,c,d,e,F", "-a +A b … e -f +F", []int{1, 6}},
		{"two in a row", "a,b,c", "A,B,c", "-a -b +A +B c", []int{1, 2}},
		{"added", "a,b,c", "a,b,x,y,c", "b +x +y c", []int{2}},
		{"added at the top", "a", "x,a", "+x a", []int{1}},
		{"added after a blank line", "a,,b", "a,,x,b", " +x b", []int{3}},
		{"added at the end", "a", "a,x", "a +x", []int{1}},
		{"removed at the end", "a,b", "a", "a -b", []int{2}},
		{"moved", "a,b,c,d", "b,c,\ta,d", "-a b c +\ta d", []int{1}},
	} {
		diff := Compare(strings.ReplaceAll(c.before, ",", "\n"), strings.ReplaceAll(c.after, ",", "\n"))
		var shown []string
		for _, line := range diff {
			shown = append(shown, fmt.Sprint(signs[line.Change], line.Text))
		}
		if got := strings.Join(shown, " "); got != c.want || !slices.Equal(diff.Lines(), c.lines) {
			t.Errorf("%s: got %q on lines %v, want %q on %v", c.name, got, diff.Lines(), c.want, c.lines)
		}
	}
}

func TestCompareMarksWholeWords(t *testing.T) {
	for _, c := range [][4]string{
		{"if a == 0:", "if a != 1:", "== 0", "!= 1"},
		{"range(n)", "range(n + 1)", "", " + 1"},
		{"f(row)", "f(rotated)", "row", "rotated"},
		{"f(가)", "f(각)", "가", "각"},
		{"a a", "a a a", "", " a"},
	} {
		diff := Compare(c[0], c[1])
		for i, line := range diff {
			if got := line.Text[line.From:line.To]; got != c[2+i] {
				t.Errorf("%q marks %q, want %q", line.Text, got, c[2+i])
			}
		}
	}
}
