package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// A monkey does whatever comes to hand, and never waits for the page.
type monkey struct {
	*tab
	rng *rand.Rand
}

func pick[T any](m monkey, choices ...T) T { return choices[m.rng.IntN(len(choices))] }

// choose returns a script for one of the elements that can be used now. It leaves
// out those that open a window of the browser's own.
func (m monkey) choose(selector string) string {
	return fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll(%q)]
		.filter(e => e.checkVisibility() && !e.matches("#paste-choose, #share-sheet"))
		.find((_, i, all) => i == Math.floor(all.length * %v))`, selector, m.rng.Float64())
}

func (m monkey) find(selector string) (box, bool) {
	r := eval[box](m.tab, `(e => { e?.scrollIntoView({block: "center"}); return e?.getBoundingClientRect().toJSON() ?? {} })(`+m.choose(selector)+`)`)
	return r, r.Width > 0
}

func (m monkey) pressOn(selector string) bool {
	r, ok := m.find(selector)
	if ok {
		m.drag(mouse, r.at(0.5, 0.5))
	}
	return ok
}

func (m monkey) text() string {
	sides := []int{1, 2, 3, 5, 8, 20, 25, 64}
	return pick(m,
		site+noise(pick(m, sides...)),
		site+plain(filled(pick(m, sides...), pick(m, "0", "1")), filled(pick(m, sides...), pick(m, "0", "1"))),
		pastedKey, pastedKey+" "+pastedLock+" true\n"+pastedLock+" "+pastedKey+" false",
		"?report="+negativeOffsetsReport, "[lockkey set 1 case 57]",
		"[[0, 1], [2", "<b>열쇠</b>", "", "64", "0", "7",
	)
}

func (m monkey) act() {
	switch n := m.rng.IntN(100); {
	case n < 28:
		m.pressOn("button, [type=checkbox]")
	case n < 35:
		// In one task, so the later clicks land on a page that is out of date.
		m.run(strings.Join([]string{m.choose("button, nav a"), m.choose("button, nav a"), m.choose("button, nav a"), ""}, "?.click();"))
	case n < 42:
		m.pressOn("nav a, #close")
	case n < 62:
		if r, ok := m.find(".board, #scrubber"); ok {
			anywhere := func() point { return r.at(m.rng.Float64()*1.2-0.1, m.rng.Float64()*1.2-0.1) }
			from, to := r.at(m.rng.Float64(), m.rng.Float64()), anywhere()
			mouse.down(m.tab, from)
			mouse.move(m.tab, to)
			if m.rng.IntN(4) == 0 {
				m.act() // in the middle of the drag
			}
			mouse.up(m.tab, to)
		}
	case n < 90:
		m.press(pick(m, strings.Split("Ctrl+z,Ctrl+y,r,f,i,+,-,[,],h,n,p,?, ,Home,End,Delete,Escape,Escape,"+
			"ArrowUp,ArrowDown,ArrowLeft,ArrowRight,Shift+ArrowRight,Shift+ArrowDown", ",")...))
	case n < 94:
		m.run(fmt.Sprintf(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", %q);
			document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`, m.text()))
	case n < 98:
		if m.pressOn("textarea, [type=number]") {
			m.replaceText(m.text())
		}
	default:
		// Where there is no entry to go to, its promises are rejected.
		m.run("Promise.allSettled(Object.values(navigation." + pick(m, "back", "forward") + "())).then(() => {})")
	}
}

// onScreen is all that a link has to bring back.
const onScreen = `[document.documentElement.lang, ...["[aria-current]", "#key", "#lock", "#walk", "#diagnosis",
	"[id^=method-][aria-pressed=true]", "[id^=kit-][aria-pressed=true]"]
	.map(selector => document.querySelector(selector))
	.map(e => e && [e.id, e.dataset.rows, e.dataset.step, e.dataset.result, e.dataset.mistake])]`

// settleIn shows a view and waits for its address. The detour through other
// views ends whatever is open or playing, or about to be.
func (b *tab) settleIn(view string) {
	b.Helper()
	for _, id := range []string{"#to-play", "#to-draw", "#to-" + view} {
		b.run(element(id) + ".click()")
		b.has(id, "aria-current", "page")
	}
	b.until(`!document.querySelector("#walk:not([data-steps])") && location.search == document.documentElement.dataset.rescue`)
}

func TestRandomActionsBreakNothing(t *testing.T) {
	t.Parallel()
	const key, lock = "010,110,001", "1111,1011,1001,1111"
	m := monkey{open(t, plain(key, lock)), rand.New(rand.NewPCG(7, 7))}
	friend := newTab(t)
	for round := range 12 {
		for range 250 {
			m.act()
		}
		m.settleIn([]string{"draw", "explain", "play", "check"}[round%4])
		friend.visit(eval[string](m.tab, "location.search"))
		friend.equals(onScreen, eval[string](m.tab, "String("+onScreen+")"))
	}
	m.settleIn("draw")
	for !eval[bool](m.tab, `undo.ariaDisabled == "true"`) {
		m.press("Ctrl+z")
	}
	m.key(key)
	m.lock(lock)
}
