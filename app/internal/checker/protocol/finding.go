package protocol

// A Finding is a fact of a run. Each comment lists its Details. A cell is written as in code, such as board[2][3].
type Finding string

// Findings about how the call ends.
const (
	NoAnswer     Finding = "no-answer"     // it threw or was stopped, which its Problem tells
	OutOfRange   Finding = "out-of-range"  // the line, the row or cell, the grid, and its side
	NotBoolean   Finding = "not-boolean"   // the line, and the value
	ReturnsEarly Finding = "returns-early" // the line, the value, and the line of the loop that never runs
	GivesUp      Finding = "gives-up"      // the line, the value, and the line of the loop that it leaves
	Shadows      Finding = "shadows"       // the variable, a line that reads it, and the line that declares it
	IgnoresFalse Finding = "ignores-false" // the line that returns false, and the line of the call
	Forgets      Finding = "forgets"       // the variable, its value, the line that sets it, and the line that changes it back
)

// Findings about turning the key.
const (
	SharedRows Finding = "shared-rows" // the grid, and the line that writes
	Mirrors    Finding = "mirrors"     // the line that reads the key, and its grid
	Garbles    Finding = "garbles"     // the same
	Resizes    Finding = "resizes"     // the same, and its side
	MissesTurn Finding = "misses-turn" // the number of tries, and the degrees
	TurnsAway  Finding = "turns-away"  // the row and column of the fit
	FewTurns   Finding = "few-turns"   // the loop's line, and its rounds
)

// Findings about moving it.
const (
	// FallsShort has the counter or "", its first and last value, the edge, and how far the key hangs over that at most and must.
	FallsShort Finding = "falls-short"
	SkipsPlace Finding = "skips-place" // the row and column of the fit
	FewOffsets Finding = "few-offsets" // the loop's line, its rounds, and how many offsets there are
)

// Findings about laying it, and about starting clean.
const (
	Tangles     Finding = "tangles"      // the line, two cells of one grid, and the cell of the other that both meet
	Wraps       Finding = "wraps"        // the line, the cell, and the cell that it stands for
	Overwrites  Finding = "overwrites"   // the line, and the cell
	LockIsWrong Finding = "lock-wrong"   // the line that copies the lock, and a cell that it leaves out
	Apart       Finding = "apart"        // the lines that write the key and the lock
	IgnoresLock Finding = "ignores-lock" // the parameter
	LeftOver    Finding = "left-over"    // the cell, and the line that wrote it
	CarriesOver Finding = "carries-over" // the variable, its value, and the line that sets it first
)

// Findings about judging a try.
const (
	LooksAstray   Finding = "looks-astray"   // the line, the cell, and the first and last cell of the lock
	LooksAtPart   Finding = "looks-at-part"  // the line, the first and last cell that are read, and those of the lock
	AcceptsEarly  Finding = "accepts-early"  // the line, and the line of the loop that it leaves
	MissesGap     Finding = "misses-gap"     // the cell
	MissesClash   Finding = "misses-clash"   // the cell
	PassesGap     Finding = "passes-gap"     // the line, and the cell
	PassesClash   Finding = "passes-clash"   // the same
	JumpsAtClash  Finding = "jumps-at-clash" // the line, the keyword, and the cell
	RejectsFit    Finding = "rejects-fit"    // the number of the try
	RejectsAtLine Finding = "rejects-at"     // the same, a line that gives false, and how it writes that
	IgnoresTrue   Finding = "ignores-true"   // the number of the try, and the line that returns true
	Accepts       Finding = "accepts"        // the line, and the number of the try
)

// A Duty is something that every right solution does.
type Duty string

// The duties.
const (
	Turning   Duty = "turn"   // turn the key all four ways
	Moving    Duty = "move"   // move it over every offset
	Laying    Duty = "lay"    // lay it on the lock
	Cleaning  Duty = "clean"  // start each try clean
	Judging   Duty = "judge"  // judge every cell of the lock
	Answering Duty = "answer" // return what the search has found
)

// Duties lists them in the order in which a search meets them.
var Duties = []Duty{Turning, Moving, Laying, Cleaning, Judging, Answering}

var findings = map[Duty][]Finding{
	Turning:  {Mirrors, Garbles, Resizes, MissesTurn, TurnsAway, FewTurns},
	Moving:   {FallsShort, SkipsPlace, FewOffsets},
	Laying:   {OutOfRange, Tangles, Wraps, Overwrites, LockIsWrong, Apart, IgnoresLock},
	Cleaning: {SharedRows, LeftOver, CarriesOver},
	Judging: {LooksAstray, LooksAtPart, AcceptsEarly, MissesGap, MissesClash, PassesGap, PassesClash, JumpsAtClash,
		RejectsFit, RejectsAtLine, Accepts},
	Answering: {NoAnswer, NotBoolean, ReturnsEarly, GivesUp, Forgets, IgnoresTrue, IgnoresFalse, Shadows},
}

// Findings returns those that break the duty.
func (d Duty) Findings() []Finding { return findings[d] }
