package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
)

func (b *tab) inChapter(chapter int) {
	b.Helper()
	b.has("#lesson", "data-chapter", fmt.Sprint(chapter))
}

func (b *tab) atTask(step int) {
	b.Helper()
	b.has(fmt.Sprint("#task-", step), "aria-pressed", "true")
}

// answered waits for the reply to a right or a wrong answer.
func (b *tab) answered(right bool, words string) {
	b.Helper()
	b.says("#reply", words)
	b.has("#reply", "data-right", fmt.Sprint(right))
}

// turnedCell returns the centre of a cell of the 4×4 grid on which landings are predicted.
func (b *tab) turnedCell(row, col int) point {
	b.Helper()
	r := b.reach("#turned")
	frame := eval[box](b, `(({x, y, width, height}) => ({x, y, width, height}))(`+element("#turned svg")+`.viewBox.baseVal)`)
	return r.at((float64(40*col+20)-frame.X)/frame.Width, (float64(40*row+20)-frame.Y)/frame.Height)
}

func TestTheWholeLessonByTouch(t *testing.T) {
	t.Parallel()
	b := open(t, "", phone)
	b.tap("#to-learn")
	b.has("#lesson", "data-chapters", "6")
	b.key(exampleKey)
	next := func(step int) {
		b.Helper()
		b.until(noSidewaysScroll)
		b.tap("#next-task")
		b.atTask(step)
	}
	nextChapter := func(chapter int) {
		b.Helper()
		b.tap("#next-chapter")
		b.inChapter(chapter)
	}
	move := func(down, right int) {
		path := b.fitMove(down, right)
		finger.down(b, path[0])
		finger.move(b, path[1])
		// The finger rests for a few frames. A flick would make Chromium drop the next tap.
		b.run(`(async () => { for (let i = 0; i < 6; i++) await new Promise(requestAnimationFrame) })()`)
		finger.up(b, path[1])
	}
	slideToEnd := func() { b.drag(finger, b.reach("#lesson-slider").at(0.99, 0.5)) }

	move(-2, 1)
	b.answered(true, "collision")
	next(2)
	move(0, 2)
	b.answered(true, "gap")
	next(3)
	b.tap("#lesson-turn")
	b.placed("1,0,0")
	move(1, 1)
	b.answered(true, "hangs over")

	nextChapter(2)
	b.drag(finger, b.turnedCell(3, 0))
	b.answered(false, "number 16")
	for i, cell := range [][2]int{{0, 3}, {2, 3}, {0, 2}, {1, 0}} {
		b.drag(finger, b.turnedCell(cell[0], cell[1]))
		b.answered(true, "Yes")
		next(i + 2)
	}
	b.tap("#choice-1")
	b.answered(false, "transpose")
	b.tap("#choice-3")
	b.answered(true, "Yes")
	next(6)
	for range 3 {
		b.tap("#lesson-turn")
	}
	b.answered(true, "None of the four")
	next(7)
	for range 9 {
		b.tap("#copy-cell")
	}
	b.answered(true, "3, 6, 8, 9")

	nextChapter(3)
	b.answered(false, "4 of its 36")
	slideToEnd()
	b.answered(false, "less would do")
	b.drag(finger, b.reach("#lesson-slider").at(0.5, 0.5))
	b.answered(true, "36")
	next(2)
	move(5, 5)
	b.answered(true, "last position")
	b.says(".boards", "3N board (7,\u00a07)")

	nextChapter(4)
	for i, by := range [][2]int{{-2, 1}, {2, 0}, {-2, 2}} {
		move(by[0], by[1])
		b.answered(true, "Fooled")
		next(i + 2)
	}
	b.tap("#show-me")
	b.answered(true, "It opens")

	nextChapter(5)
	b.tap("#choice-3")
	b.answered(true, "4 rotations")
	next(2)
	slideToEnd()
	b.answered(true, "6,084")
	next(3)
	b.tap("#choice-2")
	b.answered(true, "7 million")

	nextChapter(6)
	for i, choice := range []int{3, 2, 1, 3, 2, 3} {
		if i > 0 {
			next(i + 1)
		}
		b.says("#skeleton", "____")
		b.tap(fmt.Sprint("#choice-", choice))
		b.answered(true, "Yes")
	}
	b.until(`!skeleton.innerText.includes("____") && document.querySelectorAll('.chapters [data-done="true"]').length == 6`)
}

func TestTheLessonByKeyboardInKorean(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=learn&chapter=1&step=3&lang=ko")
	b.tabTo("#fit")
	b.press("r", "ArrowDown", "ArrowRight")
	b.answered(true, "열렸어요")
	b.tabTo("#next-chapter")
	b.press("Enter")
	b.equals("document.activeElement.id", "lesson-title")
	b.tabTo("#turned")
	b.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
	b.answered(true, "맞아요")
	b.press("n")
	b.atTask(2)
	b.equals("document.activeElement.id", "prompt")

	b.tabTo("#chapter-3")
	b.press("Enter")
	b.tabTo("#lesson-slider")
	b.press("ArrowRight", "ArrowRight")
	b.answered(true, "36")
}

