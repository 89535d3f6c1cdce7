package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"example.com/lockkey/solver"
)

// The keys of a set's three puzzles. The second stays shut.
var setKeys = []string{exampleKey, "110,000,000", "10,00"}

const (
	threeCases = "solution([[0,0,0],[1,0,0],[0,1,1]], [[1,1,1],[1,1,0],[1,0,1]])\n" +
		"solution([[1,1,0],[0,0,0],[0,0,0]], [[1,1,1],[1,0,1],[1,1,1]])\nsolution([[1,0],[0,0]], [[1,1],[1,0]])"
	hostileTitle = `</title><img src=x onerror=alert(1)> "3주차" %d \`
)

// makeSet puts threeCases into a set, and returns the query of its link.
func (b *tab) makeSet(title string) string {
	b.Helper()
	b.pasteOutsideFields(threeCases)
	b.click("#cases-to-set")
	b.fill("#set-title", title)
	b.click("#share-set")
	b.sees("#share-link")
	b.press("Escape")
	return eval[string](b, attribute("#play-set", "href"))
}

func (b *tab) setHolds(keys ...string) {
	b.Helper()
	b.equals(`document.querySelectorAll(".tile").length`, fmt.Sprint(len(keys)))
	for i, key := range keys {
		b.click(fmt.Sprint("#set-puzzle-", i+1))
		b.key(key)
	}
}

// scan reads the QR code in a screenshot of an element, with a library that did not write it.
func (b *tab) scan(selector string) string {
	b.Helper()
	b.sees(selector)
	file, err := chromedp.Run(b.ctx, chromedp.Screenshot(selector))
	if err != nil {
		b.Fatal(err)
	}
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		b.Fatal(err)
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(img)
	read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		b.Fatal(err)
	}
	return read.GetText()
}

func TestFromATeachersSetToAStudentsResult(t *testing.T) {
	t.Parallel()
	teacher := open(t, "", desktop(720), media("prefers-color-scheme", "dark"))
	teacher.makeSet("Week 3")
	teacher.click("#set-blind")
	teacher.click("#share-set")
	teacher.click("#share-link-qr")
	teacher.until(inView("#qr") + " && qr.clientWidth > 0.8 * innerHeight")

	student := open(t, strings.TrimPrefix(teacher.scan("#qr"), site), phone)
	student.says("#set", "Week 3")
	student.has("#set", "data-rounds", "3")
	student.sees("#try")
	student.press("h")
	for i, key := range setKeys {
		student.has("#set", "data-round", fmt.Sprint(i+1))
		student.reload()
		student.key(key)
		student.solve()
		student.press("n")
	}
	student.says("#chat-result", "Lock and Key · Week 3\n🟨🟩🟩 1+0+0\n")

	friend := open(t, student.resultLink())
	friend.says("#round", "Score to beat: 1")
	friend.click("#copy-set")
	friend.equals(element("#set-title")+".value", "Week 3")
	friend.setHolds(setKeys...)
}

func TestASetIsEditedAndKeptAcrossTabs(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.makeSet("Week 3")
	other := b.another("")
	b.click("#set-puzzle-3")
	b.tabTo("#move-earlier")
	b.press("Enter", "Enter")
	other.click("#set-puzzle-2")
	other.until(element("#set-puzzle-3") + `.innerText.includes("shut")`)
	other.click("#set-puzzle-3")
	other.click("#remove-from-set")
	b.setHolds(setKeys[2], exampleKey)
	b.toggle("#key", 0, 0)
	b.click("#replace-in-set")
	b.click("#add-to-set")
	b.says("#notice", "in the set already")
	b.reload()
	b.equals(element("#set-title")+".value", "Week 3")
	b.setHolds(setKeys[2], "100,100,011")

	b.click("#close-set")
	b.click("#recent")
	b.click("#recent-copy")
	backup := eval[string](b, element("#recent-links")+".textContent")
	b.click("#recent-0-to-set")
	b.press("Escape")
	b.setHolds("100,100,011")
	b.click("#recent")
	b.says("#sets-1", "Week 3")
	b.click("#sets-1")
	b.setHolds(setKeys[2], "100,100,011")

	restored := open(t, "")
	restored.pasteOutsideFields(backup)
	restored.setHolds(setKeys[2], "100,100,011")
}

func TestASetsLinkHidesItsAnswersAndIsNeverShortened(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	link := b.makeSet(hostileTitle)
	if served := string(fetch(t, site+link)); strings.Contains(served, "<img") || strings.Contains(served, "data-opens") {
		t.Errorf("the page is %s", served)
	}
	b.visit(strings.Replace(link, "view=play&", "", 1) + "&round=2")
	b.key(setKeys[1])
	b.until(noVerdict)
	b.says("#set", hostileTitle)
	b.equals("document.title", hostileTitle+" · Lock and Key")

	b.visit(link[:len(link)-12])
	b.says("#notice", "cut off")
	b.until("!" + element("#set"))
}

func TestWhatIsTooLargeForALinkOrAQRCodeSaysSo(t *testing.T) {
	t.Parallel()
	b := open(t, noise(64))
	for col := range 3 {
		b.toggle("#key", 0, float64(col))
		b.click("#menu-add-to-set")
	}
	b.says("#notice", "too large for one link")
	b.click("#share-set")
	b.click("#share-link-qr")
	b.says("#share-link-status", "too long")
}

func TestAChallengeHasATitleAndAChoiceOfMarks(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.click("#share")
	b.fill("#challenge-title", "For Mina")
	b.click("#challenge-blind")
	b.has("#challenge-blind", "aria-checked", "true")
	b.visit(strings.TrimPrefix(eval[string](b, element("#share-challenge")+".value"), site))
	b.says("#set", "For Mina")
	b.goHome()
	b.until(noVerdict + " && " + noMarks)
	b.click("#try")
	b.opens(true)
}

func TestASetPrintsWithOrWithoutItsAnswersAndCopiesAsCode(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.makeSet(hostileTitle)
	b.run(`addEventListener("beforeprint", () => window.printed = worksheet.querySelector("h2 span").textContent + worksheet.querySelectorAll("img, [data-role=qr]").length)`)
	pages := func(want int) {
		t.Helper()
		if got := len(pdfPage.FindAll(call(b, page.PrintToPDF, page.PrintToPDFParams{}).Data, -1)); got != want {
			t.Errorf("it takes %d pages; want %d", got, want)
		}
	}
	b.click("#print-set")
	b.sees("#print")
	pages(2)
	b.equals("printed", "Lock and Key · "+hostileTitle+"1")
	b.click("#print-answers")
	b.has("#print-answers", "aria-checked", "false")
	pages(1)
	b.press("Escape")
	b.click("#print-puzzle")
	b.sees("#print")
	pages(1)
	b.equals("printed", "Lock and Key1")
	b.press("Escape")
	b.click("#set-code")
	b.says("#code-text", `assert solution([[1, 0], [0, 0]], [[1, 1], [1, 0]]) == True, "case 3"`)
}

func TestTheDesignTools(t *testing.T) {
	t.Parallel()
	const key, lock = "0110,0100,1101,0001", "111111,111111,111111,011111,000111,110111"
	b := open(t, plain(key, lock))
	nearMisses := func(p solver.Puzzle) (n int) {
		for _, score := range p.Scores() {
			if wrong := score.Wrong(); wrong == 1 || wrong == 2 {
				n++
			}
		}
		return n
	}
	use := func(tool string) solver.Puzzle {
		t.Helper()
		before := b.puzzle()
		b.click(tool)
		b.until(fmt.Sprintf(`key.dataset.rows + lock.dataset.rows != "%v%v"`, before.Key, before.Lock))
		b.says("#tool-status", "Changed")
		b.sees(`[data-role="changed"]:not([data-cells="0"])`)
		return b.puzzle()
	}
	start := b.puzzle()
	b.says("#grade", "Easy")
	b.click("#near-misses")
	trickier := use("#trickier")
	if nearMisses(trickier) <= nearMisses(start) || len(trickier.Ways()) != 1 {
		t.Errorf("%v is no trickier", trickier)
	}
	b.says("#near-misses", fmt.Sprint(nearMisses(trickier), " near miss"))
	b.click("#next-miss")
	b.says("#miss", "Near miss 1 of")
	b.until(`tally.innerText != ""`)
	if first, second := use("#shut"), use("#shut"); first.Opens() || second.Opens() {
		t.Errorf("%v or %v opens", first, second)
	}
	b.says("#tool-status", "Changed 1 cell,")
	b.click("#one-way")
	b.says("#tool-status", "several ways")
	b.press("Ctrl+z", "Ctrl+z", "Ctrl+z")
	b.key(key)
	b.lock(lock)

	b.visit(plain("101,000,000", "011,111,111"))
	b.click("#near-misses")
	use("#one-way")
	b.says("#way", "The only way")
}

func TestFiguresForAWriteUp(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain")
	b.has("#walk", "data-steps", "44")
	b.click("#picture")
	b.tick("panel-board", "false")
	b.tick("axes", "false")
	b.tick("panel-padded", "true")
	if got := b.savedWords(); strings.Count(got, "0") != 42 || strings.Count(got, "1") != 7 || !strings.HasSuffix(got, "7×7 board") {
		t.Errorf("the padded lock has %q", got)
	}
	b.tick("panel-padded", "false")
	b.tick("panel-turns", "true")
	b.tick("digits", "false")
	if got := b.savedWords(); got != "0° 90° 180° 270°" {
		t.Errorf("the turns have %q", got)
	}
	if search, err := gif.DecodeAll(bytes.NewReader(b.download("gif"))); err != nil || len(search.Image) != 44 {
		t.Errorf("the search's GIF: %v", err)
	}
}
