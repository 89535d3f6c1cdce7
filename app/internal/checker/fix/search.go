package fix

import (
	"context"
	"hash/maphash"
	"slices"

	"example.com/lockkey/app/internal/checker/fix/internal/edits"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/solver"
)

const (
	batchSize = 16 // candidates sent to the runner at once
	mostLeads = 10

	// secondEditCost is what having two edits costs, beyond the two themselves.
	secondEditCost edits.Cost = 2
	// leadRankCost is added for each better lead, so that the best get most of the budget.
	leadRankCost edits.Cost = 4
	// noProgressCost is added to the rank of a lead that fails as many cases as the
	// original. A lead that fails fewer gets a proportional share of it.
	noProgressCost edits.Cost = 20
)

// A version is a source that still fails, and from which edits are tried: the original, or a lead.
type version struct {
	candidate
	failing []solver.Puzzle // those that it is known to fail

	untried  []edits.Edit
	proposed bool // whether untried has been filled in
}

// A candidate is a source with the cost of the edits that made it.
type candidate struct {
	source string
	cost   edits.Cost
	kinds  []protocol.EditKind
	detour edits.Cost // of the last of them
}

// isTelltale reports whether the candidate changes code that looks wrong in itself. Such a candidate
// is a lead even if it passes no more cases, since a second fault may hide the improvement.
func (c candidate) isTelltale() bool { return c.cost < edits.Likely }

type search struct {
	Request
	meter     *meteredRunner
	sample    sample
	confirmer *confirmer

	original *version
	leads    []*version // the best first

	tried    map[uint64]bool // hashes of sources
	hashSeed maphash.Seed
	surveyed map[string]int // how many candidates with the same outcomes have been run on the whole sample
}

func newSearch(request Request) *search {
	meter := &meteredRunner{Runner: request.Runner, pace: runner.Pace(request.Language)}
	request.Runner = meter
	s := &search{
		Request: request, meter: meter, original: &version{candidate: candidate{source: request.Source}}, confirmer: newConfirmer(request),
		tried: map[uint64]bool{}, hashSeed: maphash.MakeSeed(), surveyed: map[string]int{},
	}
	s.isNew(request.Source)
	return s
}

func (s *search) run(ctx context.Context) (protocol.Search, error) {
	var err error
	if s.sample, err = drawSample(ctx, s.Request); err != nil {
		return protocol.Search{}, err
	}
	s.original.failing = s.sample.failing
	// A confirmation that has begun may finish, whatever it costs.
	for from := s.original; from != nil && s.meter.spent < budget; from = s.mostPromising() {
		if err := s.propose(ctx, from); err != nil {
			return protocol.Search{}, err
		}
		passing, err := s.screen(ctx, from, s.nextCandidates(from))
		if err != nil {
			return protocol.Search{}, err
		}
		for _, c := range passing {
			verdict, err := s.confirmer.confirm(ctx, c.source)
			if err != nil {
				return protocol.Search{}, err
			}
			if verdict.passed {
				diff := Compare(s.Source, c.source)
				return protocol.Search{State: protocol.Found, Lines: diff.Lines(), Puzzles: verdict.puzzles, Source: c.source,
					Diff: diff, Edits: slices.Compact(c.kinds)}, nil
			}
			if from == s.original && len(from.failing) > 0 {
				s.addLead(c, []solver.Puzzle{verdict.counterexample})
			}
		}
	}
	return protocol.Search{State: protocol.NotFound, Lines: s.linesOfGoodLead()}, nil
}

// linesOfGoodLead returns the lines of the best lead that mends most failures, if any does.
func (s *search) linesOfGoodLead() []int {
	for _, lead := range s.leads {
		if 2*len(lead.failing) < len(s.original.failing) {
			return Compare(s.Source, lead.source).Lines()
		}
	}
	return nil
}

// propose lists the edits of a version, once. A lead has a suspect of its own, since one fault may hide another.
func (s *search) propose(ctx context.Context, v *version) (err error) {
	if v.proposed {
		return nil
	}
	suspect := s.Suspect
	if v != s.original && len(v.failing) > 0 {
		s.meter.spent += perLocating
		suspect, err = s.Locate(ctx, protocol.Code{Source: v.source, Language: s.Language}, v.failing[0])
	}
	v.untried, v.proposed = edits.Propose(v.source, s.Language, suspect), true
	return err
}

// mostPromising returns the version whose next edit is cheapest, or nil if all have been tried.
func (s *search) mostPromising() *version {
	var best *version
	var lowest edits.Cost
	for rank, v := range append([]*version{s.original}, s.leads...) {
		cost := v.cost
		if rank > 0 {
			cost += secondEditCost + leadRankCost*edits.Cost(rank-1)
		}
		switch {
		case !v.proposed:
			cost += edits.Telltale
		case len(v.untried) > 0:
			cost += v.untried[0].Cost + v.untried[0].Detour
		default:
			continue
		}
		if best == nil || cost < lowest {
			best, lowest = v, cost
		}
	}
	return best
}

