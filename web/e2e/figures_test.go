package e2e

import (
	"bytes"
	"image"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
)

var svgText = regexp.MustCompile(`>([^<]+)</text>`)

// savedWords saves the picture as SVG, and returns its digits, axes and captions.
func (b *tab) savedWords() string {
	b.Helper()
	var words []string
	for _, match := range svgText.FindAllSubmatch(b.download("svg"), -1) {
		words = append(words, string(match[1]))
	}
	return strings.Join(words, " ")
}

func (b *tab) tick(option, checked string) {
	b.Helper()
	b.click("#picture-" + option)
	b.has("#picture-"+option, "aria-checked", checked)
}

func (b *tab) savedPNG() image.Image {
	b.Helper()
	img, _, err := image.Decode(bytes.NewReader(b.download("png")))
	if err != nil {
		b.Fatal(err)
	}
	return img
}

func TestAMissIsSavedWithACrossAndItsFaults(t *testing.T) {
	t.Parallel()
	b := open(t, "")
	b.tabTo("#fit")
	b.press("ArrowUp", "ArrowLeft")
	b.placed("1,0,0")
	b.click("#picture")
	if red, green, _, _ := b.savedPNG().At(1000, 225).RGBA(); red < 2*green {
		t.Error("the sign is not red")
	}
	b.tick("panel-key", "false")
	b.tick("panel-lock", "false")
	b.tick("captions", "true")
	if got := b.savedWords(); got != "90°, row 0, column 0 3 collisions and 2 gaps" {
		t.Errorf("the caption is %q", got)
	}
	b.tick("panel-fit", "false")
	b.says("#dialog", "Choose at least one")
}

func TestAMethodsBoardAndTheMapCanBeSaved(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain&method=triple&step=65")
	b.click("#picture")
	if got := b.savedWords(); !strings.Contains(got, "3N board · Try 65 of 65") || strings.Count(got, "0") < 60 {
		t.Errorf("the board has %q", got)
	}
	if got := b.savedWords(); !strings.Contains(got, "row 1, column 1") || !strings.Contains(got, "board[4][4]") {
		t.Errorf("the caption does not relate the placement to the board's axes: %q", got)
	}
	b.tick("panel-board", "false")
	b.tick("panel-map", "true")
	b.tick("digits", "false")
	b.tick("axes", "false")
	if got := b.savedWords(); got != "0° 90° 180° 270°" {
		t.Errorf("the map has %q", got)
	}
	img, dark := b.savedPNG(), 0
	for x := range 500 {
		if red, _, _, _ := img.At(x, 482).RGBA(); red < 0x8000 {
			dark++
		}
	}
	if dark == 0 || dark > 40 {
		t.Errorf("the PNG has %d dark pixels across the caption 0°", dark)
	}
}

func TestTheTurningGridCanBeSaved(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=learn&chapter=2&step=6&lang=ko")
	b.click("#picture")
	if got := b.savedWords(); strings.Count(got, "16") != 2 || !strings.HasSuffix(got, "전치") {
		t.Errorf("got %q", got)
	}
}

func TestAPictureOfARoundShowsNoMoreThanItsBoard(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play&level=expert&seed=1")
	offers := func(panels string) {
		t.Helper()
		b.click("#picture")
		b.equals(`[...document.querySelectorAll("[id^=picture-panel-]")].map(e => e.id.slice(14))`, panels)
	}
	b.goHome() // at this level, the board is silent until the key is tried
	offers("key,lock")
	b.press("Escape")
	b.click("#try")
	b.opens(true)
	offers("key,lock,fit")
	b.tick("captions", "true")
	if got := b.savedWords(); !strings.HasSuffix(got, "It fits") {
		t.Errorf("got %q", got)
	}
}

func TestAFailingCaseAndTheMissedFitsCanBeSaved(t *testing.T) {
	t.Parallel()
	b := open(t, "?report="+negativeOffsetsReport)
	b.click("#failure-menu")
	b.click("#picture")
	b.tick("panel-map", "true")
	if got := b.savedWords(); !strings.Contains(got, "It fits") || !strings.HasSuffix(got, "0° 90° 180° 270°") {
		t.Errorf("got %q", got)
	}
}

func TestShareSaysWhenItsLinkHidesTheAnswer(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=explain&hide=verdict")
	b.click("#share")
	b.says("#dialog", "As you see it now, with the answer hidden")
}

var pdfPage = regexp.MustCompile(`/Type /Page\b`)

// printsCleanly checks the page as it is, for a user whose screen is dark.
func (b *tab) printsCleanly(what string) {
	b.Helper()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: "print", Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	b.equals(`[...document.querySelectorAll("button, input, select, nav")].filter(e => e.checkVisibility() && !e.closest(".answers")).map(e => e.id)`, "")
	b.until(`getComputedStyle(document.body).color.match(/\d+/)[0] < 50`)
	b.until(`[...document.querySelectorAll("pre, code")].every(e => !e.checkVisibility() || parseFloat(getComputedStyle(e).fontSize) >= 12)`) // 9 pt
	pages := 1
	if strings.Contains(what, "listing=cpp") {
		pages = 2 // the longest listings, at 9 pt
	}
	for paper, size := range map[string][2]float64{"A4": {8.27, 11.69}, "Letter": {8.5, 11}} {
		pdf := call(b, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: size[0], PaperHeight: size[1]})
		if count := len(pdfPage.FindAll(pdf.Data, -1)); count < 1 || count > pages {
			b.Errorf("%.50s takes %d pages of %s", what, count, paper)
		}
	}
}

func TestEveryViewPrintsOnOneLightPageWithoutControls(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	b := newTab(t)
	for _, query := range []string{
		"?view=draw", "?view=play&level=hard&seed=1", "?view=check", "?report=" + negativeOffsetsReport,
		"?view=explain&method=anchor&listing=cpp", "?view=explain&hide=code&lang=ko",
		"?view=explain&method=pad", "?view=learn&chapter=3&step=2", "?view=learn&chapter=6&listing=cpp",
	} {
		b.visit(query)
		b.printsCleanly(query)
	}
}

func TestAFinishedChapterPrintsOnOnePage(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	for _, query := range []string{"chapter=3&step=2", "chapter=5&step=3", "chapter=6"} {
		b := open(t, "?view=learn&"+query)
		if strings.HasPrefix(query, "chapter=6") {
			b.fillBlanks()
		} else {
			b.click("#show-me")
		}
		b.sees("#takeaway")
		b.printsCleanly(query)
	}
}

func TestADiagnosisWithAFixPrintsOnOnePage(t *testing.T) {
	slowByNature(t)
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check")
	b.checkCode(missesATurn)
	b.has("#fix", "data-state", "found")
	b.printsCleanly("a diagnosis")
}
