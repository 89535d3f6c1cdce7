package e2e

import (
	"strings"
	"testing"
)

var rightJavaScript = strings.Replace(missesATurn, "turn < 3", "turn < 4", 1)

func TestAResultBelongsToItsCode(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	const stale = `diagnosis.hasAttribute("data-stale")`
	b := open(t, "?view=check", before(axe(t)))
	code := strings.Replace(rightJavaScript, "reverse", "toReversed", 1)
	b.checkCode(code)
	b.has("#diagnosis", "data-result", "passed")
	b.has("#caution", "data-line", "8")
	b.click("#caution-1")
	b.has("#marked-line", "data-line", "8")
	b.audit("a caution")
	b.until(`location.search.includes("report=")`)

	b.pasteCode(missesATurn)
	b.equals(stale, "true")
	b.reload()
	b.equals(stale, "true")
	b.says("#diagnosis", "The code has changed")
	b.audit("a stale result")
	b.click("#previous-source")
	b.equals(stale, "false")

	other := b.another(eval[string](b, "location.search"))
	other.says("#run-status", "may be about other code")
}

func TestTheBrowsersSmallStackIsNoFailure(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check")
	b.checkCode("const down = (n) => n && down(n - 1)\n" + strings.Replace(rightJavaScript, "{", "{ down(lock.length == 20 ? 1e6 : 0);", 1))
	b.waitChecked()
	b.has("#diagnosis", "data-result", "inconclusive")
	b.problem("recursion", 1)
	b.says("#problem", "does not count as a failure")
	b.until(`!document.querySelector("#fix")`)
}