func TestTheLessonRemembersAndLinksToItsPlace(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=learn&chapter=6")
	b.click("#listing-java")
	b.click("#choice-3")
	b.click("#next-task")
	b.equals("location.search", "?view=learn&chapter=6&step=2&listing=java")

	b.visit("")
	b.click("#to-learn")
	b.atTask(2)
	b.says("#skeleton", "class Solution")
	b.says("#skeleton", "turned[c][m - 1 - r] = key[r][c];")
	b.click("#choice-1")
	b.click("#review")
	b.inChapter(3)

	b.visit("?view=learn&chapter=99&step=0")
	b.inChapter(6)
	b.noNotice()
}

func TestFromTheSkeletonToAMistakeAndBackToItsChapter(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=learn&chapter=6&listing=javascript")
	b.click("#open-skeleton")
	b.until(`source.value.includes("function solution") && source.value.split("____").length == 7`)
	b.run("history.back()")
	b.inChapter(6)

	b.fillBlanks(3)
	b.click("#task-3")
	b.click("#choice-2")
	b.answered(false, "lets a collision pass")
	b.click("#open-skeleton")
	b.until(`source.value.includes("total == 0")`)
	b.click("#run")
	b.has("#diagnosis", "data-mistake", "ignores-collisions")
	b.waitChecked()
	b.click("#diagnosis a.review")
	b.has("#lesson", "data-task", "fool-no-zeros")
}

// fillBlanks has the last chapter show the answer to each blank, but for some that are left.
func (b *tab) fillBlanks(left ...int) {
	b.Helper()
	for step := 1; step <= 6; step++ {
		if slices.Contains(left, step) {
			continue
		}
		b.click(fmt.Sprint("#task-", step))
		b.atTask(step)
		b.click("#show-me")
		b.answered(true, "Yes")
	}
}

func TestLearnAndExplainFitAPhoneWithLargeText(t *testing.T) {
	t.Parallel()
	b := newTab(t, phone)
	for _, query := range []string{
		"learn&chapter=1", "learn&chapter=2&step=5", "learn&chapter=3", "learn&chapter=5&step=2", "learn&chapter=5&step=3",
		"learn&chapter=6&step=2", "explain&method=anchor",
	} {
		b.visit("?view=" + query)
		b.run(`document.documentElement.style.fontSize = "200%"`)
		if !eval[bool](b, noSidewaysScroll) {
			t.Errorf("%s scrolls sideways", query)
		}
	}
}

// endsInWindow is true if no element that matches reaches past the window's foot or its right edge.
func endsInWindow(selector string) string {
	return fmt.Sprintf(`(all => all.length > 0 && all.map(e => e.getBoundingClientRect()).every(r => r.bottom <= innerHeight + 1 && r.right <= innerWidth))
		([...document.querySelectorAll(%q)])`, selector)
}

func TestWhatATaskIsAboutNeedsNoScrolling(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=learn&chapter=1", phone)
	b.run(element("#show-me") + ".click()") // a real click would scroll
	b.answered(true, "collision")
	b.until(endsInWindow("#reply"))
	b.visit("?view=learn&chapter=6&step=6&listing=java")
	b.until(endsInWindow(`#skeleton [data-lit="true"]`))
	open(t, "?view=learn&chapter=3&step=2", desktop(720)).until(endsInWindow(".boards figure"))
}

func TestAClickRightAfterAnotherMeetsTheNewTask(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=learn&chapter=6")
	// A message is the browser's very next task, so it usually comes before the next frame.
	lost := eval[int](b, `(async () => {
		const { port1, port2 } = new MessageChannel();
		const click = (id) => new Promise((done) => {
			port2.onmessage = () => done(document.getElementById(id).click());
			port1.postMessage("");
		});
		let lost = 0;
		for (let i = 0; i < 18; i++) {
			await click("task-" + (1 + i % 6));
			await click("choice-2");
			for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
			lost += document.getElementById("choice-2").ariaPressed != "true";
		}
		return lost;
	})()`)
	if lost > 0 {
		t.Errorf("%d of 18 choices were lost", lost)
	}
}

func TestBackReturnsToTheEarlierChapterAndADoubleClickSkipsNoTask(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=learn&lang=en")
	b.click("#chapter-2")
	next := b.reach("#next-task").at(0.5, 0.5)
	for clicks := range int64(2) {
		b.clickWith(next, input.DispatchMouseEventParams{Button: "left", ClickCount: clicks + 1})
	}
	b.atTask(2)
	b.click("#chapter-4")
	b.inChapter(4)
	b.run("history.back()")
	b.inChapter(2)
	b.atTask(2)
	b.run("history.back()")
	b.inChapter(1)
}
