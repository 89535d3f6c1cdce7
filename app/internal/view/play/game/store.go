package game

import (
	"cmp"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/puzzle/set"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
	"example.com/lockkey/solver/notation"
)

// The names of entries in storage.
const (
	gamePrefix = "lockkey.game.v1."   // in the tab; a game's id follows
	setPrefix  = "lockkey.daily.v1."  // shared by all tabs; a date follows
	ownPrefix  = "lockkey.played.v1." // the same for a set of someone's own; its id follows
	beatPrefix = "lockkey.beat.v1."   // a set's score to beat; its id follows
	ownMark    = "set."               // starts the id of such a set, before its code

	// The first release kept one round and its level in the tab.
	firstRoundEntry = "lockkey.round.v1"
	firstLevelEntry = "lockkey.level"
)

// A Store opens and saves games. A game that was opened before comes back as it
// was left, which is how Back returns to an earlier puzzle.
type Store struct {
	local, tab storage.Storage
	games      map[string]*Game // by id; these last even where storage is blocked
}

// NewStore returns a store on the storage that all tabs share, and this tab's own.
func NewStore(local, tab storage.Storage) *Store {
	return &Store{local, tab, map[string]*Game{}}
}

// Daily opens a day's set at its first unfinished lock.
func (s *Store) Daily(day address.Day) *Game {
	return s.openSet(day.String(), func() *Game { return newDaily(day) })
}

// Own opens a set of someone's own in the same way.
func (s *Store) Own(own set.Set) *Game {
	return s.openSet(ownMark+own.Code(), func() *Game { return newOwn(own) })
}

func (s *Store) openSet(id string, start func() *Game) *Game {
	g := s.games[id]
	if g == nil {
		g = s.load(start())
		g.shared = storage.NewRecord(s.local, g.sharedEntry())
	}
	g.shared.Read(g.mergeSet)
	stored, _ := s.local.Get(beatPrefix + g.id)
	g.ToBeat = cmp.Or(address.ParseTarget(stored), g.ToBeat)
	g.Current = 0
	g.Current = g.Next()
	return g
}

// Single opens one puzzle under the rules of a level, which may be empty.
func (s *Store) Single(p solver.Puzzle, level generate.Level) *Game {
	g := s.games[notation.Encode(p)]
	if g == nil {
		g = s.load(newSingle(p, level))
	}
	g.Level, g.Round().Rules = level, levelRules[level]
	return g
}

// Fresh is Single for a random puzzle. It starts anew even if chance brings back one that was played.
func (s *Store) Fresh(p solver.Puzzle, level generate.Level) *Game {
	return s.keep(newSingle(p, level))
}

func (s *Store) keep(g *Game) *Game {
	s.games[g.id] = g
	return g
}

func (s *Store) load(g *Game) *Game {
	text, _ := s.tab.Get(gamePrefix + g.id)
	g.restore(text)
	return s.keep(g)
}

// sharedEntry names the part of a set's progress that all tabs share.
func (g *Game) sharedEntry() string {
	if g.Own != nil {
		return ownPrefix + g.id
	}
	return setPrefix + g.id
}

// Challenge takes the score to beat from a link, if it has one. For a set it lasts as its progress does.
func (s *Store) Challenge(g *Game, linked address.Target) {
	g.ToBeat = cmp.Or(linked, g.ToBeat)
	if linked.Valid && g.IsSet() {
		_ = s.local.Set(beatPrefix+g.id, linked.String()) // the link still has it
	}
}

// Save stores a game, and reports whether it has progress that is meant to last, as a set's is. An error means that this will be lost.
func (s *Store) Save(g *Game, today address.Day) (lasts bool, err error) {
	if g.IsSet() {
		err = g.shared.Update(g.mergeSet, func() string {
			if g.stamp(today); !g.Begun() {
				return ""
			}
			return g.encodeSet()
		})
	}
	_ = s.tab.Set(gamePrefix+g.id, g.encode())
	return g.Begun(), err
}

// Pending reports whether yesterday's set was begun on time, and can still be finished today.
func (s *Store) Pending(today address.Day) bool {
	d := s.dates(today - 1)
	return d.began != 0 && d.began < today && d.finished == 0
}

// Finished reports whether a day's set has been played to its end.
func (s *Store) Finished(day address.Day) bool { return s.dates(day).finished != 0 }

// Streak returns how many sets in a row were played on time, up to a day. That
// day's own set does not break the streak while it is unfinished, and nor does a Pending one before it.
func (s *Store) Streak(upTo address.Day) (days int) {
	switch {
	case s.Finished(upTo):
	case s.Pending(upTo):
		upTo -= 2
	default:
		upTo--
	}
	for day := upTo; s.dates(day).onTime(day); day-- {
		days++
	}
	return days
}

// A PastResult is a day's finished set.
type PastResult struct {
	Day    address.Day
	Scores []Score
}

// Before returns up to so many finished sets from the two months before a day, the latest first.
func (s *Store) Before(day address.Day, most int) (results []PastResult) {
	const daysBack = 60
	for earlier := day - 1; earlier > 0 && earlier >= day-daysBack && len(results) < most; earlier-- {
		text, _ := s.local.Get(setPrefix + earlier.String())
		if scores := parseScores(text); scores != nil {
			results = append(results, PastResult{earlier, scores})
		}
	}
	return results
}

func (s *Store) dates(day address.Day) dates {
	text, stored := s.local.Get(setPrefix + day.String())
	if g := s.games[day.String()]; !stored && g != nil {
		return g.dates
	}
	return parseDates(text)
}

// Upgrade moves a round that the first release left in the tab to today's
// format, and returns it. It returns nil if there is none.
func (s *Store) Upgrade() *Game {
	text, _ := s.tab.Get(firstRoundEntry)
	g := parseFirstFormat(text)
	if g == nil {
		return nil
	}
	if s.tab.Set(gamePrefix+g.id, g.encode()) == nil {
		s.tab.Remove(firstRoundEntry)
		s.tab.Remove(firstLevelEntry)
	}
	return s.keep(g)
}
