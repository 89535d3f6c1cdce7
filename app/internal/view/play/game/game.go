package game

import (
	"slices"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/view/play/daily"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
	"example.com/lockkey/solver/notation"
)

// dailyRules are the rules of each lock of a day's set.
var dailyRules = [daily.Count]Rules{{}, {}, {Blind: true, Par: 1}, {Blind: true, Par: 1}, {Blind: true, Par: 2}}

// levelRules are the rules of a single puzzle, by level. Levels that are not listed
// show collisions and gaps while the key moves, and have a par of 0.
var levelRules = map[generate.Level]Rules{
	generate.Hard:   {Blind: true, Par: 1},
	generate.Expert: {Blind: true, Par: 2},
}

// A Game is what one score is given for: a day's five rounds, a set of someone's own, or a single round.
type Game struct {
	Day     address.Day    // zero unless it is a day's set
	Own     *set.Set       // nil unless it is a set of someone's own
	Level   generate.Level // empty for a day, and for a puzzle that someone drew
	Rounds  []*Round
	Current int // the index of the round on screen
	ToBeat  address.Target

	id     string // in storage: the date, or the code of the set or the puzzle
	dates  dates
	shared *storage.Record // the part of a set's progress that all tabs share
}

// dates holds the days on which a set was played. Each is zero until it has happened.
type dates struct{ began, finished address.Day }

// onTime reports whether a set counts for the streak. It may be finished after
// midnight, and begun early by a link from another time zone.
func (d dates) onTime(day address.Day) bool {
	return d.finished != 0 && d.began <= day && d.finished <= day+1
}

func newSingle(p solver.Puzzle, level generate.Level) *Game {
	return &Game{Level: level, Rounds: []*Round{New(p, levelRules[level])}, id: notation.Encode(p)}
}

func newDaily(day address.Day) *Game {
	g := &Game{Day: day, id: day.String()}
	for i, p := range daily.Locks(day) {
		g.Rounds = append(g.Rounds, New(p, dailyRules[i]))
	}
	return g
}

func newOwn(s set.Set) *Game {
	g, rules := &Game{Own: &s, id: ownMark + s.Code()}, Rules{}
	if s.Blind {
		rules = levelRules[generate.Hard]
	}
	for _, p := range s.Puzzles {
		g.Rounds = append(g.Rounds, New(p, rules))
	}
	return g
}

// IsSet reports whether the game is a day's set or someone's own. Each of its rounds has one ending, which all tabs share.
func (g *Game) IsSet() bool { return g.IsDaily() || g.Own != nil }

// IsDaily reports whether the game is a day's set.
func (g *Game) IsDaily() bool { return g.Day != 0 }

// IsDrawn reports whether somebody drew the puzzle, so that it may not open.
func (g *Game) IsDrawn() bool { return !g.IsDaily() && g.Level == "" }

// Round returns the round on screen.
func (g *Game) Round() *Round { return g.Rounds[g.Current] }

// Over reports whether every round has ended.
func (g *Game) Over() bool {
	return !slices.ContainsFunc(g.Rounds, func(r *Round) bool { return !r.Over() })
}

// Next returns the index of the first unfinished round from the current one on,
// wrapping around. If all are over, it is the current one.
func (g *Game) Next() int {
	for step := range g.Rounds {
		if i := (g.Current + step) % len(g.Rounds); !g.Rounds[i].Over() {
			return i
		}
	}
	return g.Current
}

// Points returns the total score so far.
func (g *Game) Points() (points int) {
	for _, r := range g.Rounds {
		points += r.Score.Points()
	}
	return points
}

// Puzzles returns the puzzle of each round.
func (g *Game) Puzzles() []solver.Puzzle {
	puzzles := make([]solver.Puzzle, len(g.Rounds))
	for i, r := range g.Rounds {
		puzzles[i] = r.Puzzle
	}
	return puzzles
}

// Scores returns the score of each round.
func (g *Game) Scores() []Score {
	scores := make([]Score, len(g.Rounds))
	for i, r := range g.Rounds {
		scores[i] = r.Score
	}
	return scores
}

// Par returns the total par.
func (g *Game) Par() (par int) {
	for _, r := range g.Rounds {
		par += r.Rules.Par
	}
	return par
}

// Result returns the player's score as a target for others. There is one once a
// set is finished or a single round is won.
func (g *Game) Result() address.Target {
	if g.IsSet() && g.Over() || !g.IsSet() && g.Round().Won() {
		return address.Target{Points: g.Points(), Valid: true}
	}
	return address.Target{}
}

// stamp records the dates of a set's first move and of its end.
func (g *Game) stamp(today address.Day) {
	touched := func(r *Round) bool { return r.rest != r.Start() || r.Score != Score{} }
	if g.dates.began == 0 && slices.ContainsFunc(g.Rounds, touched) {
		g.dates.began = today
	}
	if g.dates.finished == 0 && g.Over() {
		g.dates.finished = today
	}
}

// Begun reports whether a move has been made in a set.
func (g *Game) Begun() bool { return g.dates.began != 0 }

// OnTime reports whether the game is a finished set that counts for the streak.
func (g *Game) OnTime() bool { return g.IsDaily() && g.dates.onTime(g.Day) }
