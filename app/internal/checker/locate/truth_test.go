package locate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/runner/runnertest"
	"example.com/lockkey/app/internal/checker/watch"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/method"
)

var mutations = [][2]string{
	{`\b0\b`, "1"}, {`\b1\b`, "0"}, {`\b1\b`, "2"}, {`\b4\b`, "3"}, {` < `, " <= "}, {` <= `, " < "}, {` - 1\b`, ""}, {` \+ 1\b`, ""},
	{` \+ `, " - "}, {`\bm\b`, "n"}, {`\bn\b`, "m"}, {`\br\b`, "c"}, {`\+=`, "="}, {`!==? 1`, "== 0"}, {`!==? 1`, "> 1"}, {`\bpad\b`, "0"},
	{`return (False|false)`, "break"}, {`\bcontinue\b`, "break"}, {`(?m)^ *key = turn\(key\);?$`, ""}, {`(?m)^ *add\(.*-1\);?$`, ""},
}

// placing matches the lines that decide where the key and the lock lie. The loop variables tell the truth only while those are right.
var placing = regexp.MustCompile(`\[(top|pad|m) \+ r\]|\[r - row\]|lock\[r\]\[c\] ==|board, (lock|key)|fits\(key|def |function `)

type mutant struct {
	protocol.Code
	change string
}

func mutantsOf(listing protocol.Code) (all []mutant) {
	for _, mutation := range mutations {
		for _, at := range regexp.MustCompile(mutation[0]).FindAllStringIndex(listing.Source, -1) {
			head, tail := listing.Source[:at[0]], listing.Source[at[1]:]
			start, end := head[strings.LastIndexByte(head, '\n')+1:], tail[:strings.IndexByte(tail, '\n')]
			if !placing.MatchString(start+listing.Source[at[0]:at[1]]+end) || mutation[0] == `\+=` || start == "" {
				all = append(all, mutant{protocol.Code{Source: head + mutation[1] + tail, Language: listing.Language}, start + mutation[1] + end})
			}
		}
	}
	return all
}

// A truth is a try as the listing's own variables have it.
type truth struct {
	key solver.Grid
	at  solver.Cell
}

// truthAt reads the variables of a step in solution, without any help from the log.
func truthAt(step *protocol.Step) (t truth, counters map[string]int) {
	counters, keys := map[string]int{}, map[string]solver.Grid{}
	for _, v := range step.Variables {
		counters[v.Name], _ = strconv.Atoi(v.Value)
		for _, f := range v.Figures {
			keys[f.Name] = solver.NewGrid(min(len(f.Rows), solver.MaxSize), func(r, c int) bool { return c >= len(f.Rows[r]) || f.Rows[r][c] != "0" })
		}
	}
	t = truth{keys["key"], solver.Cell{Row: counters["row"], Col: counters["col"]}}
	if _, onBoard := counters["top"]; onBoard {
		t.at = solver.Cell{Row: counters["top"] - counters["pad"], Col: counters["left"] - counters["pad"]}
	}
	if _, hasAll := keys["keys[0]"]; hasAll {
		t.key = keys[fmt.Sprintf("keys[%d]", counters["turns"])]
	}
	return t, counters
}

// A hearing sets what is said of a run against its variables.
type hearing struct {
	*testing.T
	change   string
	puzzle   solver.Puzzle
	tries    []truth
	counters []map[string]int
}

func (h *hearing) holds(isTrue bool, said any) {
	h.Helper()
	if !isTrue {
		h.Errorf("%q on %v %v: untrue: %+v", strings.TrimSpace(h.change), h.puzzle.Key, h.puzzle.Lock, said)
	}
}

func (t truth) is(lay protocol.Lay) bool { return lay.Key == t.key.String() && lay.At == t.at }

// hearCaptions goes through the steps, takes down the truth at the start of each try, and counts the captions of boards.
func (h *hearing) hearCaptions(w *watch.Watch, trace *runner.Trace, source string) (captions int) {
	lines := strings.Split(source, "\n")
	starts := regexp.MustCompile(`if \(?fits\(key|add\(board, key, top, left, 1`)
	for i, s := range trace.Steps[:len(trace.Steps)-1] {
		if s.Depth == 1 && starts.MatchString(lines[s.Line-1]) && (i == 0 || trace.Steps[i-1].Depth == 1) {
			try, counters := truthAt(w.Step(i))
			h.tries, h.counters = append(h.tries, try), append(h.counters, counters)
		}
	}
	for i, try := range w.Recording().Tries[:min(len(h.tries), len(w.Recording().Tries))] {
		for _, v := range w.Step(try.Shown).Variables {
			if len(v.Figures) == 1 && v.Figures[0].Meaning.Kind == protocol.Board {
				captions++
				h.holds(h.tries[i].is(v.Figures[0].Meaning.Lay), v.Figures[0].Meaning)
			}
		}
	}
	return captions
}

