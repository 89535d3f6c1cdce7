package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// This file holds the stored formats, which docs/play.md describes. A change to
// one needs a new entry name in store.go, and the old one must go on opening.

// scan reads the first words of text into fields, and reports whether it could.
// It stands in for fmt.Sscan, which would add fmt's whole scanner to the wasm.
func scan(text string, fields ...any) bool {
	words := strings.Fields(text)
	if len(words) < len(fields) {
		return false
	}
	for i, field := range fields {
		var err error
		switch field := field.(type) {
		case *string:
			*field = words[i]
		case *Ending:
			*field = Ending(words[i])
		case *int:
			*field, err = strconv.Atoi(words[i])
		case *bool:
			*field, err = strconv.ParseBool(words[i])
		default:
			return false
		}
		if err != nil {
			return false
		}
	}
	return true
}

func (p Progress) encode() string {
	return fmt.Sprintf("%s %d %d %t %t", p.Ending, p.Score.Wrong, p.Score.Hints, p.Score.SawAnswer, p.Refuted)
}

func parseProgress(text string) (p Progress, ok bool) {
	ok = scan(text, &p.Ending, &p.Score.Wrong, &p.Score.Hints, &p.Score.SawAnswer, &p.Refuted)
	return p, ok && p.valid()
}

func (p Progress) valid() bool {
	return slices.Contains([]Ending{Ongoing, Opened, AlreadyOpen, RightlyShut, Revealed}, p.Ending) &&
		p.Score.Wrong >= 0 && p.Score.Hints >= 0 && p.Score.Hints <= GrooveHint
}

// encode returns all that a reload needs of a game. A drag in progress is left out.
func (g *Game) encode() string {
	parts := []string{g.ToBeat.String()}
	for _, r := range g.Rounds {
		parts = append(parts, fmt.Sprintf("%s,%d %d %d %t", r.encode(), r.rest.Turns, r.rest.Row, r.rest.Col, r.tried))
	}
	return strings.Join(parts, ";")
}

// restore reads what encode wrote. A round that cannot be read stays as it is.
func (g *Game) restore(text string) {
	parts := strings.Split(text, ";")
	if len(parts) != 1+len(g.Rounds) {
		return
	}
	g.ToBeat = address.ParseTarget(parts[0])
	for i, r := range g.Rounds {
		progressText, keyText, _ := strings.Cut(parts[1+i], ",")
		progress, ok := parseProgress(progressText)
		var at solver.Placement
		var tried bool
		if ok && scan(keyText, &at.Turns, &at.Row, &at.Col, &tried) {
			r.Park(at.Row >= r.Puzzle.Lock.Size())
			r.put(r.clamp(at))
			r.Progress, r.tried = progress, tried
		}
	}
}

// encodeSet returns the part of a set that all tabs share. It leaves out where
// the keys lie: two tabs would keep overwriting each other's.
func (g *Game) encodeSet() string {
	parts := []string{g.dates.began.String() + "," + g.dates.finished.String()}
	for _, r := range g.Rounds {
		parts = append(parts, r.encode())
	}
	return strings.Join(parts, ";")
}

func parseDates(set string) dates {
	head, _, _ := strings.Cut(set, ";")
	began, finished, _ := strings.Cut(head, ",")
	return dates{address.ParseDay(began), address.ParseDay(finished)}
}

// parseScores reads the scores in what encodeSet wrote. It returns nil unless the set is finished.
func parseScores(set string) (scores []Score) {
	for _, part := range strings.Split(set, ";")[1:] {
		progress, ok := parseProgress(part)
		if !ok || !progress.Over() {
			return nil
		}
		scores = append(scores, progress.Score)
	}
	return scores
}

// mergeSet takes in what encodeSet wrote, in this tab or another.
func (g *Game) mergeSet(text string) {
	parts := strings.Split(text, ";")
	if len(parts) != 1+len(g.Rounds) {
		return
	}
	stored := parseDates(text)
	g.dates = dates{cmp.Or(stored.began, g.dates.began), cmp.Or(stored.finished, g.dates.finished)}
	for i, r := range g.Rounds {
		if progress, ok := parseProgress(parts[1+i]); ok {
			r.merge(progress)
		}
	}
}

// merge takes in stored progress. The first ending that was stored is final, and
// no tab can lower a score.
func (r *Round) merge(stored Progress) {
	if !stored.Over() {
		r.Score.Wrong = max(r.Score.Wrong, stored.Score.Wrong)
		r.Score.Hints = max(r.Score.Hints, stored.Score.Hints)
		r.Refuted = r.Refuted || stored.Refuted
	} else if r.Progress != stored {
		r.Progress = stored
		r.end(stored.Ending)
	}
}

// parseFirstFormat reads a round as the first release stored it, or returns nil.
// That release counted the answer as a third hint, showed it after a wrong claim
// too, and kept moves and time, which are no longer scored.
func parseFirstFormat(text string) *Game {
	var code string
	var at solver.Placement
	var moves, hints int
	var ending Ending
	if !scan(text, &code, &at.Turns, &at.Row, &at.Col, &moves, &hints, &ending) {
		return nil
	}
	progress := Progress{Score: Score{Hints: min(hints, GrooveHint)}, Ending: ending}
	if ending == "wrongly-shut" {
		progress.Ending, progress.Refuted, progress.Score.Wrong = Revealed, true, 1
	}
	progress.Score.SawAnswer = progress.Ending == Revealed
	p, err := notation.Decode(code)
	if err != nil || !progress.valid() {
		return nil
	}
	g := newSingle(p, "")
	g.Round().Progress = progress
	g.Round().put(g.Round().clamp(at))
	return g
}
