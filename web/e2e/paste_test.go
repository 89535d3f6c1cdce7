package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

const (
	pastedKey  = "[[0, 1, 1], [0, 1, 0], [1, 1, 0]]"
	pastedLock = "[[1, 1, 1, 1], [1, 1, 0, 0], [1, 1, 0, 1], [1, 0, 0, 1]]"
)

func (b *tab) showsThePastedCase() {
	b.Helper()
	b.key("011,010,110")
	b.lock("1111,1100,1101,1001")
}

// paste presses Ctrl+V with text on the real clipboard.
func (b *tab) paste(text string) {
	b.run(fmt.Sprintf("navigator.clipboard.writeText(%q)", text))
	b.strike(input.DispatchKeyEventParams{Key: "v", Code: "KeyV", Modifiers: modifierBits["Ctrl"], Commands: []string{"paste"}})
}

func TestPasteAnywhere(t *testing.T) {
	b := open(t, "", withClipboard)
	b.paste("assert solution(" + pastedKey + ", " + pastedLock + ") == False")
	b.showsThePastedCase()
	b.says("#notice", "expects false, but the answer is true")
	b.press("Ctrl+z")
	b.key(exampleKey)
	b.lock(exampleLock)

	b.paste("key = [[0,1,1],[0,1],[1,1,0]]\nlock = " + pastedLock)
	b.says("#notice", "Row 1 of the key has 2 cells, not 3. (Line 1")
	b.key(exampleKey)

	b.paste(pastedLock)
	b.click("#paste-as-lock")
	b.lock("1111,1100,1101,1001")
	b.key(exampleKey)

	b.paste("key\tlock\tresult\n" + pastedKey + "\t" + pastedLock + "\ttrue\n[[0]]\t[[0]]\ttrue")
	b.showsThePastedCase()
	b.says("#case-1", "It opens")
	b.says("#case-2", "It stays shut, but the text says true")
	b.click("#case-2")
	b.key("0")
}

func TestProseIsAQuestionAndLoadsNothingUntilItIsAnswered(t *testing.T) {
	b := open(t, "", withClipboard)
	b.paste("I started with\n" + pastedLock + "\nand then tried\n[[1, 1, 1], [0, 0, 0], [0, 0, 0]]\nand at last\n" + pastedKey)
	b.says("#paste-preview", "Is this guess right?")
	b.has("#found-1-key", "aria-pressed", "true")
	b.key(exampleKey)
	b.click("#paste-swap")
	b.has("#found-1-lock", "aria-pressed", "true")
	b.click("#found-3-key")
	b.click("#accept-paste")
	b.showsThePastedCase()
}

func TestEveryCaseOfAGuessCanBeChangedAndEnterAgrees(t *testing.T) {
	b := open(t, "", withClipboard)
	b.paste("check([[1]], [[0]])\ncheck(" + pastedLock + ", " + pastedKey + ")  # <b>second</b>")
	b.says("#guessed-cases", "Case 1 of 2")
	b.says("#paste-preview li:last-child", "<b>second</b>")
	b.click("#next-guess")
	b.click("#found-4-key")
	b.has("#found-3-lock", "aria-pressed", "true")
	b.click("#add-guess")
	b.says("#guessed-cases", "Case 3 of 3")
	b.click("#remove-guess")
	b.says("#guessed-cases", "Case 2 of 2")
	b.click("#accept-paste")
	b.click("#case-2")
	b.showsThePastedCase()

	b.paste("check([[1, 1], [0, 1]], [[0, 0], [1, 0]])")
	b.until(`document.activeElement.id == "accept-paste"`)
	b.press("Enter")
	b.key("11,01")
}

func TestOneClickSwapsWhatWasPasted(t *testing.T) {
	for _, query := range []string{"", "?view=explain"} {
		b := open(t, query, withClipboard)
		b.paste(pastedLock + ", " + pastedKey)
		b.lock("011,010,110")
		b.click("#swap-pasted")
		b.showsThePastedCase()
		b.click("#close-pasted")
		b.until(element("#pasted") + ".hidden")
	}
}

