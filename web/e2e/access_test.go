package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func axe(t *testing.T) string { return npmScript(t, "axe-core/axe.min.js") }

// audit checks the page as it is against WCAG 2.2 AA, in both themes. With a menu
// open it checks only that, since axe would take the buttons under it for too small.
func (b *tab) audit(what string) {
	b.Helper()
	for _, theme := range []string{"light", "dark"} {
		media("prefers-color-scheme", theme)(b)
		b.until(`document.getAnimations().every(a => a.playState != "running")`)
		violations := eval[[]string](b, `axe.run(document.querySelector(".panel:not([hidden])")?.parentElement ?? document,
			{preload: false, resultTypes: ["violations"], runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]})
			.then(found => found.violations.flatMap(v => v.nodes.map(n => v.id + " at " + n.target + ": " + n.failureSummary)))`)
		for _, violation := range violations {
			b.Errorf("%s, %s: %s", what, theme, violation)
		}
	}
}

// Each scene is a query, then the elements to click, and last the element that must then be visible.
var scenes = []string{
	"? #verdict",
	"?key=110,000,000&lock=111,101,111 #fit-turn #placement",
	"?key=0&lock=2 #dismiss:not(:empty)",
	"?embed=1 #full-app",
	"? #help .help",
	"? #puzzle-menu #examples",
	"? #new #way",
	"? #near-misses #next-miss #add-to-set #set-puzzle-1 #move-later",
	"? #print-set #print",
	"? #share-set #share-link-qr #qr",
	"? #play-set #set",
	"? #recent #sets-0",
	"? #lock-more #lock-nudge-up",
	"? #map-title #map-0",
	"?key=" + filled(8, "0") + "&lock=0 #key-enlarge #pan #zoom-in",
	"? #key-flip #recent #recent-0-delete #recent-0-undelete",
	"? #share #share-link-copy #share-link-status:not(:empty)",
	"? #examples #example-0",
	"? #key-turn #recent #recent-0",
	"? #paste #paste-text",
	"? #code #code-text",
	"? #picture #picture-image",
	"?view=learn&chapter=1&step=3 #show-me #takeaway",
	"?view=learn&chapter=2&step=2 #turned #reply:not(:empty)",
	"?view=learn&chapter=3 #lesson-slider",
	"?view=learn&chapter=5&step=3 #choice-1 #bill",
	"?view=learn&chapter=6 #choice-1 #review",
	"?view=explain&step=8 #comparison-title #comparison",
	"?view=explain&hide=code,verdict #picture #picture-image",
	"?view=explain&method=anchor&key=101,010,101&lock=111,111,111 #disputed",
	"?view=play&level=hard&seed=1 #hint #hint #round",
	"?view=play&p=" + exampleCode + " #cannot-open #sure",
	"?view=play&key=110,000,000&lock=111,101,111 #cannot-open #confirm #send-score #chat-result",
	"?view=play&day=2026-12-25 #answer #confirm #next-round #hint #lock-1[data-grade]",
	"?view=play&p=" + exampleCode + " #picture #picture-image",
	"?view=play #play-menu #level-easy",
	"?view=play&day=2026-12-24" + strings.Repeat(" #answer #confirm #next-round", 4) + " #answer #confirm #set-result",
	"?view=check #sample",
	"?view=check&kit=python #mistakes-title .mistakes",
	"?kit=quick #quick-1 #quick-1:checked",
	"?report=" + negativeOffsetsReport + " #diagnosis",
}

func TestAxeFindsNoViolation(t *testing.T) {
	slowByNature(t)
	t.Parallel()
	source := axe(t)
	for name, options := range map[string][]option{
		"English":           {speaking("en")},
		"Korean":            {speaking("ko")},
		"Korean on a phone": {speaking("ko"), phone},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newTab(t, append(options, before(source))...)
			for _, scene := range scenes {
				steps := strings.Fields(scene)
				b.visit(steps[0])
				for _, selector := range steps[1 : len(steps)-1] {
					b.click(selector)
				}
				b.sees(steps[len(steps)-1])
				b.audit(scene)
			}
		})
	}
}

func TestAxeFindsNoViolationInWhatComesFromOutside(t *testing.T) {
	source := axe(t)
	for _, lang := range []string{"en", "ko"} {
		b := open(t, "", speaking(lang), before(source), withClipboard)
		b.paste("key lock result\n" + pastedKey + " " + pastedLock + " false\n" + pastedLock + " " + pastedKey + " true")
		b.sees("#case-2")
		b.run("update.hidden = false")
		b.audit("several cases, and the offer of a release")
		b.paste(pastedKey)
		b.sees("#paste-preview svg")
		b.audit("a grid alone")
		b.paste("I tried " + pastedKey + " on " + pastedLock + " and then [[1]]")
		b.sees("#found-2-key")
		b.audit("a question about a paste")
		b.click("#accept-paste")
		b.sees("#swap-pasted")
		b.audit("the offer to swap")

		b = newTab(t, speaking(lang), before(source), forgiving, gate(t, func() bool { return false }))
		b.do(chromedp.Navigate(b.site))
		b.sees("#reload")
		b.audit("a failed load")
	}
}
