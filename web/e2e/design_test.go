package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

// mouseEvent sends one event, for presses that the devices do not make.
func (b *tab) mouseEvent(what input.DispatchMouseEventType, at point, event input.DispatchMouseEventParams) {
	event.Type, event.X, event.Y = what, at.x, at.y
	call(b, input.DispatchMouseEvent, event)
}

func (b *tab) clickWith(at point, event input.DispatchMouseEventParams) {
	b.mouseEvent("mousePressed", at, event)
	b.mouseEvent("mouseReleased", at, event)
}

func TestDesigningAPuzzleAndPlayingIt(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.click("#new")
	b.key("000,000,000")
	b.lock("111,111,111")
	b.opens(true)
	b.says("#verdict", "No grooves")
	b.says("#verdict", "counts as open")
	b.click("#cut")
	b.says("#notice", "Draw some bumps")

	b.drag(mouse, b.cells("#key", 0, 0, 0, 1, 1, 1)...)
	b.key("110,010,000")
	b.placed("0,0,0")
	b.drag(mouse, b.fitMove(1, 0)...)
	b.placed("0,1,0")
	b.until(noRedMarks)
	b.sees(`#fit [data-ink="cut"]`)
	for range 2 {
		b.toggle("#key", 2, 2)
		b.placed("0,1,0")
	}
	b.click("#cut")
	b.lock("111,001,101")
	b.opens(true)
	b.placed("0,1,0")
	b.click("#undo")
	b.lock("111,111,111")
	b.click("#redo")
	b.lock("111,001,101")

	b.click("#play-it")
	b.has("#to-play", "aria-current", "page")
	b.lock("111,001,101")
	b.until(`!document.querySelector("#verdict")`)
}

func TestAPlacementByHandIsInTheLink(t *testing.T) {
	t.Parallel()
	b := open(t, "?p="+exampleCode+"&at=2,-1,0")
	b.placed("2,-1,0")
	b.says("#way", "Your try")
	b.click("#fit-turn")
	b.until(`location.search.includes("at=3,-1,0")`)
	b.click("#share")
	b.until(element("#share-link") + `.value.endsWith("at=3,-1,0")`)
	b.equals(element("#dialog input")+".value", b.site+"?view=play&p="+exampleCode)
	b.press("Escape")
	b.click("#show-answer")
	b.until(`!location.search.includes("at=")`)
}

func TestLinesNudgesAndThePointedCell(t *testing.T) {
	t.Parallel()
	b := open(t, plain(filled(4, "0"), "0"))
	b.toggle("#key", 0, 0)
	corner := b.cells("#key", 2, 2)[0]
	b.clickWith(corner, input.DispatchMouseEventParams{Button: "left", ClickCount: 1, Modifiers: modifierBits["Shift"]})
	b.key("1000,0100,0010,0000")
	b.press("s")
	b.key("0000,1000,0100,0010")
	b.click("#key-nudge-right")
	b.click("#key-nudge-up")
	b.key("0100,0010,0001,0000")

	b.toggle("#key", 0, 0) // only closes the menu
	b.has("#key-more", "aria-expanded", "false")
	b.mouseEvent("mouseMoved", b.cells("#key", 1, 3)[0], input.DispatchMouseEventParams{})
	b.says("#key-position", "row 1, column 3")
	b.sees(`#key [data-pointed="true"]`)
	b.mouseEvent("mouseMoved", point{5, 5}, input.DispatchMouseEventParams{})
	b.equals(element("#key-position")+".textContent", "")
	b.key("0100,0010,0001,0000")
}

func TestTheLargestGridCanBeDrawnOnWithAFinger(t *testing.T) {
	t.Parallel()
	b := open(t, plain(filled(64, "0"), "0"), phoneOf(390, 720))
	b.tap("#key-enlarge")
	for _, cell := range []string{"14", "24"} {
		b.tap("#zoom-in")
		b.equals(element("#key")+".getBoundingClientRect().width / 64", cell)
	}
	b.until(inView("#verdict, #undo, #key-viewport") + " && " + element("#key-viewport") + ".scrollTop > 0")
	b.until(`[...document.querySelectorAll("#key-viewport .axis")].every(axis => {
		const [strip, view] = [axis, document.getElementById("key-viewport")].map(e => e.getBoundingClientRect());
		return axis.matches(".rows") ? strip.left == view.left : strip.top == view.top })`)

	middle := b.box("#key-viewport").at(0.5, 0.5)
	b.tap("#pan")
	b.has("#pan", "aria-pressed", "true")
	b.run("window.pannedFrom = " + element("#key-viewport") + ".scrollTop")
	b.drag(mouse, middle, point{middle.x, middle.y - 96})
	b.equals("Math.round(("+element("#key-viewport")+".scrollTop - pannedFrom) / 24)", "4")
	b.tap("#pan")
	b.has("#pan", "aria-pressed", "false")

	board := b.box("#key")
	row, col := int((middle.y-board.Y)/24), int((middle.x-board.X)/24)
	b.drag(finger, board.at((float64(col)+0.5)/64, (float64(row)+0.5)/64))
	rows := strings.Split(filled(64, "0"), ",")
	rows[row] = rows[row][:col] + "1" + rows[row][col+1:]
	b.key(strings.Join(rows, ","))

	b.press("Escape")
	b.sees("#fit")
}

