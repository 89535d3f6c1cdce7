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

func TestARoundWithDrags(t *testing.T) {
	t.Parallel()
	for _, level := range generate.Levels {
		b := open(t, "?view=play&seed=열쇠&level="+string(level))
		// The wasm generates the same puzzle as native code, and writes it into the address.
		b.equals("location.search", "?view=play&p="+notation.Encode(level.Puzzle("열쇠")))
		b.until(noVerdict)
		turns, down, right := b.wayHome()
		for range turns {
			b.click("#play-turn")
		}
		b.drag(mouse, b.fitMove(down, right)...)
		b.opens(true)
		b.says("#verdict", "You opened it!")
		b.says("#verdict", "0 hints")
	}
}

func TestARoundByKeyboard(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play&p="+exampleCode)
	b.press("r", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight")
	b.placed("1,1,0")
	b.says("#tally", "2 gaps")
	b.tabTo("#fit")
	b.press("ArrowRight")
	b.says("#verdict", "7 moves")
	b.press("ArrowRight", "r")
	b.tabTo("#next-round")
	b.placed("1,1,1")
	b.press("Enter")
	b.until(noVerdict)
}

func TestARoundByTouchOnAPhone(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play&level=expert&seed=1", phone)
	b.until(noSidewaysScroll + " && " + element("#cannot-open") + ".getBoundingClientRect().bottom <= innerHeight")
	turns, down, right := b.wayHome()
	for turn := range turns {
		b.tap("#fit")
		b.until(fmt.Sprintf(`fit.dataset.placement.startsWith("%d,")`, turn+1))
	}
	b.drag(finger, b.fitMove(down, right)...)
	b.says("#verdict", fmt.Sprintf("%d moves", turns+1))
}

func TestHintsAndAReloadLeaveTheDrawingAlone(t *testing.T) {
	t.Parallel()
	b := open(t, plain("00,00", "0"))
	b.toggle("#key", 0, 0)
	b.key("10,00")
	b.visit("?view=play&p=" + exampleCode)
	b.click("#hint")
	b.says("#round", "1 turn more, at 90°")
	b.press("h", "ArrowDown", "Ctrl+z")
	b.placed("0,-1,-2")
	b.reload()
	b.placed("0,-1,-2")
	b.says("#round", "groove at row 1, column 2")
	b.until(noVerdict)
	b.click("#hint")
	b.placed("1,1,1")
	b.says("#verdict", "3 hints")
	b.click("#to-draw")
	b.key("10,00")
	b.equals("localStorage.length", "1")
}

func TestItCannotOpenIsJudged(t *testing.T) {
	t.Parallel()
	b := open(t, plain("110,000,000", "111,101,111"))
	b.click("#share")
	b.sees("#share-challenge")
	b.visit(strings.TrimPrefix(eval[string](b, element("#share-challenge")+".value"), b.site))
	b.until(noVerdict)
	b.click("#cannot-open")
	b.opens(false)
	b.says("#verdict", "Right")

	b.visit("?view=play&p=" + exampleCode)
	b.click("#cannot-open")
	b.opens(true)
	b.says("#verdict", "Wrong")
	b.visit(plain("1", "11,11") + "&view=play")
	b.says("#verdict", "already open")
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
