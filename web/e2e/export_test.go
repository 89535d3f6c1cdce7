package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	_ "image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

func TestCodeIsCopiedAndPastedBack(t *testing.T) {
	b := open(t, "", withClipboard)
	b.click("#code")
	b.click("#format-6")
	b.says("#code-text", "[][]int")
	b.click("#code-text-copy")
	const code = "key := [][]int{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}\nlock := [][]int{{1, 1, 1}, {1, 1, 0}, {1, 0, 1}}\nexpected := true\n"
	b.equals(clipboardText, code)
	b.click("#format-8")
	b.click("#code-lock-copy")
	b.equals(clipboardText, "[[1, 1, 1], [1, 1, 0], [1, 0, 1]]")

	b.visit(plain("0", "0"))
	b.paste(code)
	b.lock(exampleLock)
	b.noNotice()
}

// download saves the picture in a format and returns the file.
func (b *tab) download(format string) []byte {
	b.Helper()
	dir := b.TempDir()
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	}); err != nil {
		b.Fatal(err)
	}
	b.click("#picture-" + format)
	b.until(element(`#picture-image[src^="data:image/`+format+`"]`) + "?.naturalWidth > 0")
	b.click("#picture-save")
	ticker, deadline := time.NewTicker(10*time.Millisecond), time.Now().Add(patience)
	defer ticker.Stop()
	for ; time.Now().Before(deadline); <-ticker.C {
		// The browser gives the file its name once the download is complete.
		if file, err := os.ReadFile(filepath.Join(dir, "lock-and-key."+format)); err == nil && len(file) > 0 {
			return file
		}
	}
	b.Fatalf("no %s was saved", format)
	return nil
}

// cellsOf reads a 3×3 grid off a picture: b for brass, s for steel and - for neither.
func cellsOf(img image.Image, left, top, cell int) (cells string) {
	for i := range 9 {
		red, _, blue, _ := img.At(left+i%3*cell+cell*3/10, top+i/3*cell+cell/2).RGBA()
		switch {
		case blue > 0xc000:
			cells += "-"
		case red > blue:
			cells += "b"
		default:
			cells += "s"
		}
	}
	return cells
}

func TestPicturesShowThePuzzle(t *testing.T) {
	b := open(t, "", withClipboard)
	b.click("#picture")
	check := func(name string, file []byte) {
		img, _, err := image.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(name, err)
		}
		got := cellsOf(img, 107, 150, 95) + " " + cellsOf(img, 607, 150, 95) + " " + cellsOf(img, 1106, 157, 71)
		if want := "---b---bb sssss-s-s sssssbsbs"; got != want {
			t.Errorf("the %s shows %s; want %s", name, got, want)
		}
	}
	const base64OfBlob = `.then(blob => new Promise(done => {
		const reader = new FileReader(); reader.onload = () => done({file: reader.result.split(",")[1]}); reader.readAsDataURL(blob) }))`
	type encoded struct {
		File []byte `json:"file"`
	}
	check("PNG", b.download("png"))
	b.click("#picture-copy")
	b.says("#picture-status", "Copied")
	check("clipboard", eval[encoded](b, `navigator.clipboard.read().then(items => items[0].getType("image/png"))`+base64OfBlob).File)

	svg := b.download("svg")
	check("SVG", eval[encoded](b, fmt.Sprintf(`(async () => {
		const image = new Image(), canvas = new OffscreenCanvas(1500, 500);
		image.src = "data:image/svg+xml," + encodeURIComponent(%q);
		await image.decode();
		canvas.getContext("2d").drawImage(image, 0, 0);
		return canvas.convertToBlob() })()`, svg)+base64OfBlob).File)

	animation, err := gif.DecodeAll(bytes.NewReader(b.download("gif")))
	if err != nil {
		t.Fatal(err)
	}
	first, last := animation.Image[0], animation.Image[len(animation.Image)-1]
	if got := cellsOf(first, 80, 105, 51) + " " + cellsOf(last, 80, 105, 51); got != "sssbs-sbb sssssbsbs" {
		t.Errorf("the GIF goes from and to %s", got)
	}
}

func TestTheShareSheetGetsTheLink(t *testing.T) {
	t.Parallel()
	b := open(t, "", before(`navigator.share = data => { window.shared = data; return Promise.reject(new DOMException("", "AbortError")) }`))
	b.click("#share")
	b.click("#share-link-send")
	b.equals("shared.url", b.site+"?p="+exampleCode)
}

func TestAnEmbedWorksInAnotherOriginAndLeavesDrawingsAlone(t *testing.T) {
	t.Parallel()
	b := open(t, plain("00,00", "0"))
	b.toggle("#key", 0, 0)
	b.click("#share")
	b.sees("#share-embed")
	snippet, saved := eval[string](b, element("#share-embed")+".value"), eval[string](b, "JSON.stringify(localStorage)")
	blog := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin:0">`+snippet)
	}))
	defer blog.Close()

	app := b.site
	at(blog.URL + "/")(b)
	b.do(chromedp.Navigate(b.site))
	b.until(`frames.length == 1 && !document.querySelector("iframe").contentDocument`)
	b.enterFrame(app)
	b.waitReady()
	b.key("10,00")
	b.toggle("#key", 0, 0)
	b.opens(false)
	b.until(`!document.querySelector("nav") && ` + element("#full-app") + `.search == location.search.replace("&embed=1", "")`)
	b.equals("JSON.stringify(localStorage)", saved)
}
