package e2e

import "testing"

// watchSample checks the JavaScript sample, which starts sooner than Python's, and waits for the watch.
func (b *tab) watchSample() {
	b.Helper()
	b.run(`(choice => { choice.value = "javascript"; choice.dispatchEvent(new Event("change")) })(` + element("#source-language") + `)`)
	b.click("#sample")
	b.click("#run")
	b.waitChecked()
	b.sees("#fix:not([data-state=searching])")           // Until then, the card can grow and move a button from under a click.
	b.until(`watch.dataset.step == watch.dataset.steps`) // Scripts find it while it is folded.
	b.click("#watching-title")
	b.sees("#watch")
}

func TestWatchingCodeOnAnyCase(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	const board = `#watch [data-name="board"]`
	b := open(t, "?view=check")
	b.watchSample()
	b.has("#watch", "data-line", "30")
	b.has("#marked-line", "data-line", "30")
	b.says(board, "the key, not turned, at row 1, column 0 of the lock: 1 collision")

	b.click("#failure-menu")
	b.click("#failure-draw")
	b.lock("111,101,111")
	b.run("history.back()")
	b.click("#watch-previous-try")
	b.says(board, "row 1, column -1")
	b.press("Shift+ArrowRight")
	b.says(board, "row 1, column 0")
	b.tabTo("#watch-scrubber")
	b.press("Home")
	b.has("#watch", "data-line", "22")
	b.click("#watch-next")
	b.has("#watch", "data-step", "2")

	b.click("#watch-drawing")
	b.says("#watch-outcome", "My drawing")
	b.says(`#watch [data-name="key"]`, "the key, not turned")
	b.fill("#watch-case", "99999")
	b.press("Enter")
	b.says("#notice", "numbered from 1")
	b.fill("#watch-case", "57")
	b.press("Enter")
	b.says("#watch-outcome", "Case 57")

	b.pasteCode("function solution(key) {\n  const cells = new Set(['0,1'])\n  console.log('<b>', key.length)\n  return key.x.y\n}")
	b.click("#watch-again")
	b.has("#watch", "data-line", "4")
	b.says("#watch-output", "<b> 3")
	b.sees(`#watch [data-name="cells"] svg`)
}

func TestOnAPhoneTheWatchShowsItsLineAndPassesAxe(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check", phone, speaking("ko"), before(axe(t)))
	b.watchSample()
	b.says("#watch .excerpt [data-lit]", "return true")
	b.until(noSidewaysScroll)
	b.audit("a failed check")
	b.checkCode("function solution(key) {\n  console.log(key)\n  return key.x.y\n}")
	b.waitChecked()
	b.tap("#watch-try")
	b.sees("#watch-output")
	b.audit("an exception")
}
