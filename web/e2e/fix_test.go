package e2e

import (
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
	b := open(t, "?view=check")
	b.checkCode(missesATurn)
	b.has("#fix", "data-state", "found")
	b.has("#fix", "data-line", "2")
	b.until(`!document.querySelector("#fix-diff, #apply-fix")`)
	b.click("#fix-line")
	b.until(`document.activeElement == source && source.value.slice(0, source.selectionStart).endsWith("turn++) {")`)

	fixed := strings.Replace(missesATurn, "turn < 3", "turn < 4", 1)
	b.click("#show-fix")
	b.equals(element(`#fix-diff [data-change="added"] mark`)+".textContent", "4")
	b.equals(sourceText, missesATurn)
	b.click("#apply-fix")
	b.equals(sourceText, fixed)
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

func TestFixForThePythonSampleOnAPhone(t *testing.T) {
	needsNpm(t)
	b := open(t, "?view=check&lang=ko", phone)
	b.tap("#sample")
	b.tap("#run")
	b.has("#fix", "data-state", "found")
	sample := eval[string](b, sourceText)
	b.tap("#show-fix")
	b.sees("#fix-diff")
	b.until(noSidewaysScroll)
	b.tap("#apply-fix")
	b.equals(sourceText, strings.Replace(sample, "== 0", "!= 1", 1))
}

func TestWithoutAFixTheCardLeadsToTheWatch(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check", phone)
	b.checkCode("function solution(key, lock) {\n  return true;\n}")
	b.has("#fix", "data-state", "none")
	b.until(`!document.querySelector("#fix[data-line], #show-fix")`)
	b.tap("#fix-watch")

	b.checkCode("function solution(key, lock) {")
	b.sees("#problem")
	b.until(`!document.querySelector("#fix")`)
}
