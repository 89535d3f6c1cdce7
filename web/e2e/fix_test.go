package e2e

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// missesATurn tries three of the key's four positions, on line 2.
const missesATurn = `function solution(key, lock) {
  for (let turn = 0; turn < 3; turn++) {
    for (let y = 1 - key.length; y < lock.length; y++) {
      for (let x = 1 - key.length; x < lock.length; x++) {
        if (lock.every((row, r) => row.every((v, c) => v !== (key[r - y]?.[c - x] ?? 0)))) return true;
      }
    }
    key = key.map((_, i) => key.map((row) => row[i]).reverse()); // 회전 <b>
  }
  return false;
}
`

// The tests that need a fix are not parallel, since the search has a time limit.
func TestFixIsShownAppliedAndUndone(t *testing.T) {
	needsNpm(t)
	b := open(t, "?view=check")
	b.checkCode(missesATurn)
	b.has("#fix", "data-state", "found")
	b.has("#fix", "data-line", "2")
	b.until(`!document.querySelector("#fix-diff, #apply-fix")`)
	b.click("#fix-line")
	b.until(`document.activeElement == source && source.value.slice(0, source.selectionStart).endsWith("turn++) {")`)
	b.has("#marked-line", "data-line", "2")
	b.click("#watch-previous-try")
	b.has("#marked-line", "data-line", "5")

	fixed := strings.Replace(missesATurn, "turn < 3", "turn < 4", 1)
	b.click("#show-fix")
	b.equals(element(`#fix-diff [data-change="added"] mark`)+".textContent", "4")
	b.equals(sourceText, missesATurn)
	b.click("#apply-fix")
	b.equals(sourceText, fixed)
	b.has("#marked-line", "data-line", "2")
	b.click("#undo-fix")
	b.equals(sourceText, missesATurn)

	// The fix must not overwrite what has been typed since.
	b.pasteCode(missesATurn + "// mine\n")
	b.has("#apply-fix", "aria-disabled", "true")
	b.click("#apply-fix")
	b.says("#fix-status", "has changed")
	b.equals(sourceText, missesATurn+"// mine\n")

	b.pasteCode(missesATurn)
	b.click("#apply-fix")
	b.click("#check-fix")
	b.has("#diagnosis", "data-result", "passed")
	b.until(`!document.querySelector("#fix")`)
	b.click("#undo-fix")
	b.equals(sourceText, missesATurn)
}

func TestASearchThatRunsOutOfTimeNamesItsLineAndGoesOn(t *testing.T) {
	needsNpm(t)
	b := open(t, "?view=check", phone)
	// Confirming a fix runs more than 30 of the locks on which this code pauses, so it takes more than 20 s.
	b.checkCode(strings.Replace(missesATurn, "{", "{ pause(lock.length > 6 ? 700 : 0);", 1) +
		"function pause(ms) { const start = Date.now(); while (ms && Date.now() - start < ms); }\n")
	b.sees("#fix")
	b.says("#fix", "may be on line 2")
	b.until(`!document.querySelector("#show-fix")`)
	b.until(noSidewaysScroll)
	// A search that started again at each press would never get through.
	for presses := 0; presses < 3 && eval[string](b, attribute("#fix", "data-state")) == "none"; presses++ {
		b.tap("#fix-more")
		b.has("#fix", "data-state", "searching")
		b.until(attribute("#fix", "data-state") + ` != "searching"`)
	}
	b.has("#fix", "data-state", "found")
	b.has("#fix", "data-line", "2")
}

func TestFixForPythonOnAPhone(t *testing.T) {
	needsNpm(t)
	const transposes = `def solution(key, lock):
    n = len(lock)
    grooves = {(r, c) for r in range(n) for c in range(n) if lock[r][c] == 0}
    for _ in range(4):
        key = list(zip(*key))
        bumps = [(r, c) for r, row in enumerate(key) for c, v in enumerate(row) if v]
        for top, left in [(r - y, c - x) for r, c in sorted(grooves)[:1] for y, x in bumps]:
            if grooves == {(top + r, left + c) for r, c in bumps if 0 <= top + r < n and 0 <= left + c < n}:
                return True
    return not grooves
`
	b := open(t, "?view=check&lang=ko", phone)
	b.checkCode(transposes)
	b.sees("#diagnosis")
	b.has("#fix", "data-line", "5")
	b.tap("#show-fix")
	b.sees("#fix-diff")
	b.until(noSidewaysScroll)
	b.tap("#apply-fix")
	b.equals(sourceText, strings.Replace(transposes, "*key", "*key[::-1]", 1))
}

func TestAxeFindsNoViolationInTheFixCard(t *testing.T) {
	needsNpm(t)
	b := open(t, "?view=check", before(axe(t)))
	b.checkCode(missesATurn)
	b.click("#show-fix")
	b.click("#apply-fix")
	b.says("#fix-status", "in your code")
	b.audit("a fix that is applied")
}

func TestRandomPressesOnTheFixCardKeepTheCodeWhole(t *testing.T) {
	needsNpm(t)
	m := monkey{open(t, "?view=check"), rand.New(rand.NewPCG(7, 7))}
	m.checkCode(missesATurn)
	m.click("#show-fix")
	for range 60 {
		// The second click hits a page that has not been redrawn.
		m.run(m.choose(".fix button") + "?.click();" + m.choose(".fix button") + "?.click()")
		if got := eval[string](m.tab, sourceText); strings.Replace(got, "turn < 4", "turn < 3", 1) != missesATurn {
			t.Fatalf("the code is now\n%s", got)
		}
	}
}

func TestWithoutAFixTheCardLeadsToTheWatch(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check", phone)
	b.checkCode("function solution(key, lock) {\n  return true;\n}")
	b.has("#fix", "data-state", "none")
	b.until(`!document.querySelector("#fix[data-line], #show-fix")`)
	b.sees("#watch")
	b.tap("#fix-watch")
	b.until(inWindow("#watch-card"))

	b.checkCode("function solution(key, lock) {")
	b.sees("#problem")
	b.until(`!document.querySelector("#fix")`)
}
