package e2e

import (
	"fmt"
	"testing"
)

func TestAClearedDrawingIsUnderRecentAndUndoOutlastsAReload(t *testing.T) {
	t.Parallel()
	b := open(t, "", before(`navigator.storage.persist = async () => sessionStorage.persistAsked = true`))
	b.toggle("#key", 0, 0)
	b.click("#key-clear")
	b.click("#lock-clear")
	b.toggle("#key", 1, 1)
	b.key("000,010,000")
	b.equals("sessionStorage.persistAsked", "true")
	b.reload()
	b.key("000,010,000")
	b.press("Ctrl+z", "Ctrl+z", "Ctrl+z")
	b.key("100,100,011")
	b.lock(exampleLock)

	other := b.another("")
	other.click("#recent")
	other.click("#recent-2")
	other.key("100,100,011")
	other.lock(exampleLock)
}

func TestAReloadRightAfterQuickEditsShowsTheLast(t *testing.T) {
	t.Parallel()
	// The address bar never catches up, as in the moment after an edit.
	b := open(t, plain("000,000,000", "0"), before("history.replaceState = () => {}"))
	b.tabTo("#key")
	b.press(" ", "ArrowRight", " ", "ArrowDown", " ")
	b.key("110,010,000")
	b.reload()
	b.key("110,010,000")
}

func TestAFriendsPuzzleIsUnderRecentAfterRandom(t *testing.T) {
	t.Parallel()
	b := open(t, plain("11,01", "00,10"))
	b.click("#random")
	b.click("#recent")
	b.click("#opened-1")
	b.key("11,01")
	b.lock("00,10")
}

func TestRecentDeletesWithUndoAndCopiesLinksThatAPasteReads(t *testing.T) {
	b := open(t, "", withClipboard)
	const drawings = 3
	for col := range drawings {
		b.click("#new")
		b.drag(mouse, b.cells("#key", 0, float64(col), 1, float64(col))...)
	}
	b.click("#recent")
	b.click("#recent-0-delete")
	b.click("#recent-1-delete")
	b.click("#recent-1-undelete")
	b.sees("#recent-1")
	b.click("#recent-copy")
	b.says("#recent-links-status", "Copied")
	links := eval[string](b, clipboardText)

	elsewhere := open(t, "", withClipboard)
	elsewhere.paste(links)
	elsewhere.equals(`document.querySelectorAll("#cases button[aria-pressed]").length`, fmt.Sprint(drawings-1))
	elsewhere.key("010,010,000")
	elsewhere.click("#save-cases")
	elsewhere.click("#recent-1")
	elsewhere.key("100,100,000")
}
