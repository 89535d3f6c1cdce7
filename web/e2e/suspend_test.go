//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// suspend stops every renderer of the tab's browser for a while, as a phone does at an app switch.
func (b *tab) suspend(pause time.Duration) {
	b.Helper()
	processes, err := chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{})
	if err != nil {
		b.Fatal(err)
	}
	signal := func(s syscall.Signal) {
		for _, p := range processes.ProcessInfo {
			if p.Type == "renderer" && p.ID > 0 { // To kill, 0 is the caller's whole group.
				_ = syscall.Kill(int(p.ID), s) // It may have ended by itself.
			}
		}
	}
	signal(syscall.SIGSTOP)
	time.Sleep(pause) // The pause is the test's subject.
	signal(syscall.SIGCONT)
}

func TestRightCodePassesAlthoughThePageIsSuspended(t *testing.T) {
	slowByNature(t)
	needsNpm(t)
	t.Parallel()
	own, stop, err := startChrome()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	b := attach(own, t, nil, nil)
	b.visit("?view=check")
	b.click("#sample")
	b.checkCode(strings.Replace(eval[string](b, sourceText), "== 0", "!= 1", 1))
	for _, pause := range []struct {
		during string
		lasts  time.Duration
	}{{"Case ", 10 * time.Second}, {"Large case", 35 * time.Second}} {
		b.says("#run-status", pause.during)
		b.suspend(pause.lasts)
	}
	b.has("#diagnosis", "data-result", "passed")
	b.until(`!document.querySelector("#fix, #problem")`)
}
