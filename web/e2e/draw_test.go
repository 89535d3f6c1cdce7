package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

const openShackle = `#fit [data-ink="good"][data-part="sprung"]`

func TestANewcomerSeesTheExampleSolved(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.key(exampleKey)
	b.lock(exampleLock)
	b.opens(true)
	b.placed("1,1,1")
	b.says("#verdict", "Turn the key 90° clockwise, then move it 1 down and 1 right.")
	b.noNotice()
	b.says(".lead", "Can this key open that lock?")
	b.says("#note", "Kakao")
	b.says("#way", "The only way")
	b.until(`[...document.querySelectorAll("a, button, input, summary")].filter(e => e.checkVisibility()).length <= 27`)
	b.sees(openShackle)
	b.click("#rules")
	b.says(".problem", "No mirroring")
	b.has(".problem a", "href", "https://school.programmers.co.kr/learn/courses/30/lessons/60059")
	b.press("Escape")

	b.toggle("#key", 1, 0)
	b.key("000,000,011")
	b.opens(false)
	b.says("#verdict", "No turn of the key has bumps in the shape of the grooves.")
	b.says("#way", "Nearest miss")
	b.equals("tally.innerText", "1 gap")
	b.until("!" + element(openShackle))
}

func TestStrokes(t *testing.T) {
	t.Parallel()
	const start = "00100,00000,00000,00000,00000"
	for name, d := range map[string]device{"mouse": mouse, "pen": pen, "finger": finger} {
		t.Run(name, func(t *testing.T) {
			b := newTab(t)
			if name == "finger" {
				phone(b)
			}
			b.visit(plain(start, "0"))
			// The stroke jumps across a bump, leaves the grid, runs down beside it and comes back in.
			b.drag(d, b.cells("#key", 0, 0, 0, 5, 3, 5, 3, 3)...)
			b.key("11111,00000,00000,00011,00000")
			b.drag(d, b.cells("#key", 0, 1, 3, 4)...)
			b.key("10111,00000,00000,00010,00000")
			b.click("#undo")
			b.click("#undo")
			b.key(start)
			b.has("#undo", "aria-disabled", "true")
			b.click("#redo")
			b.key("11111,00000,00000,00011,00000")
		})
	}
}

func TestOnlyTheMainButtonDraws(t *testing.T) {
	t.Parallel()
	b := open(t, plain("00,00", "0"))
	b.drag(rightButton, b.cells("#key", 0, 0)...)
	b.toggle("#key", 1, 1)
	b.key("00,01")
}

func TestASecondFingerCancelsTheStrokeAndZooms(t *testing.T) {
	t.Parallel()
	b := open(t, "", phone)
	p := b.cells("#key", 0, 1, 2, 1)
	b.touch("touchStart", p[0])
	b.key("010,100,011")
	b.touch("touchStart", p...)
	b.key(exampleKey)
	for range 6 {
		p[0].y, p[1].y = p[0].y-15, p[1].y+15
		b.touch("touchMove", p...)
	}
	b.touch("touchEnd")
	b.until("visualViewport.scale > 1")
	b.has("#undo", "aria-disabled", "true")
}

func TestTheVerdictKeepsUpWithAStrokeAtTheLargestSize(t *testing.T) {
	t.Parallel()
	b := open(t, plain(filled(64, "0"), filled(64, "1")))
	path := b.cells("#lock", 0, 0, 0, 63)
	mouse.down(b, path[0])
	b.opens(false)
	mouse.move(b, path[1])
	b.lock(strings.Repeat("0", 64) + filled(64, "1")[64:])
	mouse.up(b, path[1])
	b.says("#tally", "64 gaps")
	b.until(`document.querySelectorAll("#key *, #lock *, #fit *").length < 50`)
	b.says("#note", "Outside the contest’s range")
}

func TestGridButtons(t *testing.T) {
	t.Parallel()
	b := open(t, plain("11,00", "01,11"))
	steps := [][3]string{
		{"#key-turn", "01,01", "01,11"},
		{"#key-flip", "10,10", "01,11"},
		{"#key-grow", "100,100,000", "01,11"},
		{"#lock-grow", "100,100,000", "011,111,111"},
		{"#lock-invert", "100,100,000", "100,000,000"},
		{"#lock-shrink", "100,100,000", "10,00"},
		{"#lock-clear", "100,100,000", "11,11"},
		{"#key-clear", "000,000,000", "11,11"},
	}
	for _, step := range steps {
		b.click(step[0])
		b.key(step[1])
		b.lock(step[2])
	}
	b.click("#key-clear") // changes nothing, so it adds no undo step
	for range steps {
		b.press("Ctrl+z")
	}
	b.key("11,00")
	b.press("Ctrl+y", "Ctrl+Shift+Z")
	b.key("10,10")

	b.fill("#key-size", "65")
	b.press("Enter")
	b.says("#notice", "from 1 to 64")
	b.equals(element("#key-size")+".value", "2")
	b.fill("#key-size", "4")
	b.press("Enter")
	b.key("1000,1000,0000,0000")
	b.noNotice()
	b.press("?", "Tab") // shortcuts do not apply in a text field
	b.until(`!dialog.open && document.activeElement.id == "key-grow"`)
}

