package e2e

import (
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

type point struct{ x, y float64 }

type box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (b *tab) box(selector string) box {
	b.Helper()
	return eval[box](b, element(selector)+".getBoundingClientRect().toJSON()")
}

// reach opens an element's menu and scrolls to it, where needed, and returns its box.
func (b *tab) reach(selector string) box {
	b.Helper()
	b.until(element(selector))
	if menu := eval[string](b, element(selector)+`.closest(".panel[hidden]")?.previousElementSibling.id ?? ""`); menu != "" {
		b.click("#" + menu)
	}
	b.sees(selector)
	b.run(element(selector) + `.scrollIntoView({block: "nearest"})`)
	return b.box(selector)
}

func (r box) at(across, down float64) point { return point{r.X + across*r.Width, r.Y + down*r.Height} }

// cells returns the centres of cells, given as pairs of row and column. The cells may lie outside the grid.
func (b *tab) cells(selector string, rowsAndCols ...float64) []point {
	b.Helper()
	r := b.reach(selector)
	size := float64(1 + strings.Count(eval[string](b, attribute(selector, "data-rows")), ","))
	var points []point
	for i := 0; i < len(rowsAndCols); i += 2 {
		points = append(points, r.at((rowsAndCols[i+1]+0.5)/size, (rowsAndCols[i]+0.5)/size))
	}
	return points
}

// fitMove returns the ends of a drag that moves the key by some cells.
func (b *tab) fitMove(down, right int) []point {
	b.Helper()
	r := b.reach("#fit")
	cell := 40 / eval[float64](b, element("#fit svg")+".viewBox.baseVal.width")
	across, along := cell*float64(right)/2, cell*float64(down)/2
	return []point{r.at(0.5-across, 0.5-along), r.at(0.5+across, 0.5+along)}
}

// A device is a mouse, a pen or a finger.
type device struct{ down, move, up func(*tab, point) }

func pointing(kind input.DispatchMouseEventPointerType, button input.MouseButton, buttons int64) device {
	send := func(what input.DispatchMouseEventType, held int64) func(*tab, point) {
		return func(b *tab, p point) {
			call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: what, X: p.x, Y: p.y, Button: button, Buttons: held, ClickCount: 1, PointerType: kind,
			})
		}
	}
	return device{send("mousePressed", buttons), send("mouseMoved", buttons), send("mouseReleased", 0)}
}

var (
	mouse       = pointing("mouse", "left", 1)
	rightButton = pointing("mouse", "right", 2)
	pen         = pointing("pen", "left", 1)
	finger      = device{
		func(b *tab, p point) { b.touch("touchStart", p) },
		func(b *tab, p point) { b.touch("touchMove", p) },
		func(b *tab, _ point) { b.touch("touchEnd") },
	}
)

func (b *tab) touch(what input.DispatchTouchEventType, points ...point) {
	b.touchAt(time.Now(), what, points...)
}

// touchAt gives the event a time stamp, so that a gesture's speed does not depend on the machine's.
func (b *tab) touchAt(when time.Time, what input.DispatchTouchEventType, points ...point) {
	fingers := []*input.TouchPoint{}
	for i, p := range points {
		fingers = append(fingers, &input.TouchPoint{X: p.x, Y: p.y, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: what, TouchPoints: fingers, Timestamp: input.TimeSinceEpoch(when.UnixMicro()) / 1e6})
}

// swipe moves a finger quickly down the screen, or up for a negative distance.
func (b *tab) swipe(from point, distance float64) {
	start := time.Now()
	b.touchAt(start, "touchStart", from)
	for i := 1; i <= 4; i++ {
		b.touchAt(start.Add(time.Duration(i)*20*time.Millisecond), "touchMove", point{from.x, from.y + distance*float64(i)/4})
	}
	b.touchAt(start.Add(400*time.Millisecond), "touchEnd")
}

// drag jumps from point to point, with no moves between them, like a very fast drag.
func (b *tab) drag(d device, path ...point) {
	d.down(b, path[0])
	for _, p := range path[1:] {
		d.move(b, p)
	}
	d.up(b, path[len(path)-1])
}

func (b *tab) click(selector string) {
	b.Helper()
	b.pressWith(mouse, selector)
}

func (b *tab) tap(selector string) {
	b.Helper()
	b.pressWith(finger, selector)
}

// pressWith presses an element. If that is a menu's item, it waits until the menu has closed.
func (b *tab) pressWith(d device, selector string) {
	b.Helper()
	at := b.reach(selector).at(0.5, 0.5)
	isItem := eval[bool](b, element(selector)+`.matches(".panel .item")`)
	b.drag(d, at)
	if isItem {
		b.until(`!document.querySelector(".panel:not([hidden])")`)
	}
}

func (b *tab) toggle(selector string, row, col float64) {
	b.Helper()
	b.drag(mouse, b.cells(selector, row, col)...)
}

var (
	modifierBits = map[string]int64{"Alt": 1, "Ctrl": 2, "Meta": 4, "Shift": 8}
	virtualKeys  = map[string]int64{
		"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "End": 35, "Home": 36,
		"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Delete": 46,
	}
)

// press types keys such as "r", "Tab" or "Ctrl+z".
func (b *tab) press(keys ...string) {
	for _, key := range keys {
		var event input.DispatchKeyEventParams
		for name, rest, _ := strings.Cut(key, "+"); modifierBits[name] != 0 && rest != ""; name, rest, _ = strings.Cut(key, "+") {
			event.Modifiers, key = event.Modifiers|modifierBits[name], rest
		}
		event.Key, event.WindowsVirtualKeyCode = key, virtualKeys[key]
		switch {
		case key == "Enter":
			event.Text = "\r"
		case len(key) == 1 && event.Modifiers&^modifierBits["Shift"] == 0:
			event.Text = key
		}
		b.strike(event)
	}
}

func (b *tab) strike(event input.DispatchKeyEventParams) {
	for _, event.Type = range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		call(b, input.DispatchKeyEvent, event)
	}
}

// tabTo presses Tab until an element has the focus.
func (b *tab) tabTo(selector string) {
	b.Helper()
	b.sees(selector)
	for range 100 {
		if eval[bool](b, "document.activeElement === "+element(selector)) {
			return
		}
		b.press("Tab")
	}
	b.Fatalf("Tab never reaches %s", selector)
}

// chooseMethod picks one of Explain's methods. Chromium's own list takes no events from a test.
func (b *tab) chooseMethod(method string) {
	b.Helper()
	b.reach("#method")
	b.run(fmt.Sprintf(`(e => { e.value = %q; e.dispatchEvent(new Event("change")) })(%s)`, method, element("#method")))
}

// fill replaces the text of a field.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.click(selector)
	b.replaceText(text)
}

func (b *tab) replaceText(text string) {
	b.run("document.activeElement.select?.()")
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// withClipboard lets a page use the clipboard. All tabs share the clipboard,
// so such a test cannot run in parallel.
func withClipboard(b *tab) {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission:       &browser.PermissionDescriptor{Name: name},
			Setting:          "granted",
			BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}

const clipboardText = "navigator.clipboard.readText()"
