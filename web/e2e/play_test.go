package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
	"example.com/lockkey/solver/notation"
)

const noVerdict = `!document.querySelector("#verdict, #map, [data-opens]")`

// puzzle returns the puzzle that the page shows.
func (b *tab) puzzle() solver.Puzzle {
	b.Helper()
	p, err := solver.ParsePuzzle(eval[string](b, attribute("#key", "data-rows")), eval[string](b, attribute("#lock", "data-rows")))
	if err != nil {
		b.Fatal(err)
	}
	return p
}

// wayHome returns the turns and the move from where the key is to the fit.
func (b *tab) wayHome() (turns, down, right int) {
	b.Helper()
	var at solver.Placement
	if _, err := fmt.Sscanf(eval[string](b, attribute("#fit", "data-placement")), "%d,%d,%d", &at.Turns, &at.Row, &at.Col); err != nil {
		b.Fatal(err)
	}
	fit, _ := b.puzzle().FirstFit()
	return (fit.Turns - at.Turns) & 3, fit.Row - at.Row, fit.Col - at.Col
}

// moveBy returns the ends of a drag that moves the key on Play's board by some cells.
func (b *tab) moveBy(down, right int) []point {
	b.Helper()
	middle := b.reach("#fit").at(0.5, 0.5)
	cell := 40 * eval[float64](b, element("#fit svg")+".getScreenCTM().a")
	x, y := cell*float64(right)/2, cell*float64(down)/2
	return []point{{middle.x - x, middle.y - y}, {middle.x + x, middle.y + y}}
}

// goHome brings the key to the fit by keyboard, turning it first, while it is still clear of the lock.
func (b *tab) goHome() {
	b.Helper()
	turns, down, right := b.wayHome()
	for _, presses := range []struct {
		key   string
		times int
	}{{"r", turns}, {"ArrowDown", down}, {"ArrowUp", -down}, {"ArrowRight", right}, {"ArrowLeft", -right}} {
		b.press(slices.Repeat([]string{presses.key}, max(presses.times, 0))...)
	}
}

// solve wins the round on screen without a mistake.
func (b *tab) solve() {
	b.Helper()
	b.until(noVerdict)
	if b.puzzle().Opens() {
		b.goHome()
		b.press("t")
	} else {
		b.click("#cannot-open")
		b.click("#confirm")
	}
	b.has("#verdict", "data-won", "true")
}

func (b *tab) scores(points int) {
	b.Helper()
	b.has("#score", "data-points", fmt.Sprint(points))
}

// clickTwice clicks a button, waits for a condition, and clicks the same spot again.
func (b *tab) clickTwice(selector, between string) {
	b.Helper()
	spot := b.reach(selector).at(0.5, 0.5)
	b.drag(mouse, spot)
	b.until(between)
	b.drag(mouse, spot)
}

// noMarks holds while the board shows no collision and no gap.
const noMarks = `!document.querySelector('#tally, #fit [data-ink="collision"]') && !/collision|gap/.test(announcement.textContent)`

const exampleChallenge = "?view=play&p=" + exampleCode

func TestARoundWithDrags(t *testing.T) {
	t.Parallel()
	for _, level := range generate.Levels {
		b := open(t, "?view=play&seed=열쇠&level="+string(level))
		// The wasm generates the same puzzle as native code, and writes it into the address.
		b.equals("location.search", "?view=play&p="+notation.Encode(level.Puzzle("열쇠"))+"&level="+string(level))
		b.has("#level-"+string(level), "aria-pressed", "true")
		b.until(noVerdict + " && " + noMarks)
		turns, down, right := b.wayHome()
		for range turns {
			b.click("#play-turn")
		}
		b.drag(mouse, b.moveBy(down, right)...)
		if level == generate.Hard || level == generate.Expert {
			b.has("#try", "aria-disabled", "false")
			b.until(noVerdict + " && " + noMarks)
			b.click("#try")
		}
		b.opens(true)
		b.says("#verdict", "You opened it!")
		b.scores(0)
	}
}

