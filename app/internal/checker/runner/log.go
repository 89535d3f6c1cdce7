package runner

import (
	"math"

	"example.com/lockkey/solver"
)

// MaxEvents bounds a log. The usual solutions make up to 60,000 events on a 5×5 lock.
const MaxEvents = 150_000

// A Log is what a call did with its loops, grids and variables. A grid is a square matrix.
type Log struct {
	Events []Event
	Cut    bool // the call went on after them
}

// The numbers of the grids that solution is given.
const (
	GivenKey = iota
	GivenLock
)

// A Site is a place in the source. Lines and names come only from sites, so they need not be those of the code that ran.
type Site struct {
	Line int
	Kind SiteKind
	// Name is a loop's counter, the a of a[i], the variable that is set, or the name or constant that is returned.
	Name string
}

// A SiteKind tells what the code does at a site.
type SiteKind string

// The kinds of site.
const (
	Loop     SiteKind = "loop"
	Callback SiteKind = "callback" // of a method such as forEach; it is left after every round
	Read     SiteKind = "read"
	Write    SiteKind = "write"
	Update   SiteKind = "update" // as by +=, of a cell or a variable
	Set      SiteKind = "set"
	Return   SiteKind = "return"
	Break    SiteKind = "break"
	Continue SiteKind = "continue"
)

// An Event is one thing that the code did.
type Event struct {
	Kind EventKind
	Site *Site
	Step int // of the trace

	Value Value       // of a Round or a Did
	Grid  int         // of the other kinds, numbered in the order in which they appear
	Cell  solver.Cell // as the code wrote it, so it may be negative or beyond the grid

	Contents   Matrix
	SharesRows bool // some rows of the grid are one list
}

// An EventKind tells what an [Event] is. The numbers are those of protocol.d.ts.
type EventKind int

// The kinds of event.
const (
	Round    EventKind = iota // a round of a loop begins
	Leave                     // a loop ends
	Access                    // a cell is about to be read or written
	NoRow                     // a row is asked for that does not exist
	Did                       // a variable is set, or the code jumps
	Contents                  // a grid is new, or has changed since it was last used
)

// A Value is what a counter holds, or a variable is set to, or a function returns.
type Value struct {
	Type   ValueType
	Number int // 0 or 1 for a boolean, and its number for a grid
}

// A ValueType tells what a [Value] is.
type ValueType int

// The types of value.
const (
	OtherValue ValueType = iota
	NumberValue
	BooleanValue
	GridValue
)

// IsScalar reports whether the value is a number or a boolean.
func (v Value) IsScalar() bool { return v.Type == NumberValue || v.Type == BooleanValue }

// A Matrix is the cells of a grid, row after row: a digit for each, or "?" for any other value.
type Matrix string

// Side returns the number of rows.
func (m Matrix) Side() int { return int(math.Sqrt(float64(len(m)))) }

// At returns a cell, or 0 outside the matrix.
func (m Matrix) At(c solver.Cell) byte {
	side := m.Side()
	if min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= side {
		return 0
	}
	return m[c.Row*side+c.Col]
}

// An accessLog is a log as the worker sends it.
type accessLog struct {
	Sites    []Site
	Events   [][6]int
	Contents []Matrix
	Cut      bool
}

// decode ends the log at the first event that makes no sense. The user's code
// shares the worker with the tracer, so nothing from there is trusted.
func (l *accessLog) decode() Log {
	log, grids := Log{Cut: l.Cut}, 0
	within := func(position, count int) bool { return 0 <= position && position < count }
	for _, numbers := range l.Events[:min(len(l.Events), MaxEvents)] {
		e, valid := Event{Kind: EventKind(numbers[0]), Step: numbers[2]}, within(numbers[1], len(l.Sites))
		switch e.Kind {
		case Round, Leave, Did:
			e.Value = Value{ValueType(numbers[3]), numbers[4]}
			valid = valid && (e.Value.Type != GridValue || within(e.Value.Number, grids))
		case Access, NoRow:
			e.Grid, e.Cell = numbers[3], solver.Cell{Row: numbers[4], Col: numbers[5]}
			valid = valid && within(e.Grid, grids)
		case Contents:
			if valid = valid && within(numbers[3], grids+1) && within(numbers[4], len(l.Contents)); valid {
				e.Grid, e.Contents, e.SharesRows = numbers[3], l.Contents[numbers[4]], numbers[5] == 1
				grids = max(grids, e.Grid+1)
			}
		}
		if !valid {
			log.Cut = true
			break
		}
		e.Site = &l.Sites[numbers[1]]
		log.Events = append(log.Events, e)
	}
	return log
}
