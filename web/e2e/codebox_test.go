package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
)

const codeBox = `document.querySelector("#code-box")`

func TestTheCodeBoxIndentsAndKeepsCode(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=check")
	b.fill("#source", "def 풀이():")
	b.press("Enter", "Tab")
	b.equals(sourceText, "def 풀이():\n        ")
	b.press("Shift+Tab")
	const typed = "def 풀이():\n    "
	b.equals(sourceText, typed)
	b.press("Escape", "Tab")
	b.equals("document.activeElement.id", "paste-source")

	b.click("#clear-source")
	b.click("#sample")
	b.reload()
	b.click("#previous-source")
	b.equals(sourceText, typed)

	b.click("#to-draw")
	b.pasteCode("class Solution {\n  public boolean solution(int[][] key, int[][] lock) { return true; }\n}")
	b.equals(element("#source-language")+".value", "java")
	b.press("Ctrl+Enter")
	b.has("#diagnosis", "data-result", "failed")
	b.until(element("#program") + `.textContent.includes("class LockKeyCheck")`)
}

func TestTextFromAPhonesKeyboardIsNotDrawnLineByLine(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=check")
	b.click("#source")
	b.run(`window.draws = 0; new MutationObserver(() => draws++).observe(document.querySelector(".code-numbers"), {subtree: true, characterData: true})`)
	call(b, input.InsertText, input.InsertTextParams{Text: strings.Repeat("pass\n", 99)})
	b.says(".code-numbers", "100")
	b.equals("draws", "1")
}

func TestTheColoursLieExactlyUnderTheCode(t *testing.T) {
	t.Parallel()
	const code = "\ndef solution(key, lock):\n\treturn '<b>열쇠</b>' == 1 # &amp;"
	b := open(t, "?view=check", phone, before(axe(t)))
	b.fill("#source", code)
	b.equals(element(".code-colours")+".textContent", code+"\n\n")
	b.equals(`[...document.querySelectorAll(".code-colours [class]")].map(e => e.textContent).join("|")`, "def|return|'<b>열쇠</b>'|1|# &amp;")
	b.equals(`new Set([...document.querySelectorAll(".code-colours span")].map(e => getComputedStyle(e).color)).size`, "5")
	if under, over := b.box(".code-colours"), b.box("#source"); under.X != over.X || under.Y != over.Y || under.Width != over.Width {
		t.Errorf("the colours are at %v, and the textarea at %v", under, over)
	}
	b.until("source.scrollLeft == 0 && source.scrollTop == 0")
	b.audit("coloured code")
}

func TestEnterScrollsToTheCaretUnlessItEndsASyllable(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=check", phone)
	long := strings.Repeat("열쇠 ", 30) + "x"
	b.fill("#source", long)
	b.strike(input.DispatchKeyEventParams{Key: "Enter", WindowsVirtualKeyCode: 229})
	b.press("y")
	b.equals(sourceText, long+"y")

	b.run(codeBox + ".scrollLeft = 999")
	b.press(strings.Fields(strings.Repeat("Enter ", 30))...)
	b.says(".code-numbers", "31")
	b.until(`(box => box.scrollLeft == 0 && box.scrollHeight - box.scrollTop - box.clientHeight < 50 && source.scrollTop == 0)(` + codeBox + `)`)
}

func TestGoToLineShowsTheStartsOfLines(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check", phone)
	b.checkCode("function solution(key, lock) {\n  return key.map((row) => row.map((cell) => cell + 1)).x.y\n}")
	b.waitChecked()
	b.run(codeBox + ".scrollLeft = 999")
	b.tap("#line-2")
	b.until(`document.activeElement == source && source.value.startsWith("return", source.selectionStart) && ` + codeBox + ".scrollLeft == 0")

	b.tap("#failure-menu")
	b.tap("#failure-code")
	b.says(`dialog [aria-pressed="true"]`, "JavaScript")
}

func TestCleaningAtCheckCanBeUndone(t *testing.T) {
	t.Parallel()
	const cleaned = "class Solution {\n  public boolean solution(int[][] key, int[][] lock) { return true; }\n}\n"
	const typed = "```java\n" + cleaned + "```\nWhy is it wrong?"
	b := open(t, "?view=check")
	b.fill("#source", typed)
	b.press("Ctrl+Enter")
	b.equals(sourceText, cleaned)
	b.press("Ctrl+z")
	b.equals(sourceText, typed)
	b.click("#run")
	b.equals(sourceText, cleaned)
	b.click("#undo-cleaning")
	b.equals(sourceText, typed)
}

func TestCodeThatIsTooLongNeverEntersTheBox(t *testing.T) {
	t.Parallel()
	long := "function solution() {}\n" + strings.Repeat("let x = 1\n", 100_000)
	b := open(t, "?view=check")
	b.fill("#source", "mine")
	for _, put := range []func(){
		func() { b.fill("#source", long) },
		func() { b.pasteOutsideFields(long) },
		func() {
			b.run(fmt.Sprintf(`source.value = %q; source.dispatchEvent(new Event("input", {bubbles: true}))`, long[:101<<10]))
		},
	} {
		put()
		b.says("#notice", "at most 100 KB")
		b.equals(sourceText, "mine")
		b.click("#dismiss")
		b.noNotice()
	}
}
