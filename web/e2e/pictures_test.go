//go:build pictures

package e2e

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// TestPictures redraws the pictures in docs/. Run it with "make pictures".
func TestPictures(t *testing.T) {
	overhang := plain("0110,0100,1101,0001", "111111,111111,111111,011111,000111,110111")
	open(t, overhang, desktop(720)).photograph("draw", "")
	open(t, overhang, desktop(720), speaking("ko")).photograph("draw-ko", "")
	checked := open(t, "?view=check", desktop(900), withoutScrollbars)
	checked.click("#sample")
	checked.click("#run")
	checked.has("#fix", "data-state", "found")
	checked.photograph("check", "")
	for name, query := range map[string]string{
		"pad":    "?method=pad&step=8",
		"triple": "?method=triple&step=65",
		"clip":   overhang + "&method=clip&step=20",
		"count":  "?method=count&step=82",
		"anchor": overhang + "&method=anchor&step=3",
	} {
		open(t, query+"&view=explain", desktop(720)).photograph(name, "#fit")
	}
	open(t, overhang+"&view=explain&step=100", desktop(1400), withoutScrollbars).photograph("map", "#map")
}

// withoutScrollbars keeps a scrollbar from shifting an element while it is photographed.
func withoutScrollbars(b *tab) {
	call(b, emulation.SetScrollbarsHidden, emulation.SetScrollbarsHiddenParams{Hidden: true})
}

// photograph saves an element, or the window if the selector is empty.
func (b *tab) photograph(name, selector string) {
	shot := chromedp.CaptureScreenshot()
	if selector != "" {
		shot = chromedp.Screenshot(selector)
	}
	png, err := chromedp.Run(b.ctx, shot)
	if err == nil {
		err = os.WriteFile("../../docs/pictures/"+name+".png", png, 0o644)
	}
	if err != nil {
		b.Fatal(err)
	}
}