func TestARoundByKeyboard(t *testing.T) {
	t.Parallel()
	b := open(t, exampleChallenge)
	b.press("r", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight")
	b.placed("1,1,0")
	b.says("#tally", "2 gaps")
	b.tabTo("#fit")
	b.press("ArrowRight")
	b.says("#verdict", "No wrong tries and no hints.")
	b.press("ArrowRight", "r", " ")
	b.tabTo("#again")
	b.placed("1,1,1")
	b.press("Enter")
	b.until(noVerdict + " && document.activeElement == fit")
}

func TestARoundByTouchOnAPhone(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play&level=expert&seed=1", phone)
	turns, down, right := b.wayHome()
	for turn := range turns {
		b.tap("#fit")
		b.until(fmt.Sprintf(`fit.dataset.placement.startsWith("%d,")`, turn+1))
	}
	b.drag(finger, b.moveBy(down, right-1)...)
	b.has("#try", "aria-disabled", "false")
	b.tap("#try")
	b.sees("#tally")
	b.says("#round", "That does not fit")
	b.drag(finger, b.moveBy(0, 1)...)
	b.until(noMarks)
	b.tap("#try")
	b.says("#verdict", "Score 1: 1 wrong try.")
}

func TestHintsAndControlsShareASmallScreen(t *testing.T) {
	t.Parallel()
	const faults = `[
		...[round, fit, hint, answer].filter(e => e.getBoundingClientRect().bottom > innerHeight).map(e => e.id + " ends at " + e.getBoundingClientRect().bottom),
		...fit.clientWidth < innerWidth / 3 || fit.clientHeight < 230 ? ["the board is " + fit.clientWidth + "×" + fit.clientHeight] : [],
	].map(fault => fault + " in " + innerWidth + "×" + innerHeight)`
	for _, lang := range []string{"en", "ko"} {
		b := open(t, "?view=play&day=2026-12-25&round=5&lang="+lang, phone)
		b.press("h", "h")
		b.scores(2)
		for _, size := range [][2]int64{{360, 640}, {640, 360}, {844, 390}} {
			b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile))
			b.until(fmt.Sprintf("innerWidth == %d && scrollY == 0 && %s", size[0], noSidewaysScroll))
			b.equals(faults, "")
		}
	}
}

func TestTheWholeKeyStartsInSightBesideALargeLock(t *testing.T) {
	t.Parallel()
	const inside = `[key, lock].map(e => e.getBoundingClientRect()).every(r => (board =>
		r.left >= board.left && r.right <= board.right && r.top >= board.top && r.bottom <= board.bottom)(fit.getBoundingClientRect()))`
	for _, screen := range []option{desktop(720), phone} {
		b := open(t, noise(20)+"&view=play", screen)
		b.until(inside + " && " + inView("#fit, #answer") + " && lock.getBoundingClientRect().width > 0.38 * fit.clientHeight")
	}
}

func TestTheKeyTurnsAndTheShackleSpringsUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	for motion, want := range map[string]string{"no-preference": "true,spring", "reduce": "false,none"} {
		b := open(t, exampleChallenge, media("prefers-reduced-motion", motion), before(`window.turned = false;
			const animate = Element.prototype.animate;
			Element.prototype.animate = function (...args) { turned = true; return animate.apply(this, args) }`))
		b.solve()
		b.equals(`[turned, getComputedStyle(`+element(openShackle)+`).animationName]`, want)
	}
}

func TestAQuestionDoesNotScrollThePage(t *testing.T) {
	t.Parallel()
	b := open(t, exampleChallenge, phone)
	b.do(chromedp.EmulateViewport(640, 360, chromedp.EmulateMobile))
	b.until("innerWidth == 640")
	b.run(element("#cannot-open") + ".click()")
	b.until(`document.activeElement.id == "take-back"`)
	b.equals("scrollY", "0")
}

func TestSpaceTurnsTheKeyOfAPuzzleJustChosen(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play&day=2026-12-25")
	for _, button := range []string{"#day-before", "#lock-3", "#level-medium"} {
		b.click(button)
		b.until(`document.activeElement == fit && fit.dataset.placement.startsWith("0,")`)
		b.press(" ")
		b.until(`fit.dataset.placement.startsWith("1,")`)
	}
}

func TestHintsAndAReloadLeaveTheDrawingAlone(t *testing.T) {
	t.Parallel()
	b := open(t, plain("00,00", "0"))
	b.toggle("#key", 0, 0)
	b.key("10,00")
	b.visit(exampleChallenge)
	b.click("#hint")
	b.says("#round", "1 more time")
	b.press("h", "ArrowDown", "Ctrl+z")
	b.placed("0,1,-4")
	b.reload()
	b.placed("0,1,-4")
	b.says("#round", "groove at row 1, column 2")
	// The groove has an outline, and the bump a filled dot.
	b.equals(`[...fit.querySelectorAll('[data-ink="cursor"]')].map(e => e.hasAttribute("stroke-width"))`, "true,false")
	b.click("#to-draw")
	b.key("10,00")
}

func TestNoButtonTurnsIntoAnother(t *testing.T) {
	t.Parallel()
	for _, screen := range []option{desktop(720), phone} {
		b := open(t, exampleChallenge, screen)
		_, down, right := b.wayHome()
		b.drag(mouse, b.moveBy(down, right)...)
		b.clickTwice("#play-turn", element("#verdict"))
		b.clickTwice("#again", noVerdict)
		b.clickTwice("#hint", `score.dataset.points == 1`)
		b.click("#hint")
		b.clickTwice("#cannot-open", element("#sure"))
		b.clickTwice("#take-back", "!"+element("#sure"))
		b.clickTwice("#answer", element("#sure"))
		b.until(noVerdict)
		b.scores(2)
		b.clickTwice("#confirm", element("#verdict"))
		b.key(exampleKey)
		b.says("#verdict", "Here is the fit")
		b.click("#again")
		b.solve()
		b.says("#verdict", "Score 7: 2 hints, the answer.")
		b.scores(7)
	}
}

