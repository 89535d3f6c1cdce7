// Package edits proposes small changes to a solution, the most natural first.
//
// Each kind of edit has a file. A kind knows how solutions to this problem go
// wrong, but not whether this one does: the search finds that out by running them.
package edits

import (
	"slices"
	"sort"
	"strings"

	"example.com/lockkey/app/internal/checker/code"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
)

// A Cost says how unlikely a person is to make an edit. The costs of two edits add up.
type Cost int

// The grades of cost. A kind adds a point or two to order edits within a grade.
const (
	Telltale  Cost = 6  // mends code that looks wrong even before it is run
	Likely    Cost = 10 // mends a mistake that is often made
	Plausible Cost = 20
	Unlikely  Cost = 35
)

// An Edit is one change as a person would count it. It may touch several places,
// such as the loop over rows and the loop over columns.
type Edit struct {
	Kind protocol.EditKind
	Cost Cost
	// Detour is added to the cost of an edit that has nothing to do with what the failing run shows.
	Detour  Cost
	splices []splice
}

// A splice replaces the bytes of the source from start up to end.
type splice struct {
	start, end int
	text       string
}

// Apply returns the source for which the edit was proposed, with the edit made.
func (e Edit) Apply(source string) string {
	var edited strings.Builder
	at := 0
	for _, s := range e.splices {
		edited.WriteString(source[at:s.start])
		edited.WriteString(s.text)
		at = s.end
	}
	return edited.String() + source[at:]
}

// A kind proposes edits for a statement. It is called with each that the solution can reach.
type kind struct {
	name    protocol.EditKind
	propose func(*finder, *code.Statement)
	mends   protocol.Duty // the one that it mends most often, if any
}

var kinds = []kind{
	{"operator", changeOperators, ""},
	{"number", changeNumbers, ""},
	{"bound", changeBounds, protocol.Moving},
	{"range", changeRanges, protocol.Moving},
	{"name", changeNames, ""},
	{"index", changeIndexes, protocol.Laying},
	{"turn", mendTurns, protocol.Turning},
	{"copy", copyGrids, protocol.Cleaning},
	{"move", moveStatements, protocol.Cleaning},
	{"deletion", deleteStatements, protocol.Answering},
	{"collision", mendCollisions, protocol.Judging},
	{"guard", addGuards, protocol.Laying},
	{"return", mendReturns, protocol.Answering},
	{"scope", mendScopes, ""},
	{"encoding", mendEncodings, ""},
	{"cell-test", mendCellTests, protocol.Judging},
	{"type", mendTypes, ""},
	{"uncovered", checkUncoveredGrooves, protocol.Judging},
}

// Kinds returns the names of all the kinds of edit.
func Kinds() (names []protocol.EditKind) {
	for _, k := range kinds {
		names = append(names, k.name)
	}
	return names
}

const (
	maxEdits  = 30000 // bounds the memory that a huge file takes; no search has time for as many
	maxTokens = 500   // a longer statement is data, and left alone
)

// Propose returns the edits of a source, cheapest first, so those on the suspect's lines and
// for its duty come early. There are none unless the language runs in the page.
func Propose(source string, language diagnose.Language, suspect protocol.Suspect) []Edit {
	file := code.Parse(source, language)
	if file == nil {
		return nil
	}
	f := &finder{File: file, dialect: dialects[language], twins: map[string][]Edit{}, spellings: map[string]map[size]string{}}
	f.inferRoles()
	for _, s := range f.editable() {
		if len(f.edits) > maxEdits || len(s.Own()) > maxTokens {
			continue
		}
		for _, k := range kinds {
			f.kind = k.name
			k.propose(f, s)
		}
	}
	f.joinTwins()
	for i := range f.edits {
		f.edits[i].Detour = f.edits[i].detour(source, suspect)
	}
	slices.SortStableFunc(f.edits, func(a, b Edit) int { return int(a.Cost + a.Detour - b.Cost - b.Detour) })
	return f.edits
}