func (s *search) nextCandidates(from *version) []candidate {
	var batch []candidate
	for len(batch) < batchSize && len(from.untried) > 0 {
		edit := from.untried[0]
		from.untried = from.untried[1:]
		if source := edit.Apply(from.source); s.isNew(source) {
			batch = append(batch, candidate{source, from.cost + edit.Cost,
				append(slices.Clone(from.kinds), edit.Kind), edit.Detour})
		}
	}
	return batch
}

func (s *search) isNew(source string) bool {
	hash := maphash.String(s.hashSeed, source)
	seen := s.tried[hash]
	s.tried[hash] = true
	return !seen
}

// screen runs candidates on the sample and returns those that pass it. Among first edits it also looks for leads.
func (s *search) screen(ctx context.Context, from *version, batch []candidate) (passing []candidate, err error) {
	puzzles, probes := s.sample.orderFor(from.failing)
	patience := 1
	if from == s.original {
		patience = max(1, probes) // enough to see whether it mends any probe
	}
	results, err := s.try(ctx, batch, puzzles, patience)
	if err != nil {
		return nil, err
	}
	var hopeful []candidate
	for i, result := range results {
		switch outcomes := result.Outcomes; {
		case len(outcomes) == len(puzzles) && len(failed(puzzles, outcomes)) == 0:
			passing = append(passing, batch[i])
		case from != s.original:
		case batch[i].isTelltale(), showsProgress(puzzles, outcomes, probes) && s.isWorthSurvey(outcomes):
			hopeful = append(hopeful, batch[i])
		}
	}
	return passing, s.survey(ctx, hopeful, puzzles)
}

// showsProgress reports whether a candidate passes a probe (see orderFor) without
// simply always returning true, or always false.
func showsProgress(puzzles []solver.Puzzle, outcomes []runner.Outcome, probes int) bool {
	var mendsProbe, opens, staysShut bool
	for i, outcome := range outcomes {
		if outcome == runner.Right {
			answer := puzzles[i].Opens()
			mendsProbe, opens, staysShut = mendsProbe || i < probes, opens || answer, staysShut || !answer
		}
	}
	return mendsProbe && opens && staysShut
}

// isWorthSurvey admits only the first few candidates with the same outcomes: the rest are mostly the same change, written worse.
func (s *search) isWorthSurvey(outcomes []runner.Outcome) bool {
	const mostAlike = 3
	var pattern []byte
	for _, outcome := range outcomes {
		pattern = append(pattern, byte(outcome))
	}
	s.surveyed[string(pattern)]++
	return s.surveyed[string(pattern)] <= mostAlike
}

// survey runs candidates on the whole sample. One that fails less of it than the original
// is a lead, even if its failures are new: mending one fault often uncovers another.
func (s *search) survey(ctx context.Context, hopeful []candidate, puzzles []solver.Puzzle) error {
	results, err := s.try(ctx, hopeful, puzzles, len(puzzles))
	for i, result := range results {
		failing := failed(puzzles, result.Outcomes)
		if len(result.Outcomes) == len(puzzles) && (len(failing) < len(s.original.failing) || hopeful[i].isTelltale()) {
			s.addLead(hopeful[i], failing)
		}
	}
	return err
}

func (s *search) addLead(c candidate, failing []solver.Puzzle) {
	added, rank := &version{candidate: c, failing: failing}, 0
	for _, lead := range s.leads {
		if slices.Equal(lead.failing, failing) && !c.isTelltale() {
			return
		}
		if s.doubt(lead) <= s.doubt(added) {
			rank++
		}
	}
	s.leads = slices.Insert(s.leads, rank, added)
	s.leads = s.leads[:min(len(s.leads), mostLeads)]
}

// doubt ranks a lead, and lower is better: the best lead has a cheap edit and few failures left.
func (s *search) doubt(lead *version) edits.Cost {
	before := max(1, len(s.original.failing))
	return lead.cost + lead.detour + noProgressCost*edits.Cost(min(len(lead.failing), before))/edits.Cost(before)
}

func (s *search) try(ctx context.Context, candidates []candidate, puzzles []solver.Puzzle, maxFailures int) ([]runner.TrialResult, error) {
	if len(candidates) == 0 {
		return nil, nil
	}
	batch := runner.Batch{Puzzles: puzzles, Limit: s.sample.limit(), SkipTests: true}
	for _, c := range candidates {
		batch.Trials = append(batch.Trials,
			runner.Trial{Source: c.source, Cases: firstIndexes(len(puzzles)), MaxFailures: maxFailures})
	}
	return s.Runner.Try(ctx, batch)
}

func firstIndexes(count int) []int {
	indexes := make([]int, count)
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

// failed returns the puzzles whose outcome is not right.
func failed(puzzles []solver.Puzzle, outcomes []runner.Outcome) []solver.Puzzle {
	var failing []solver.Puzzle
	for i, outcome := range outcomes {
		if outcome != runner.Right {
			failing = append(failing, puzzles[i])
		}
	}
	return failing
}