func TestBackReturnsToTheEarlierPuzzle(t *testing.T) {
	t.Parallel()
	b := open(t, exampleChallenge)
	b.until(`!document.querySelector('[id^="level-"][aria-pressed="true"]')`)
	b.solve()
	b.click("#level-medium")
	b.has("#level-medium", "aria-pressed", "true")
	medium := b.puzzle()
	b.click("#today")
	b.sees("#daily")
	b.run("history.back()")
	b.key(medium.Key.String())
	b.run("history.back()")
	b.key(exampleKey)
	b.says("#verdict", "You opened it!")
}

func TestItCannotOpenIsJudged(t *testing.T) {
	t.Parallel()
	b := open(t, plain("110,000,000", "111,101,111")+"&view=play")
	b.click("#cannot-open")
	b.until(`document.activeElement.id == "take-back"`)
	b.press("Escape")
	b.until("!" + element("#sure"))
	b.solve()
	b.opens(false)
	b.says("#verdict", "Right")
	b.scores(0)

	b.visit(exampleChallenge)
	b.click("#cannot-open")
	b.click("#confirm")
	b.says("#round", "Wrong: it does open")
	b.scores(1)
	b.until(noVerdict)
	b.visit(plain("1", "11,11") + "&view=play")
	b.says("#verdict", "counts as open")
}

func TestAScoreTravelsWithItsChallenge(t *testing.T) {
	t.Parallel()
	b := open(t, exampleChallenge+"&level=hard")
	b.press("h", "h")
	b.solve()
	b.click("#send-score")
	b.says("#chat-result", "I scored 2.")
	link := b.resultLink()

	friend := open(t, link)
	friend.says("#round", "Score to beat: 2")
	friend.sees("#try")
	friend.solve()
	friend.says("#verdict", "Your 0 beats their 2!")
	friend.reload()
	friend.says("#verdict", "Your 0 beats their 2!")
	friend.click("#draw-back")
	friend.has("#to-draw", "aria-current", "page")
	friend.key(filled(3, "0"))

	damaged := open(t, link[:len(link)-1])
	damaged.says("#score", "par 1")
	damaged.key(exampleKey)
	damaged.noNotice()
}

// resultLink returns the query of the link that ends a result.
func (b *tab) resultLink() string {
	b.Helper()
	_, query, _ := strings.Cut(eval[string](b, element("#chat-result")+".textContent"), b.site)
	return query
}

func TestARoundOfTheFirstReleaseGoesOn(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.run(`sessionStorage["lockkey.round.v1"] = "` + exampleCode + ` 1 1 0 6 1 ongoing 1798176000000 0"`)
	b.visit(exampleChallenge)
	b.placed("1,1,0")
	b.press("ArrowRight")
	b.says("#verdict", "1 hint")
}

func fetch(t testing.TB, address string) []byte {
	t.Helper()
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: status %d, error %v", address, response.StatusCode, err)
	}
	return body
}

func TestAChallengeGivesNothingAway(t *testing.T) {
	t.Parallel()
	// One puzzle opens and the other does not; at the start both have 1 gap and no collision.
	opens, shut := plain("110,000,000", "111,111,110")+"&view=play", plain("110,000,000", "111,101,111")+"&view=play"
	grids := regexp.MustCompile(` d="[^"]*"|p=\w+|[01][01, ]{10,}`)
	words := func(query string) string { return grids.ReplaceAllString(string(fetch(t, site+query)), "") }
	if a, b := words(opens), words(shut); a != b {
		t.Errorf("the pages differ in more than their grids:\n%s\n%s", a, b)
	}
	preview := func(query string) []byte { return fetch(t, site+"preview.png"+query) }
	if bytes.Equal(preview(opens), preview(strings.TrimSuffix(opens, "&view=play"))) || slices.Contains(colours(t, preview(opens)), fitGreen) {
		t.Error("the preview shows the verdict")
	}
	if !slices.Contains(colours(t, preview(strings.TrimSuffix(opens, "&view=play"))), fitGreen) {
		t.Error("the preview of a plain link lacks the verdict")
	}
}

// fitGreen is the colour of the check mark in a picture.
var fitGreen color.Color = color.RGBA{0x12, 0x80, 0x4a, 0xff}

func colours(t *testing.T, file []byte) (all []color.Color) {
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	for i := range img.Bounds().Dx() * img.Bounds().Dy() {
		all = append(all, img.At(i%img.Bounds().Dx(), i/img.Bounds().Dx()))
	}
	return all
}

func TestRandomKeepsTheSizesAndSparesRecent(t *testing.T) {
	t.Parallel()
	b := open(t, plain(filled(7, "0"), filled(9, "1")))
	b.toggle("#key", 0, 0)
	b.until(`key.dataset.rows[0] == "1"`)
	for range 5 {
		before := b.puzzle()
		b.click("#random")
		b.until(fmt.Sprintf(`key.dataset.rows + lock.dataset.rows != "%v%v"`, before.Key, before.Lock))
		p := b.puzzle()
		if _, miss := p.NearestMiss(); p.Key.Size() != 7 || p.Lock.Size() != 9 || miss.Wrong() > 1 {
			t.Errorf("got %v", p)
		}
	}
	b.equals("localStorage.length", "2")
}