func (e Edit) detour(source string, suspect protocol.Suspect) (cost Cost) {
	const otherDuty, otherLine Cost = 3, 15
	own := kinds[slices.IndexFunc(kinds, func(k kind) bool { return k.name == e.Kind })]
	if suspect.Finding != "" && !slices.Contains(own.mends.Findings(), suspect.Finding) {
		cost += otherDuty
	}
	touches := func(s splice) bool {
		first := 1 + strings.Count(source[:s.start], "\n")
		last := first + strings.Count(source[s.start:s.end], "\n")
		if strings.Contains(s.text, "\n") {
			first, last = first-1, last+1 // A new line stands between two old ones.
		}
		return slices.ContainsFunc(suspect.Lines, func(line int) bool { return first <= line && line <= last })
	}
	if len(suspect.Lines) > 0 && e.Cost >= Likely && !slices.ContainsFunc(e.splices, touches) {
		cost += otherLine
	}
	return cost
}

// A finder collects the edits of one file.
type finder struct {
	*code.File
	*dialect
	roles     map[*code.Variable]role
	spellings map[string]map[size]string // a cache for spell, by the size terms that are in scope

	kind      protocol.EditKind // of the edits that are being added
	edits     []Edit
	twins     map[string][]Edit // the same edit at different places, by label; see addTwin
	twinOrder []string
}

// add proposes an edit made of parts. An empty part is one that cannot be written, and cancels the edit.
func (f *finder) add(cost Cost, parts ...[]splice) (added bool) {
	var splices []splice
	for _, part := range parts {
		if len(part) == 0 {
			return false
		}
		splices = append(splices, part...)
	}
	sort.SliceStable(splices, func(i, j int) bool { return splices[i].start < splices[j].start })
	for i := 1; i < len(splices); i++ {
		if splices[i].start < splices[i-1].end {
			return false
		}
	}
	f.edits = append(f.edits, Edit{Kind: f.kind, Cost: cost, splices: splices})
	return true
}

// addTwin is add for an edit that may be needed in several places at once. Edits with one label are twins.
func (f *finder) addTwin(cost Cost, label string, parts ...[]splice) {
	if !f.add(cost, parts...) {
		return
	}
	if f.twins[label] == nil {
		f.twinOrder = append(f.twinOrder, label)
	}
	f.twins[label] = append(f.twins[label], f.edits[len(f.edits)-1])
}

// joinTwins proposes twins together as one edit: each pair that lie close
// together, and all that share a label.
func (f *finder) joinTwins() {
	const nearLines, largestFamily = 3, 8
	for _, label := range f.twinOrder {
		family := f.twins[label]
		f.kind = family[0].Kind
		var all [][]splice
		for i, edit := range family {
			all = append(all, edit.splices)
			for _, other := range family[i+1 : min(i+3, len(family))] {
				from, to := edit.splices[0].start, other.splices[0].start
				if len(family) == 2 || strings.Count(f.Source[min(from, to):max(from, to)], "\n") <= nearLines {
					f.add(max(edit.Cost, other.Cost)+1, edit.splices, other.splices)
				}
			}
		}
		if 2 < len(family) && len(family) <= largestFamily {
			f.add(family[0].Cost+4, all...)
		}
	}
}

// shape returns the text of a span without the names that tell rows from columns, for a twin's label.
func (f *finder) shape(span code.Span) string {
	var shape strings.Builder
	for i := span.From; i < span.To; i++ {
		if f.At(i).Kind == scan.Name && f.roleAt(i).class == position {
			shape.WriteByte('_')
		} else {
			shape.WriteString(f.At(i).Text)
		}
	}
	return shape.String()
}

// editable returns the statements of the functions that solution reaches, and the
// top-level assignments that those read. Tests and prints are left alone.
func (f *finder) editable() []*code.Statement {
	reached, read := map[*code.Function]bool{}, map[*code.Variable]bool{}
	var reach func(*code.Function)
	reach = func(function *code.Function) {
		if function == nil || reached[function] {
			return
		}
		reached[function] = true
		for i := function.From; i < function.To; i++ {
			read[f.Lookup(i)] = true
			reach(f.Named(i))
		}
	}
	reach(f.Function("solution"))

	var statements []*code.Statement
	for _, s := range f.Statements {
		wanted := reached[f.FunctionAt(s.From)] || reached[f.FunctionAt(s.Head.To-1)]
		if assignments := f.Assignments(s); f.FunctionAt(s.From) == nil && len(assignments) > 0 {
			variable := f.Lookup(assignments[0].Target.From)
			wanted = wanted || variable != nil && read[variable]
		}
		if wanted && !f.Is(s.From, "print", "console", "System", "cout", "printf", "assert", "import", "from",
			"global", "nonlocal") {
			statements = append(statements, s)
		}
	}
	return statements
}
