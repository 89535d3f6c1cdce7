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

func TestFixIsShownAppliedAndUndone(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check")
	b.checkCode(missesATurn)
	b.has("#fix", "data-state", "found")
	b.has("#fix", "data-line", "2")
	b.until(`!document.querySelector("#fix-diff, #apply-fix")`)
	b.click("#line-2")
	b.until(`document.activeElement == source && source.value.startsWith("for (let turn", source.selectionStart)`)
	b.has("#marked-line", "data-line", "2")
	b.click("#watch-try")
	b.click("#watch-previous-try")
	b.has("#marked-line", "data-line", "5")

	fixed := strings.Replace(missesATurn, "turn < 3", "turn < 4", 1)
	b.says("#fix", "A fix on line 2 changes a")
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

func TestTheFixCardGuessesALineAndThenSurvivesAxeAndRandomPresses(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	m := monkey{open(t, "?view=check", before(axe(t))), rand.New(rand.NewPCG(7, 7))}
	m.run(`new MutationObserver(() => window.guess ??= document.querySelector("#fix[data-state=searching]")
		?.textContent.match(/A change on line \d+/)?.[0]).observe(document.body, {subtree: true, childList: true, characterData: true})`)
	// The pauses keep the largest puzzles running until the guess has been drawn.
	code := strings.Replace(missesATurn, "{", "{ pause(lock.length > 11 ? 20 : 0);", 1) +
		"function pause(ms) { const start = Date.now(); while (ms && Date.now() - start < ms); }\n"
	m.checkCode(code)
	m.click("#show-fix")
	m.equals("guess", "A change on line 2")
	m.click("#apply-fix")
	m.says("#fix-status", "in your code")
	m.audit("a fix that is applied")
	for range 60 {
		// The second click hits a page that has not been redrawn.
		m.run(m.choose("#show-fix, .fix button") + "?.click();" + m.choose("#show-fix, .fix button") + "?.click()")
		if got := eval[string](m.tab, sourceText); strings.Replace(got, "turn < 4", "turn < 3", 1) != code {
			t.Fatalf("the code is now\n%s", got)
		}
	}
}

func TestFixForPythonOnAPhone(t *testing.T) {
	slowByNature(t)
	needsNpm(t)
	t.Parallel()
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

func TestWithoutAFixTheCardLeadsToTheWatch(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check", phone)
	b.checkCode("function solution(key, lock) {\n  return true;\n}")
	b.has("#fix", "data-state", "none")
	b.until(`!document.querySelector("#fix[data-line], #show-fix")`)
	b.has("#suspect", "data-lines", "2")
	b.tap("#watch-try")
	b.sees("#watch")
	b.until(inWindow("#watch-card"))

	b.until(`location.search.includes("report=")`)
	b.reload()
	b.says("#run-status", "Check again")

	b.checkCode("function solution(key, lock) {")
	b.sees("#problem")
	b.until(`!document.querySelector("#fix")`)
}
