package workspace

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// A tab is a page together with the storage that outlasts its reloads.
type tab struct {
	*Workspace
	local, session storage.Memory
}

// newTab opens a page without a link, which shows the last drawing.
func newTab(local storage.Memory) *tab {
	p, ok := shelf.New(local).LastDrawing()
	if !ok {
		p = example.Contest
	}
	t := &tab{local: local, session: storage.Memory{}}
	t.open(p)
	return t
}

func (t *tab) open(p solver.Puzzle) { t.Workspace = New(p, shelf.New(t.local), t.local, t.session) }
func (t *tab) reload()              { t.open(t.now()) }
func (t *tab) now() solver.Puzzle   { return t.Editor.Committed() }

func (t *tab) followLink(p solver.Puzzle) {
	t.open(p)
	t.NoteLink()
}

// click toggles a cell, and returns the puzzle after that.
func (t *tab) click(side puzzle.Side, row, col int) solver.Puzzle {
	t.Editor.BeginStroke(side, solver.Cell{Row: row, Col: col})
	t.Editor.EndStroke()
	return t.now()
}

func puzzlesOf(items []shelf.Item) (puzzles []solver.Puzzle) {
	for _, item := range items {
		puzzles = append(puzzles, item.Puzzle)
	}
	return puzzles
}

func (t *tab) drawings() []solver.Puzzle { return puzzlesOf(t.Shelf.Drawings()) }

func (t *tab) lists(p solver.Puzzle) bool {
	return slices.Contains(t.drawings(), p) || slices.Contains(puzzlesOf(t.Shelf.Opened()), p)
}

func wantDrawings(t *testing.T, page *tab, want ...solver.Puzzle) {
	t.Helper()
	if got := page.drawings(); !slices.Equal(got, want) {
		t.Errorf("the drawings are\n%v; want\n%v", got, want)
	}
}

func TestOrdinaryEditingLeavesOneDrawing(t *testing.T) {
	page := newTab(storage.Memory{})
	page.click(puzzle.Key, 0, 0)
	page.click(puzzle.Key, 1, 0)
	for _, change := range []editor.Change{editor.Turn, editor.Flip, editor.Invert, editor.Grow, editor.Nudge(1, 0)} {
		page.Editor.Apply(puzzle.Key, change)
	}
	page.click(puzzle.Lock, 0, 0)
	page.click(puzzle.Lock, 0, 1)
	page.Editor.Undo()
	page.Editor.Undo()
	wantDrawings(t, page, page.click(puzzle.Lock, 2, 2))
}

func TestASharedDrawingOutlastsLaterEdits(t *testing.T) {
	page := newTab(storage.Memory{})
	shared := page.click(puzzle.Key, 0, 0)
	page.Keep()
	wantDrawings(t, page, page.click(puzzle.Key, 0, 1), shared)
}

func TestShrinkingStepByStepKeepsTheWholeGridOnce(t *testing.T) {
	page := newTab(storage.Memory{})
	page.Load(puzzle.Blank(6, 3))
	page.Editor.BeginStroke(puzzle.Key, solver.Cell{})
	page.Editor.ExtendStroke(solver.Cell{Row: 5, Col: 5})
	page.Editor.EndStroke()
	whole := page.now()
	for range 3 {
		page.Editor.Apply(puzzle.Key, editor.Shrink)
	}
	wantDrawings(t, page, page.now(), whole)
}

func TestUndoingPastADrawingLeavesOnlyItsLastState(t *testing.T) {
	page := newTab(storage.Memory{})
	page.click(puzzle.Key, 0, 0)
	page.click(puzzle.Key, 0, 1)
	last := page.click(puzzle.Key, 0, 2)
	for range 3 {
		page.Editor.Undo()
	}
	wantDrawings(t, page, last)
}

func TestASecondTabKeepsWhatItShows(t *testing.T) {
	first := newTab(storage.Memory{})
	shown := first.click(puzzle.Key, 0, 0)
	second := newTab(first.local)
	later := first.click(puzzle.Key, 0, 1)
	second.Load(example.All[1].Puzzle)
	wantDrawings(t, second, later, shown)
}

func TestRandomPuzzlesReplaceOnlyEachOther(t *testing.T) {
	page, friends := newTab(storage.Memory{}), example.All[1].Puzzle
	page.followLink(friends)
	for _, seed := range []string{"a", "b", "c"} {
		page.LoadRandom(generate.Opening(4, 6, seed))
	}
	if got := puzzlesOf(page.Shelf.Opened()); !slices.Equal(got, []solver.Puzzle{page.now(), friends}) {
		t.Errorf("opened: %v", got)
	}
}