func TestTheListOfCasesIsSwappedAndOutlastsAReload(t *testing.T) {
	b := open(t, "", withClipboard)
	b.paste("key lock result\n[[1]] [[0]] false\n" + pastedLock + " " + pastedKey + " true")
	b.click("#case-2")
	b.click("#swap-cases")
	b.showsThePastedCase()
	b.until(`location.search == document.querySelector("#to-draw").search`)
	b.reload()
	b.equals(`[...document.querySelectorAll("#cases button[aria-pressed]")].map(b => b.ariaPressed).join()`, "false,true")
	b.says("#case-1", "It opens, but the text says false")
	b.click("#close-cases")
	b.until(element("#cases") + ".hidden")
	b.reload()
	b.until(element("#cases") + ".hidden")
}

func TestAPasteKeepsAnEmbedInItsView(t *testing.T) {
	const several = "key lock\n" + pastedKey + " " + pastedLock + "\n[[1]] [[0]]"
	b := open(t, "?view=explain&embed=1", withClipboard)
	b.paste(several)
	b.showsThePastedCase()
	b.says("#pasted", "The first of 2 cases")
	b.sees("#walk")

	b.visit("?view=play&embed=1&p=" + exampleCode)
	b.paste(several)
	b.says("#notice", "open the full app")
	b.key(exampleKey)
}

func TestALongTextStaysOutOfTheField(t *testing.T) {
	b := open(t, "", withClipboard)
	b.paste(pastedKey)
	b.click("#paste-text")
	b.paste(strings.Repeat("words\n", 20_000) + "lock = " + pastedLock)
	b.has("#paste-text", "placeholder", "The text is too long to show here.")
	b.equals(element("#paste-text")+".value", "")
	b.has("#paste-preview li", "data-rows", "1111,1100,1101,1001")
	b.fill("#paste-text", pastedKey+pastedLock)
	b.click("#accept-paste")
	b.showsThePastedCase()
}

func TestThePasteBoxPreviewsBeforeItLoads(t *testing.T) {
	t.Parallel()
	b := open(t, "", phone, speaking("ko"))
	b.tap("#paste")
	b.fill("#paste-text", "자물쇠: [[1, 2], [1, 1]]\n열쇠: [[1]]")
	b.says("#paste-preview", "자물쇠의 0행 1열 값을 읽을 수 없어요(“2”)")
	b.fill("#paste-text", "자물쇠: "+pastedLock+"\n열쇠: "+pastedKey)
	b.says("#paste-preview", "열쇠 3×3, 자물쇠 4×4")
	b.key(exampleKey)
	b.tap("#accept-paste")
	b.showsThePastedCase()
}

func TestFilesChosenAndDropped(t *testing.T) {
	t.Parallel()
	write := func(content string) []string {
		path := filepath.Join(t.TempDir(), "case.txt")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return []string{path}
	}
	b := open(t, "")
	b.click("#paste")
	b.sees("#paste-choose")
	// The file is in CP949 and has the lock first, so it loads correctly only if its labels are decoded.
	b.do(chromedp.SetUploadFiles("#paste-file", write("\xc0\xda\xb9\xb0\xbc\xe8\r\n"+pastedLock+"\r\n\xbf\xad\xbc\xe8\r\n"+pastedKey)))
	b.showsThePastedCase()

	drop := func(content string) {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: write(content), DragOperationsMask: 1}
		for _, what := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
			call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: what, X: 300, Y: 400, Data: data})
		}
	}
	drop("\xff\xfe" + strings.Join(strings.Split("01\r\n11\r\n\r\n10\r\n11", ""), "\x00") + "\x00")
	b.key("01,11")
	drop("PK\x03\x04\x14\x00[Content_Types].xml\n0\n")
	b.says("#notice", "Excel file")
	drop(strings.Repeat("0", 1<<20+1))
	b.says("#notice", "over 1 MiB")
	b.lock("10,11")
}
