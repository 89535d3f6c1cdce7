package app

import (
	"testing"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/example"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// A testTab is a browser tab's storage, in which pages can be loaded.
type testTab struct{ local, tab storage.Memory }

func newTestTab() testTab { return testTab{storage.Memory{}, storage.Memory{}} }

// another opens a second tab of the same browser.
func (t testTab) another() testTab { return testTab{t.local, storage.Memory{}} }

func (t testTab) load(query string) *frame {
	return newFrame(Env{query: query, local: t.local, tab: t.tab})
}

// draw makes p the last drawing, and goes to another view.
func (t testTab) draw(p solver.Puzzle) {
	f := t.load("")
	f.workspace.Editor.Apply(puzzle.Key, func(puzzle.Side, solver.Grid) solver.Grid { return p.Key })
	f.workspace.Editor.Apply(puzzle.Lock, func(puzzle.Side, solver.Grid) solver.Grid { return p.Lock })
	f.saveAddresses()
}

func TestWhichPuzzleTheEditorStartsWith(t *testing.T) {
	inThisTab, inAnotherTab, linked := example.All[1].Puzzle, example.All[2].Puzzle, example.All[3].Puzzle
	link := "p=" + notation.Encode(linked)
	used := newTestTab()
	used.draw(inThisTab)
	used.another().draw(inAnotherTab)

	for name, test := range map[string]struct {
		tab   testTab
		query string
		want  solver.Puzzle
	}{
		"a first visit":                    {newTestTab(), "", example.Contest},
		"no link":                          {used.another(), "", inAnotherTab},
		"a link":                           {used, link, linked},
		"a link to Explain":                {used, link + "&view=explain", linked},
		"a damaged link":                   {used, link + "0", example.Contest},
		"a reload in Play":                 {used, link + "&view=play", inThisTab},
		"a reload in Check":                {used, "view=check", inThisTab},
		"a challenge in a new tab":         {used.another(), link + "&view=play", inAnotherTab},
		"a damaged challenge in a new tab": {used.another(), link + "0&view=play", inAnotherTab},
	} {
		if got := test.tab.load(test.query).workspace.Editor.Puzzle(); got != test.want {
			t.Errorf("after %s the editor has %v; want %v", name, got, test.want)
		}
	}
}

func TestAReloadKeepsTheViewsThatAreNotOnScreen(t *testing.T) {
	tab := newTestTab()
	f := tab.load("key=110,000,000&lock=111,101,111&view=explain&method=count&step=30&kit=java")
	f.saveAddresses()
	reloaded := tab.load("view=play")
	for _, name := range []address.View{address.Draw, address.Explain, address.Check} {
		if got, want := reloaded.addressOf(name), f.addressOf(name); got != want {
			t.Errorf("%s is at %v; want %v", name.ID(), got, want)
		}
	}
	if got := tab.load("view=explain&method=clip").address().Method; got != "clip" {
		t.Errorf("the tab's method %s won over the link's", got)
	}
}

func TestAReloadOpensWhatTheAddressBarWasAboutToGet(t *testing.T) {
	tab, inBar := newTestTab(), "p="+notation.Encode(example.Contest)
	f := tab.load(inBar)
	f.workspace.Editor.Apply(puzzle.Key, editor.Turn)
	f.workspace.Editor.Place(solver.Placement{Turns: 2, Row: -1})
	f.savePending(inBar)

	reloaded := newFrame(Env{query: inBar, reloaded: true, local: tab.local, tab: tab.tab})
	if reloaded.address() != f.address() || !reloaded.workspace.Editor.CanUndo() {
		t.Errorf("the reload shows %v; want %v, with Undo", reloaded.address(), f.address())
	}
	if got := tab.load(inBar).address().Puzzle; got != example.Contest {
		t.Errorf("following the link again shows %v", got)
	}
}

func TestADamagedLinkGetsANotice(t *testing.T) {
	for _, query := range []string{"p=10260KQUxcT1", "view=check&report=1101"} {
		if f := newTestTab().load(query); !f.linkDamaged || f.ui.Notice() == (locale.Text{}) {
			t.Errorf("%s opens without a notice", query)
		}
	}
}

func TestTheLanguageIsTheLinksThenTheChosenThenTheBrowsers(t *testing.T) {
	env := envWithoutStorage("", "", "ko-KR")
	first := newFrame(env)
	if first.lang != locale.Korean {
		t.Errorf("a Korean browser gets %s", first.lang)
	}
	first.switchLanguage()
	if got := newFrame(env).lang; got != locale.English {
		t.Errorf("after choosing English the page has %s", got)
	}
	env.query = "lang=ko"
	if got := newFrame(env).lang; got != locale.Korean {
		t.Errorf("a Korean link gets %s", got)
	}
}
