package e2e

import (
	"strings"
	"testing"

	"example.com/lockkey/solver/notation"
)

func TestASharedLinkShowsTheSamePuzzleInAnotherBrowser(t *testing.T) {
	b := open(t, "?lang=en", withClipboard)
	b.toggle("#lock", 0, 0)
	b.click("#share")
	b.click("#share-link-copy")
	b.says("#share-link-status", "Copied")
	link := eval[string](b, element("#share-link")+".value")
	b.equals(clipboardText, link)

	friend := open(t, strings.TrimPrefix(link, site)+"&utm_source=chat", speaking("ko"))
	friend.key(exampleKey)
	friend.lock("011,110,101")
	friend.says("#verdict", "안 열려요")
}

func TestShareWithoutAClipboardLeavesTheLinkSelected(t *testing.T) {
	t.Parallel()
	for _, clipboard := range []string{"undefined", "{writeText: () => Promise.reject(new Error('denied'))}"} {
		b := open(t, "", before(`Object.defineProperty(navigator, "clipboard", {value: `+clipboard+`});
			document.execCommand = () => false`))
		b.click("#share")
		b.click("#share-link-copy")
		b.says("#share-link-status", "copy it yourself")
		b.equals("(f => f.value.slice(f.selectionStart, f.selectionEnd))(document.activeElement)", b.site+"?p="+exampleCode)
	}
}

func TestTheAddressIsRationedAndEndsOnTheLatestState(t *testing.T) {
	t.Parallel()
	b := open(t, plain("000,100,011", "111,110,100"), before(`window.writes = []; const replace = history.replaceState;
		history.replaceState = function (...args) { writes.push(performance.now()); replace.apply(this, args) }`))
	entries := eval[string](b, "String(history.length)")
	b.tabTo("#key")
	for range 240 {
		b.press("r")
	}
	b.toggle("#lock", 2, 2)
	b.equals("location.search", "?p="+exampleCode)
	b.equals("history.length", entries)
	b.until("writes.every((time, i) => i == 0 || time - writes[i-1] >= 500)")
	b.reload()
	b.lock(exampleLock)
}

func TestABrowserThatRefusesTheAddress(t *testing.T) {
	t.Parallel()
	b := open(t, plain(exampleKey, "111,110,100"), before(`history.replaceState = () => { throw new DOMException("", "SecurityError") }`))
	b.toggle("#lock", 2, 2)
	b.click("#share")
	b.equals(element("#share-link")+".value", site+"?p="+exampleCode)
	b.run("delete history.replaceState")
	b.equals("location.search", "?p="+exampleCode)
}

func TestBadLinksGetANoticeOverAWorkingEditor(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	for query, words := range map[string]string{
		"?p=" + exampleCode[:9]:               "cut off",
		"?p=" + strings.ToLower(exampleCode):  "mistyped",
		"?p=" + notation.Seal("2later"):       "newer release",
		plain("000,10,011", exampleLock):      "Key, row 1, column 2",
		plain(exampleKey, "%3Cb%3E,110,101%"): "Lock, row 0, column 0",
	} {
		b.visit(query)
		b.says("#notice", words)
		b.equals("location.search", query)
		b.toggle("#key", 0, 0)
		b.key("100,100,011")
		b.noNotice()
		b.until(`location.search.startsWith("?p=1026") && location.search != "` + query + `"`)
	}
}

func TestAMalformedFragmentDoesNoHarm(t *testing.T) {
	t.Parallel()
	b := open(t, plain("1", "0")+"#100%")
	b.key("1")
	b.run(`new Promise(done => { onhashchange = () => done(); location.hash = "#50%" })`)
	b.toggle("#key", 0, 0)
	b.opens(false)
}
