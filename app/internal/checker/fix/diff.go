package fix

import (
	"math"
	"strings"

	"example.com/lockkey/app/internal/scan"
)

// A Diff lists the changed lines of a file, with unchanged lines around them for context.
type Diff []DiffLine

// A DiffLine is one line of a Diff.
type DiffLine struct {
	Change Change
	Number int // in the old file, from 1; for an added line, that of the old line before it
	Text   string
	// From and To are the bytes of Text that differ from the line that it replaces, or that replaces it.
	From, To int
}

// A Change is what became of a line.
type Change string

// The changes.
const (
	Kept    Change = "kept"
	Removed Change = "removed"
	Added   Change = "added"
	Skipped Change = "skipped" // stands for unchanged lines that are left out
)

// Compare returns the difference between two sources, with a line of context around each change.
func Compare(before, after string) Diff {
	all := align(strings.Split(before, "\n"), strings.Split(after, "\n"))
	changed := func(i int) bool { return 0 <= i && i < len(all) && all[i].Change != Kept }
	var diff Diff
	lastShown := 0
	for i, line := range all {
		if !changed(i-1) && !changed(i) && !changed(i+1) {
			continue
		}
		if len(diff) > 0 && i > lastShown+1 {
			diff = append(diff, DiffLine{Change: Skipped})
		}
		diff, lastShown = append(diff, line), i
	}
	return diff
}

// align lists every line of both versions. Where they differ, it skips as few lines as it takes to agree again.
func align(before, after []string) []DiffLine {
	var lines []DiffLine
	number := 0
	for len(before) > 0 || len(after) > 0 {
		removed, added := nextAgreement(before, after)
		for _, text := range before[:removed] {
			number++
			lines = append(lines, DiffLine{Change: Removed, Number: number, Text: text})
		}
		for _, text := range after[:added] {
			lines = append(lines, DiffLine{Change: Added, Number: number, Text: text})
			if last := len(lines) - 1; added == removed {
				markDifference(&lines[last-removed], &lines[last])
			}
		}
		before, after = before[removed:], after[added:]
		if len(before) > 0 {
			number++
			lines = append(lines, DiffLine{Change: Kept, Number: number, Text: before[0]})
			before, after = before[1:], after[1:]
		}
	}
	return lines
}

// markDifference finds what lies between the start and the end that two lines share. It cuts no word in two.
func markDifference(a, b *DiffLine) {
	inWord := func(text string, i int) bool {
		return 0 < i && i < len(text) && scan.IsWordByte(text[i-1]) && scan.IsWordByte(text[i])
	}
	start, end, shorter := 0, 0, min(len(a.Text), len(b.Text))
	for start < shorter && a.Text[start] == b.Text[start] {
		start++
	}
	for inWord(a.Text, start) || inWord(b.Text, start) {
		start--
	}
	for start+end < shorter && a.Text[len(a.Text)-1-end] == b.Text[len(b.Text)-1-end] {
		end++
	}
	for inWord(a.Text, len(a.Text)-end) || inWord(b.Text, len(b.Text)-end) {
		end--
	}
	a.From, a.To, b.From, b.To = start, len(a.Text)-end, start, len(b.Text)-end
}

// Indent returns how many bytes of white space all the lines start with.
func (d Diff) Indent() int {
	indent := math.MaxInt
	for _, line := range d {
		if text := strings.TrimLeft(line.Text, " \t"); text != "" {
			indent = min(indent, len(line.Text)-len(text))
		}
	}
	return indent
}

func nextAgreement(before, after []string) (removed, added int) {
	for skipped := range len(before) + len(after) {
		for removed := min(skipped, len(before)-1); removed >= 0 && skipped-removed < len(after); removed-- {
			if before[removed] == after[skipped-removed] {
				return removed, skipped - removed
			}
		}
	}
	return len(before), len(after)
}

// Lines returns the old file's line numbers at which to look, in order. These are the lines that are
// changed or deleted, and for an insertion the line before it, or the next if that one is blank. A
// line that moves counts at its old place.
func (d Diff) Lines() []int {
	removed := map[string]bool{}
	for _, line := range d {
		if line.Change == Removed {
			removed[strings.TrimSpace(line.Text)] = true
		}
	}
	var lines []int
	afterBlank := true
	for _, line := range d {
		isNew, number := line.Change == Added && !removed[strings.TrimSpace(line.Text)], line.Number
		if line.Change != Added {
			afterBlank = line.Change == Kept && strings.TrimSpace(line.Text) == ""
		} else if afterBlank {
			number++
		}
		if (line.Change == Removed || isNew) && (len(lines) == 0 || lines[len(lines)-1] != number) {
			lines = append(lines, number)
		}
	}
	return lines
}
