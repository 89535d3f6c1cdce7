package e2e

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lockkey/solver/method"
)

func (b *tab) atStep(step int) {
	b.Helper()
	b.has("#walk", "data-step", fmt.Sprint(step))
}

func TestEachMethodPlaysToItsEnd(t *testing.T) {
	t.Parallel()
	for query, want := range map[string]struct {
		opens bool
		tries [5]int
	}{
		plain(exampleKey, exampleLock):      {true, [5]int{44, 65, 44, 82, 1}},
		plain("110,000,000", "111,101,111"): {false, [5]int{100, 144, 100, 196, 8}},
	} {
		b := open(t, query+"&view=explain")
		b.press("+", "+")
		b.equals("speed.value", "100/s")
		b.click("#comparison-title")
		for i, m := range method.All {
			b.chooseMethod(string(m))
			b.equals("method.value", string(m))
			b.atStep(1)
			b.click("#play")
			b.atStep(want.tries[i])
			b.has("#walk", "data-steps", fmt.Sprint(want.tries[i]))
			b.has("#walk", "data-opens", fmt.Sprint(want.opens))
			b.says("#sentence", fmt.Sprint("answer is ", want.opens))
			b.says("#play", "Run")
			b.says(`#comparison [data-chosen="true"]`, fmt.Sprintf("\t%v\t%d\t", want.opens, want.tries[i]))
		}
	}
}

func TestALinkReopensAStep(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.click("#to-explain")
	b.chooseMethod("count")
	b.click("#next-turn")
	b.click("#next-try")
	b.click("#next-try")
	b.click("#previous-try")
	const query = "?view=explain&p=" + exampleCode + "&method=count&step=51"
	b.equals("location.search", query)
	b.run("history.back()")
	b.sees("#cut")

	other := open(t, strings.Replace(query, "count&step=51", "clip&step=13", 1))
	other.atStep(13)
	other.placed("0,0,0")
	other.says("#sentence", "stops at row 1, column 0")
	other.says(`#listing [data-lit="true"]`, "if lock[r][c] == 1: return False")
	other.says("#variables", "left = 2")

	other.visit("?view=explain&method=nonsense&step=99999999999999999999")
	other.atStep(44)
}

func TestExplainByKeyboard(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain")
	b.press("ArrowRight", "ArrowRight", "ArrowLeft")
	b.atStep(2)
	b.press("n")
	b.atStep(26)
	b.press("End")
	b.atStep(44)
	b.press("Home", " ")
	b.says("#play", "Pause")
	b.press("p", "Home")
	b.tabTo("#scrubber")
	b.press("ArrowRight")
	b.atStep(2)
	b.tabTo("#map")
	b.press("ArrowDown")
	b.atStep(7)
	b.press("r", "r")
	b.placed("2,-1,-1")
	b.says("#sentence", "never tries")
	b.says("#walk .heading", "Not tried")
	b.says("#where", "180°, row -1, column -1")
}

func TestTheWalkKeepsItsPlace(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain&step=40")
	b.chooseMethod("pad")
	b.toggle("#lock", 1, 2) // this lock opens sooner
	b.until("walk.dataset.step < 40")
	b.click("#undo")
	b.lock(exampleLock)
	b.atStep(40)
}

func TestALinkKeepsTheCodeAndTheVerdictHidden(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain&listing=java")
	b.says("#listing", "class Solution")
	b.click("#hide-code")
	b.click("#hide-verdict")
	b.until(`location.search.includes("hide=code,verdict")`)

	class := open(t, eval[string](b, "location.search"))
	class.until(`!document.querySelector("#listing, #verdict, #map, #comparison-fold") && !/44|opens/.test(document.body.innerText + document.title)`)
	class.has("#scrubber", "max", "100")
	class.click("#hide-code")
	class.says("#listing", "class Solution")
	class.click("#hide-verdict")
	class.opens(true)
}

func TestTheHeadingIsWholeOnAPhone(t *testing.T) {
	t.Parallel()
	b := open(t, plain(filled(20, "1"), "1"+filled(20, "0")[1:])+"&view=explain&step=4564", phone)
	b.says("#where", "270°, row -19, column -19")
	b.until(`where.getBoundingClientRect().right <= walk.getBoundingClientRect().right && where.scrollWidth <= where.clientWidth && ` + noSidewaysScroll)
}

func TestTheListingCanBeCopied(t *testing.T) {
	b := open(t, "?view=explain&method=anchor", withClipboard)
	b.click("#listing-copy")
	b.equals(clipboardText, method.Anchor.Listing().String())
	b.says("#listing-status", "Copied")
	b.chooseMethod("pad")
	b.equals(element("#listing-status")+".textContent", "")
}

func TestTheDisputedCaseIsExplained(t *testing.T) {
	t.Parallel()
	b := open(t, plain("101,000,101", filled(3, "1"))+"&view=explain")
	b.opens(true)
	b.has("#walk", "data-opens", "false")
	b.says("#disputed", "Padded board and Bounds check")
	b.chooseMethod("anchor")
	b.has("#walk", "data-steps", "0")
	b.says("#sentence", "true without a try")
}

// mapPixel is the colour of one square of the map for 90°.
func mapPixel(row, col int) string {
	return fmt.Sprintf(`%s.getContext("2d").getImageData(%d, %d, 1, 1).data`, element("#map-1 canvas"), col, row)
}

func TestTheMap(t *testing.T) {
	t.Parallel()
	b := open(t, "", before(`const get = HTMLCanvasElement.prototype.getContext;
		HTMLCanvasElement.prototype.getContext = function (kind) { return get.call(this, kind, {willReadFrequently: true}) }`))
	const green, orange = "(([r, g, b]) => g > r && g > b)(%s)", "(([r, g, b]) => r > g && g > b)(%s)"
	b.click("#map-title")
	b.until(fmt.Sprintf(green, mapPixel(3, 3)))
	b.drag(mouse, b.reach("#map-2").at(0.9, 0.1))
	b.placed("2,-2,2")
	b.toggle("#key", 1, 0)
	b.until("!" + fmt.Sprintf(green, mapPixel(3, 3)))

	b.click("#to-explain")
	b.drag(mouse, b.reach("#map-1").at(0.1, 0.3))
	b.atStep(31)
	b.until(fmt.Sprintf(orange+" && !"+orange, mapPixel(1, 0), mapPixel(1, 1)))
}

func TestTheLargestSearchYieldsAndIsDropped(t *testing.T) {
	t.Parallel()
	b := open(t, plain(filled(64, "0"), "0"+filled(64, "1")[1:])+"&view=explain&step=60000")
	b.atStep(60000)
	b.placed("3,28,-8")
	b.has("#walk", "data-steps", "64516")
	b.click("#scrubber")
	b.until("Math.abs(walk.dataset.step - 32258) < 200")

	// clip takes seconds on this puzzle, so the edit normally interrupts its search.
	b.chooseMethod("clip")
	b.equals("method.value", "clip")
	b.toggle("#lock", 0, 0)
	b.has("#walk", "data-steps", "1")
	b.has("#walk", "data-opens", "true")
}