func TestATypedSizeNeverLosesCells(t *testing.T) {
	t.Parallel()
	const lock = "111111,111111,111111,111111,111101,111110"
	b := open(t, plain(exampleKey, lock))
	b.fill("#lock-size", "3")
	b.press("Enter")
	b.lock(filled(3, "1"))
	b.press("Ctrl+z")
	b.lock(lock)
	b.equals(element("#lock-size")+".value", "6")

	b.fill("#key-size", "4")
	b.toggle("#key", 0, 2) // confirms the size, and draws nothing
	b.key("0000,1000,0110,0000")
	b.lock(lock)
}

func TestAPuzzleCanBePastedAfterASizeIsTyped(t *testing.T) {
	b := open(t, "", withClipboard)
	b.fill("#key-size", "5")
	b.paste("solution([[1, 0], [0, 0]], [[1, 1], [1, 0]])")
	b.key("10,00")
	b.equals(element("#key-size")+".value", "2")
	b.click("#undo")
	b.key(exampleKey)
	b.click("#key-size")
	b.press("7", "Enter")
	b.has("#key-size", "data-size", "7")
}

func TestMenusByKeyboard(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.tabTo("#puzzle-menu")
	b.press("Enter")
	b.sees("#examples")
	b.press("ArrowDown", "Enter")
	b.sees("#example-0")
	b.press("Escape")
	b.until(`!dialog.open && document.activeElement.id == "puzzle-menu"`)
	b.has("#puzzle-menu", "aria-expanded", "false")
}

func TestEachControlHasANameOfItsOwn(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	for _, opener := range []string{"#key-more", "#share"} {
		b.click(opener)
		b.sees(".panel:not([hidden]), #share-link")
		b.equals(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, [type=number]")]
			.filter(e => e.checkVisibility()).map(e => e.ariaLabel ?? e.textContent).filter((name, i, all) => all.indexOf(name) != i)`, "")
	}
}

func TestADialogSurvivesADoubleClickAndItsScrollbar(t *testing.T) {
	t.Parallel()
	b := open(t, "", desktop(400))
	help := b.reach("#help").at(0.5, 0.5)
	b.clickWith(help, input.DispatchMouseEventParams{Button: "left", ClickCount: 1})
	b.sees(".help")
	b.clickWith(help, input.DispatchMouseEventParams{Button: "left", ClickCount: 2})
	edge := b.box("#dialog").at(1, 0.3)
	b.drag(mouse, point{edge.x - 8, edge.y}, point{edge.x - 8, edge.y + 100})
	b.until("dialog.open && dialog.scrollTop > 0")
	b.drag(mouse, help)
	b.until("!dialog.open")
}

func TestAMiddleClickOnAGridPastesNothing(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.run(`window.pastes = 0; addEventListener("paste", () => pastes++); addEventListener("mouseup", e => window.prevented = e.defaultPrevented)`)
	b.clickWith(b.cells("#key", 0, 0)[0], input.DispatchMouseEventParams{Button: "middle", ClickCount: 1})
	b.equals("[window.prevented, pastes]", "true,0")
}

func TestAPenTakesOverFromARestingPalm(t *testing.T) {
	t.Parallel()
	b := open(t, "", phone)
	palm := b.cells("#lock", 1, 1)[0]
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: palm.x, Y: palm.y, RadiusX: new(50.0), RadiusY: new(50.0)}},
	})
	b.touch("touchEnd")
	b.touch("touchStart", b.cells("#lock", 0, 0)...) // the edge of a hand is as small as a finger
	b.lock("011,110,101")
	b.drag(pen, b.cells("#key", 0, 0, 0, 2)...)
	b.touch("touchEnd")
	b.key("111,100,011")
	b.lock(exampleLock)
}
