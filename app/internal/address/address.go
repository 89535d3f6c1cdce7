// Package address reads and writes the query of the page's address.
package address

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/generate"
	"example.com/lockkey/solver/method"
	"example.com/lockkey/solver/notation"
)

// A View is a tab of the page, by its name in links.
type View string

// The views. Draw is the default, so any other name means it too.
const (
	Draw    View = ""
	Learn   View = "learn"
	Explain View = "explain"
	Play    View = "play"
	Check   View = "check"
)

// Edits reports whether a view shows the editor's puzzle. The others have their own.
func (v View) Edits() bool { return v == Draw || v == Explain }

// ID returns the view's name for element ids and storage entries, where Draw needs one too.
func (v View) ID() string { return string(cmp.Or(v, "draw")) }

// Views lists the views that a link can name.
var Views = []View{Draw, Learn, Explain, Play, Check}

// QuickKit is the choice, beside the languages, of ticking the quick cases by hand.
const QuickKit diagnose.Language = "quick"

// Kits lists the kits that a link can name, in the order of their buttons.
var Kits = slices.Concat(diagnose.Languages, []diagnose.Language{QuickKit})

// An Address is a parsed query. It writes only parsed values, so none of a link's raw text
// can reach the page. A zero field is a parameter that is absent.
type Address struct {
	Puzzle  solver.Puzzle
	View    View
	At      Placement
	Method  method.Method
	Step    int
	Chapter int
	Listing method.Language
	Hide    Hidden
	Level   generate.Level
	Seed    string // read but never written: the address then holds the generated puzzle
	Day     Day
	BadDay  bool   // read but never written: "day" is present, but is not a date
	Set     string // the code of a set of someone's own
	Round   int    // a lock of a set, from 1
	Beat    Target
	Kit     diagnose.Language
	Report  diagnose.Report
	Lang    locale.Lang
	Embed   bool
}

// Parse reads a query, ignoring what it does not know. If the view's puzzle, set or
// report cannot be read, it returns the rest together with the reason.
func Parse(rawQuery string) (a Address, err error) {
	whole := notation.ParseQuery(rawQuery) // untrimmed, for the values whose parsers find where they end
	query := trimmed(whole)
	a = Address{
		View:    oneOf(query["view"], Views),
		At:      parsePlacement(query["at"]),
		Method:  oneOf(query["method"], method.All),
		Step:    number(query["step"]),
		Chapter: number(query["chapter"]),
		Listing: oneOf(query["listing"], method.Languages),
		Hide:    parseHidden(query["hide"]),
		Level:   oneOf(query["level"], generate.Levels),
		Seed:    freeText(whole["seed"]),
		Day:     ParseDay(query["day"]),
		Round:   number(query["round"]),
		Beat:    ParseTarget(query["beat"]),
		Kit:     oneOf(query["kit"], Kits),
		Lang:    locale.Parse(query["lang"]),
		Embed:   query["embed"] == "1",
	}
	a.BadDay = a.Day == 0 && whole["day"] != ""
	code, hasReport := whole["report"]
	if query["view"] == "" && (hasReport || a.Kit != "") {
		a.View = Check
	}
	setCode, hasSet := whole["set"]
	switch {
	case hasSet && (query["view"] == "" || a.View == Play):
		a.View = Play
		a.Set, err = canonicalSet(setCode)
	case a.View != Check:
		if a.Puzzle, err = whole.Puzzle(); errors.Is(err, notation.ErrNoPuzzle) {
			err = nil
		}
	case hasReport:
		a.Report, err = diagnose.ParseReport(code)
	}
	if query["view"] == "" && (a.Day != 0 || a.BadDay) && !a.HasPuzzle() && err == nil {
		a.View = Play
	}
	return a, err
}

// canonicalSet returns the code of a set that can be played.
func canonicalSet(code string) (string, error) {
	s, err := set.Decode(code)
	if len(s.Puzzles) == 0 {
		return "", cmp.Or(err, notation.ErrDamaged)
	}
	return s.Code(), nil
}

// ToPlay returns the address of a challenge. One puzzle with nothing else to say has a shorter one than a set.
func ToPlay(s set.Set) Address {
	if len(s.Puzzles) == 1 && s.Title == "" && !s.Blind {
		return Address{View: Play, Puzzle: s.Puzzles[0]}
	}
	return Address{View: Play, Set: s.Code()}
}

// HasPuzzle reports whether the address holds a puzzle.
func (a Address) HasPuzzle() bool { return a.Puzzle != solver.Puzzle{} }

// String returns the address as a relative link, from the question mark on.
func (a Address) String() string {
	var pairs []string
	add := func(name, value string) {
		if value != "" {
			pairs = append(pairs, name+"="+value)
		}
	}
	// Whatever hides the answer goes before the puzzle, so that a truncated link cannot give the answer away.
	add("view", string(a.View))
	add("hide", a.Hide.String())
	if a.HasPuzzle() {
		add("p", puzzle.Code(a.Puzzle))
	}
	add("set", a.Set)
	add("at", a.At.String())
	add("method", string(a.Method))
	if a.Chapter > 0 {
		add("chapter", strconv.Itoa(a.Chapter))
	}
	if a.Step > 0 {
		add("step", strconv.Itoa(a.Step))
	}
	add("listing", string(a.Listing))
	add("level", string(a.Level))
	add("day", a.Day.String())
	if a.Round > 0 {
		add("round", strconv.Itoa(a.Round))
	}
	add("beat", a.Beat.String())
	add("kit", string(a.Kit))
	if a.Report != (diagnose.Report{}) {
		add("report", a.Report.Code())
	}
	add("lang", string(a.Lang))
	if a.Embed {
		add("embed", "1")
	}
	return "?" + strings.Join(pairs, "&")
}
