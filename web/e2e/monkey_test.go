package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// A monkey performs random actions, and never waits for the page.
type monkey struct {
	*tab
	rng *rand.Rand
}

func pick[T any](m monkey, choices ...T) T { return choices[m.rng.IntN(len(choices))] }

// choose returns a script that picks a random usable element. It leaves out the
// buttons that open a native window, such as the file chooser.
func (m monkey) choose(selector string) string {
	return fmt.Sprintf(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll(%q)]
		.filter(e => e.checkVisibility() && !e.matches("#paste-choose, [id$=-send], #print"))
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
		pastedKey, pastedLock+" is the lock\n"+pastedKey+" is the key\n"+pastedLock, pastedKey+" "+pastedLock+" true\n"+pastedLock+" "+pastedKey+" false",
		"?report="+negativeOffsetsReport, "[lockkey set 1 case 57]",
		"function solution(key, lock) {\n  for (const row of key) console.log(row)\n  return lock[3][0] == 1\n}",
		"class Solution { public boolean solution(int[][] key, int[][] lock) { return true; } }",
		"[[0, 1], [2", "<b>열쇠</b>", "", "64", "0", "7",
	)
}

func (m monkey) act() {
	switch n := m.rng.IntN(100); {
	case n < 2:
		m.run(`(e => { if (e) { e.selectedIndex = (e.selectedIndex + 1) % e.length; e.dispatchEvent(new Event("change")) } })(` +
			m.choose("#method") + `)`)
	case n < 28:
		m.pressOn("button, summary, [type=checkbox]")
	case n < 35:
		// All three clicks are in one task, so the later ones hit a page that has not been redrawn.
		m.run(strings.Join([]string{m.choose("button, nav a"), m.choose("button, nav a"), m.choose("button, nav a"), ""}, "?.click();"))
	case n < 42:
		m.pressOn("nav a, .chapters a, #close")
	case n < 62:
		if r, ok := m.find(".board, .slider"); ok {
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
		m.press(pick(m, strings.Split("Ctrl+z,Ctrl+y,r,f,i,w,d,+,-,[,],h,t,n,p,?, ,Home,End,Delete,Escape,Escape,"+
			"ArrowUp,ArrowDown,ArrowLeft,ArrowRight,Shift+ArrowRight,Shift+ArrowDown", ",")...))
	case n < 94:
		m.pasteOutsideFields(m.text())
	case n < 98:
		if m.pressOn("textarea, [type=number]") {
			m.replaceText(m.text())
		}
	default:
		// The navigation's promises are rejected if there is no history entry to go to.
		m.run("Promise.allSettled(Object.values(navigation." + pick(m, "back", "forward") + "())).then(() => {})")
	}
}

// onScreen reads the state that a link must restore.
const onScreen = `[document.documentElement.lang, ...["[aria-current]", "#key", "#lock", "#walk", "#diagnosis",
	"#method :checked", "[id^=listing-][aria-pressed=true]", "#listing",
	"[aria-current=step]", "[id^=task-][aria-pressed=true]", "[id^=kit-][aria-pressed=true]"]
	.map(selector => document.querySelector(selector))
	.map(e => e && [e.id, e.value, e.dataset.rows, e.dataset.step, e.dataset.result, e.dataset.mistake])]`

// settleIn shows a view and waits for its address. The detour through other
// views closes any dialog and stops any animation, even one that is about to start.
func (b *tab) settleIn(view string) {
	b.Helper()
	for _, id := range []string{"#to-play", "#to-draw", "#to-" + view} {
		b.run(element(id) + ".click()")
		b.has(id, "aria-current", "page")
	}
	b.run(element("#stop") + "?.click()") // A running check would change the address.
	b.until(`!document.querySelector("#walk:not([data-steps]), [data-running=true]") && location.search == document.documentElement.dataset.rescue`)
}

func TestRandomActionsBreakNothing(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	const key, lock = "010,110,001", "1111,1011,1001,1111"
	m := monkey{open(t, plain(key, lock)), rand.New(rand.NewPCG(7, 7))}
	friend := newTab(t)
	const rounds, actions = 12, 250
	for round := range rounds {
		for range actions {
			m.act()
		}
		m.settleIn([]string{"draw", "learn", "explain", "play", "check"}[round%5])
		friend.visit(eval[string](m.tab, "location.search"))
		friend.equals(onScreen, eval[string](m.tab, "String("+onScreen+")"))
	}
	m.settleIn("draw")
	// Only a few of the actions are edits, so there are fewer steps to undo than actions.
	for undone := 0; !eval[bool](m.tab, `undo.ariaDisabled == "true"`); undone++ {
		if undone == rounds*actions {
			t.Fatalf("Undo is still enabled after %d steps", undone)
		}
		m.press("Ctrl+z")
	}
	m.key(key)
	m.lock(lock)
}