func (h *hearing) hearFinding(s protocol.Suspect) {
	number := func(i int) int {
		n, _ := strconv.Atoi(s.Details[i])
		return n
	}
	var collisions, gaps []solver.Cell
	if s.Try > 0 && s.Lay != nil && s.Try <= len(h.tries) {
		try := h.tries[s.Try-1]
		h.holds(try.is(*s.Lay), s)
		collisions, gaps = solver.Puzzle{Key: try.key, Lock: h.puzzle.Lock}.Faults(solver.Placement{Row: try.at.Row, Col: try.at.Col})
	}
	switch s.Finding {
	case protocol.Mirrors, protocol.Garbles:
		key := h.tries[s.Try-1].key
		h.holds(protocol.Turns(h.puzzle.Key, key) == nil && (protocol.Turns(h.puzzle.Key.Mirror(), key) != nil) == (s.Finding == protocol.Mirrors), s)
	case protocol.MissesTurn:
		h.holds(number(0) == len(h.tries) && !slices.ContainsFunc(h.tries, func(t truth) bool { return t.key == h.puzzle.Key.Turn(number(1)/90) }), s)
	case protocol.SkipsPlace, protocol.TurnsAway, protocol.FallsShort:
		h.holds(!slices.ContainsFunc(h.tries, func(t truth) bool { return t.is(*s.Lay) }), s)
		if s.Finding == protocol.FallsShort {
			h.hearReach(s, number(1), number(2), number(4))
		}
	case protocol.RejectsFit, protocol.RejectsAtLine, protocol.IgnoresTrue:
		h.holds(s.Lay != nil && len(collisions)+len(gaps) == 0, s)
	case protocol.MissesClash, protocol.PassesClash, protocol.JumpsAtClash:
		h.holds(len(collisions) > 0 && s.Try == len(h.tries), s)
	case protocol.MissesGap, protocol.PassesGap:
		h.holds(len(gaps) > 0 && s.Try == len(h.tries), s)
	case protocol.Accepts, protocol.LooksAtPart:
		h.holds(s.Try == len(h.tries), s)
	default:
	}
}

func (h *hearing) hearReach(s protocol.Suspect, from, to, over int) {
	var values, overhangs []int
	flush := h.puzzle.Lock.Size() - h.puzzle.Key.Size()
	for i, t := range h.tries {
		values = append(values, h.counters[i][s.Details[0]])
		overhangs = append(overhangs, map[string]int{"top": -t.at.Row, "left": -t.at.Col, "bottom": t.at.Row - flush, "right": t.at.Col - flush}[s.Details[3]])
	}
	h.holds(slices.Max(overhangs) == over && (s.Details[0] == "" || slices.Min(values) == from && slices.Max(values) == to), s)
}

// firstFailure returns the first of the small cases on which code returns or throws, and is wrong.
func firstFailure(t *testing.T, sandbox *runner.Sandbox, source string) (solver.Puzzle, bool) {
	batch := runner.Batch{Trials: []runner.Trial{{Source: source, MaxFailures: 1}}, Limit: 2e5}
	for i, c := range diagnose.Cases()[:200] {
		batch.Puzzles, batch.Trials[0].Cases = append(batch.Puzzles, c.Puzzle), append(batch.Trials[0].Cases, i)
	}
	results, err := sandbox.Try(t.Context(), batch)
	if err != nil {
		t.Fatal(err)
	}
	last := len(results[0].Outcomes) - 1
	outcome := results[0].Outcomes[last]
	return batch.Puzzles[last], outcome == runner.Wrong || outcome == runner.Threw
}

func TestAllThatIsSaidOfTheListingsMutantsIsTrue(t *testing.T) {
	t.Parallel()
	for _, language := range []diagnose.Language{diagnose.JavaScript, diagnose.Python} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			stride := 1
			if testing.Short() {
				stride = map[diagnose.Language]int{diagnose.JavaScript: 5, diagnose.Python: 23}[language]
			}
			sandbox, captions, findings := runnertest.Sandbox(t, language), 0, map[protocol.Finding]int{}
			var all []mutant
			for _, m := range []method.Method{"pad", "triple", "clip", "count"} {
				all = append(all, mutantsOf(protocol.Code{Source: m.ListingIn(method.Language(language)).String(), Language: language})...)
			}
			for i := 0; i < len(all); i += stride {
				p, fails := firstFailure(t, sandbox, all[i].Source)
				if !fails {
					continue
				}
				trace, err := sandbox.Record(t.Context(), all[i].Code, p, runner.MaxSteps)
				if err != nil {
					t.Fatal(err)
				}
				if len(trace.Steps) == 0 || trace.Cut {
					continue
				}
				h, suspect := hearing{T: t, change: all[i].change, puzzle: p}, read(trace, all[i].Code, p, &diagnose.Diagnosis{})
				captions += h.hearCaptions(watch.New(trace, p, all[i].Source), trace, all[i].Source)
				h.hearFinding(suspect)
				findings[suspect.Finding]++
			}
			if t.Logf("%d captions, findings %v", captions, findings); captions < 100 || len(findings) < 4 {
				t.Error("too little was said to judge it")
			}
		})
	}
}