func TestAnotherLinkStartsAnotherHistory(t *testing.T) {
	page := newTab(storage.Memory{})
	page.click(puzzle.Key, 0, 0)
	page.followLink(example.All[1].Puzzle)
	page.reload()
	if page.Editor.CanUndo() || len(page.session) != 3 {
		t.Errorf("the earlier history is still there: %v", page.session)
	}
}

func TestACorruptStepIsSkipped(t *testing.T) {
	page := newTab(storage.Memory{})
	page.click(puzzle.Key, 0, 0)
	page.click(puzzle.Key, 0, 1)
	page.session[stepEntry(1)] = "<junk>"
	page.reload()
	page.Editor.Undo()
	if page.now() != example.Contest {
		t.Errorf("Undo leads to %v", page.now())
	}
}

// The model: two tabs act at random. What a tab shows is always under Recent, a
// puzzle that it leaves by a destructive step stays there for good, and a reload
// changes nothing about Undo.
func TestTwoTabsAndReloadsLoseNothing(t *testing.T) {
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 13))
		local := storage.Memory{}
		tabs := []*tab{newTab(local), newTab(local)}
		var promised []solver.Puzzle
		for step := range 150 {
			i := rng.IntN(len(tabs))
			before := tabs[i].now()
			if destructive := actAtRandom(t, rng, &tabs[i]); destructive && worthKeeping(before) {
				promised = append(promised, before)
			}
			listed := slices.Concat(tabs[0].drawings(), puzzlesOf(tabs[0].Shelf.Opened()))
			for _, p := range append([]solver.Puzzle{tabs[0].now(), tabs[1].now()}, promised...) {
				if worthKeeping(p) && !slices.Contains(listed, p) {
					t.Fatalf("seed %d, step %d: %v is lost", seed, step, p)
				}
			}
		}
	}
}

func worthKeeping(p solver.Puzzle) bool { return puzzle.Marks(p) > 1 && p != example.Contest }

// actAtRandom reports whether the action has thrown away the puzzle on screen, or much of it.
func actAtRandom(t *testing.T, rng *rand.Rand, slot **tab) (destructive bool) {
	page, side := *slot, []puzzle.Side{puzzle.Key, puzzle.Lock}[rng.IntN(2)]
	e, before := page.Editor, page.now()
	size, other := e.Grid(side).Size(), generate.Opening(3, 4, string(rune('a'+rng.IntN(20))))
	switch n := rng.IntN(24); {
	case n < 10:
		page.click(side, rng.IntN(size), rng.IntN(size))
	case n < 13:
		e.Undo()
	case n == 13:
		e.Redo()
	case n == 14:
		e.Apply(side, []editor.Change{editor.Turn, editor.Grow, editor.Nudge(0, 1)}[rng.IntN(3)])
	case n == 15:
		e.Apply(side, editor.Clear)
		return page.now() != before && page.now() != side.Set(before, editor.Invert(side, side.Of(before)))
	case n == 16:
		e.Apply(side, editor.Grow) // so that this is never the second of two shrinks, which count as one
		before = page.now()
		e.Apply(side, editor.Resize(2))
		if puzzle.Marks(page.now()) < puzzle.Marks(before) && worthKeeping(before) && !page.lists(before) {
			t.Fatalf("cropping has lost %v", before)
		}
	case n == 17:
		page.Load(puzzle.Blank(4, 4))
		return true
	case n == 18:
		page.Load(other)
		return page.now() != before
	case n == 19:
		page.followLink(other)
		return true
	case n == 20:
		page.Keep()
		return true
	case n == 21:
		*slot = newTab(page.local)
		return true
	default:
		steps, now := e.History()
		page.reload()
		if got, gotNow := page.Editor.History(); !slices.Equal(got, steps) || gotNow != now {
			t.Fatalf("a reload changed the history from %v to %v", steps, got)
		}
	}
	return false
}

func TestTheNextVisitStartsWithWhatUndoLeft(t *testing.T) {
	local := storage.Memory{}
	page := newTab(local)
	drawn := page.click(puzzle.Key, 0, 0)
	for range 2 { // the second time, the drawing is the puzzle that the page started with
		page.Editor.Apply(puzzle.Key, editor.Clear)
		page.Editor.Undo()
		if page = newTab(local); page.now() != drawn {
			t.Fatalf("it starts with %v", page.now())
		}
	}
	if next := page.click(puzzle.Key, 0, 1); newTab(local).now() != next {
		t.Error("it does not start with the edit after that")
	}
}