func TestWaysAndTheKeyByHand(t *testing.T) {
	t.Parallel()
	b := open(t, plain("101,000,000", "011,111,111"))
	b.says("#way", "Way 1 of 2")
	b.placed("0,0,-2")
	b.click("#next-way")
	b.placed("1,-2,-2")
	b.says("#verdict", "2 up and 2 left")
	b.press("]")
	b.says("#way", "Way 1 of 2")

	b.drag(mouse, b.fitMove(1, 2)...)
	b.placed("0,1,0")
	b.says("#tally", "2 collisions")
	b.says("#way", "Your try")
	b.click("#fit-turn")
	b.placed("1,1,0")
	b.says("#tally", "1 collision")
	b.opens(true)
	b.has("#undo", "aria-disabled", "true")
}

func TestReplay(t *testing.T) {
	t.Parallel()
	const countAnimations = `window.animated = 0; const animate = Element.prototype.animate;
		Element.prototype.animate = function (...args) { animated++; const a = animate.apply(this, args); a.pause(); return a }`
	b := open(t, "", before(countAnimations))
	const brass = `#fit [data-ink="brass"]`
	home := b.box(brass)
	b.click("#replay")
	b.until("animated > 0")
	if start := b.box(brass); start.Width <= start.Height || start.X >= home.X || home.Width >= home.Height {
		t.Errorf("the key starts at %v, not unturned on the corner; it ends at %v", start, home)
	}
	b.toggle("#key", 0, 0)
	b.until("document.getAnimations().length == 0")

	still := open(t, "", before(countAnimations), media("prefers-reduced-motion", "reduce"))
	still.click("#fit-turn")
	still.placed("2,1,1")
	still.click("#replay")
	still.placed("1,1,1")
	still.equals("animated", "0")
}

func TestKeyboardAlone(t *testing.T) {
	t.Parallel()
	b := open(t, plain("000,000,000", exampleLock))
	b.tabTo("#key")
	b.sees(`#key [data-role="cursor"]`)
	b.says("#announcement", "Key, row 0, column 0: groove")
	b.press("ArrowDown", " ")
	b.says("#announcement", "Key, row 1, column 0: bump")
	b.press("ArrowDown", "End", "Enter", "Shift+ArrowLeft", "Shift")
	b.key(exampleKey)
	b.says(`#verdict [role="status"]`, "It opens")

	b.press("Shift+ArrowUp", "Shift+ArrowUp", "Shift")
	b.key("010,110,011")
	b.press("Ctrl+z")
	b.key(exampleKey)
	b.press("f", "i", "-", "+")
	b.key("110,110,000")
	b.strike(input.DispatchKeyEventParams{Key: "ㄱ", Code: "KeyR"})
	b.key("011,011,000")
	b.strike(input.DispatchKeyEventParams{Key: "Process", Code: "KeyZ", Modifiers: modifierBits["Ctrl"]})
	b.key("110,110,000")
	b.press("Delete")
	b.key("000,000,000")

	b.tabTo("#fit")
	b.press("ArrowLeft", "ArrowDown", "r")
	b.placed("1,-1,-2")
	b.says("#announcement", "90°, row -1, column -2, 0 collisions, 2 gaps")

	b.press("?")
	b.says("#dialog", "Move the cursor")
	b.until(`!dialog.innerText.includes("Next try")`)
	b.press("Escape")
	b.until(`!dialog.open && document.activeElement.id == "fit"`)
}

const noRedMarks = `!tally.checkVisibility() && !fit.querySelector('[data-ink="collision"]')`

func TestExamples(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.click("#examples")
	b.click("#example-5")
	b.opens(false)
	b.says("#verdict", "mirror image")
	b.says("#note", "Flip the key")
	b.click("#key-flip")
	b.opens(true)
	b.click("#examples")
	b.click("#example-6")
	b.says("#verdict", "solutions differ")
	b.until(noRedMarks)
	b.press("Ctrl+z", "Ctrl+z", "Ctrl+z")
	b.key(exampleKey)
}

func TestAStrokeLeavesTheRestOfThePageUntilItEnds(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	path := b.cells("#key", 1, 0, 1, 1)
	b.run(`addEventListener("pointerdown", () => window.shownAtOnce = key.dataset.rows)`)
	mouse.down(b, path[0])
	b.equals("shownAtOnce", "000,000,011")
	b.opens(false)
	b.says("#way", "Nearest miss")
	b.has("#undo", "aria-disabled", "true")
	mouse.up(b, path[1])
	b.has("#undo", "aria-disabled", "false")
	b.reload()
	b.key("000,000,011")
}
