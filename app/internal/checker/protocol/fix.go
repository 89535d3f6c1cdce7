package protocol

import (
	"math"
	"strings"
)

// A Search is how far the search for a fix has come.
type Search struct {
	State SearchState
	// Lines are those of the fix. While the search goes on, they are those of a change that
	// has passed many puzzles but not yet all, if there is one. Without a fix, they are
	// those of a change that mends most failures, if there is one.
	Lines   []int
	Puzzles int // how many puzzles that change has passed; for a fix, those besides the cases

	Source string // the whole file, fixed
	Diff   Diff
	Edits  []EditKind // what the fix does
}

// An EditKind names a way to change code. Package edits lists them.
type EditKind string

// A SearchState tells whether a search has ended, and how.
type SearchState string

// The states of a search.
const (
	Searching SearchState = "searching"
	Found     SearchState = "found"
	NotFound  SearchState = "not-found"
	Stopped   SearchState = "stopped"
	BrokeDown SearchState = "broke-down" // its sandbox did not start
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
