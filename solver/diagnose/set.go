// Package diagnose finds out what is wrong with a solution from its answers to
// a fixed set of cases. It is a part of the program, not a library: only its
// report codes are promised to last.
//
// A [Language] gives a kit, which a student runs beside their code. The kit
// prints a [Report], and [Diagnose] turns that into cases, counts and codes
// for the page to put into words.
package diagnose

import (
	"embed"
	"strconv"
	"sync"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/facts"
	"example.com/lockkey/solver/diagnose/internal/packed"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

//go:generate go run ./internal/choose sets/2

// Released sets never change, since reports refer to their cases by position.
const (
	currentVersion = 2 // the set that new kits carry
	quickVersion   = 1 // the only set that has a list of quick cases
)

//go:embed sets kits
var files embed.FS

// A Case is a puzzle with its right answer.
type Case struct {
	Puzzle solver.Puzzle
	Opens  bool
}

// Cases returns the cases that a kit runs, smallest first.
func Cases() []Case { return append([]Case(nil), loadSet(currentVersion, false).cases...) }

// SmallCaseCount returns how many of [Cases] come before the large ones, on
// which a plain solution can take seconds.
func SmallCaseCount() int { return loadSet(currentVersion, false).small }

// CaseCount returns the number of cases that a kit runs.
func CaseCount() int { return len(loadSet(currentVersion, false).cases) }

// QuickCases returns the few cases for those who cannot run a kit, smallest first.
func QuickCases() []Case { return append([]Case(nil), loadSet(quickVersion, true).cases...) }

// A caseSet is the list of cases that a report is about.
type caseSet struct {
	packed      string
	cases       []Case
	small       int // how many come before the large ones
	predictions wrong.Predictions
	facts       func() []facts.Facts
	traits      func() []traitCases
}

var loadedSets [currentVersion][2]struct {
	once sync.Once
	set  *caseSet
}

func loadSet(version int, quick bool) *caseSet {
	slot, name := &loadedSets[version-1][0], "cases"
	if quick {
		slot, name = &loadedSets[version-1][1], "quick"
	}
	slot.once.Do(func() { slot.set = readSet("sets/" + strconv.Itoa(version) + "/" + name) })
	return slot.set
}

func readSet(path string) *caseSet {
	s := &caseSet{packed: embedded(path + ".txt"), predictions: wrong.ReadPredictions(embedded(path + ".predictions"))}
	s.cases = unpack(s.packed)
	for s.small < len(s.cases) && !facts.Large(s.cases[s.small].Puzzle) {
		s.small++
	}
	s.facts = sync.OnceValue(func() []facts.Facts {
		all := make([]facts.Facts, len(s.cases))
		for i := range all {
			all[i] = facts.Of(s.cases[i].Puzzle)
		}
		return all
	})
	s.traits = sync.OnceValue(func() []traitCases { return listTraits(s.facts()) })
	return s
}

func unpack(text string) []Case {
	puzzles := packed.Unpack(text)
	cases := make([]Case, len(puzzles))
	for i, p := range puzzles {
		cases[i] = Case{p, p.Opens()}
	}
	return cases
}

func embedded(path string) string {
	text, err := files.ReadFile(path)
	if err != nil {
		panic("diagnose: " + err.Error())
	}
	return string(text)
}
