package e2e

import "testing"

func TestALinkWinsOverTheLastDrawingYetNeverDestroysIt(t *testing.T) {
	t.Parallel()
	const drawn = "100,100,011"
	b := open(t, "")
	b.toggle("#key", 0, 0)
	b.key(drawn)

	b.visit(plain("00,00", "0"))
	b.key("00,00")
	b.visit("")
	b.key(drawn)

	b.visit(plain("00,00", "0"))
	b.toggle("#key", 1, 1)
	b.key("00,01")
	b.visit("")
	b.key("00,01")
	b.click("#recent")
	b.says("#dialog", "Your drawings (2)")
	b.says("#dialog", "Only opened (1)")
	b.click("#recent-1")
	b.key(drawn)
}

func TestTwoTabsKeepBothDrawings(t *testing.T) {
	t.Parallel()
	first := open(t, "")
	second := first.another("")
	first.toggle("#key", 0, 0)
	second.toggle("#key", 0, 2)
	first.toggle("#key", 0, 1)
	first.key("110,100,011")
	second.key("001,100,011")
	second.until("localStorage.length == 2")

	third := first.another("")
	third.key("110,100,011")
	third.click("#recent")
	third.click("#recent-1")
	third.key("001,100,011")
}

func TestStorageThatDoesNotWork(t *testing.T) {
	t.Parallel()
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`,
		"absent":  `Object.defineProperty(window, "localStorage", {value: null})`,
		"full": `for (let size = 1 << 22, n = 0; size > 0; n++) {
			try { localStorage.setItem("filler" + n, " ".repeat(size)) } catch { size >>= 1 } }`,
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, "", before(script))
			b.noNotice()
			b.toggle("#key", 0, 0)
			b.says("#notice", "not saved")
			b.click("#dismiss")
			b.toggle("#key", 0, 1)
			b.key("110,100,011")
			b.noNotice()
			b.click("#recent")
			b.says("#dialog", "Nothing yet")
		})
	}
}

func TestCorruptStorage(t *testing.T) {
	t.Parallel()
	b := open(t, "", before(`localStorage["lockkey.drawing.v1.<junk>"] = "99";
		localStorage["lockkey.drawing.v1.1028iKtLJ0JLN9"] = "{";
		localStorage["lockkey.lang"] = "\0"`))
	b.key("010,110,101")
	b.toggle("#key", 0, 0)
	b.key("110,110,101")
	b.noNotice()
}

func TestAReloadKeepsTheViewsThatAreNotOnScreen(t *testing.T) {
	t.Parallel()
	b := open(t, plain("110,000,000", "111,101,111")+"&view=explain&method=count&step=30")
	b.click("#to-check")
	b.click("#other-ways-title")
	b.fill("#output", "?report="+negativeOffsetsReport)
	b.sees("#diagnosis")
	b.click("#to-play")
	b.until(`location.search.includes("view=play")`)
	b.reload()
	b.click("#to-check")
	b.has("#diagnosis", "data-mistake", "no-negative-offsets")
	b.click("#to-explain")
	b.key("110,000,000")
	b.equals("method.value", "count")
	b.atStep(30)
}

func TestAnEmbedStoresNothing(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=play&embed=1&p="+exampleCode)
	b.press("r")
	b.placed("1,0,-4")
	b.equals("sessionStorage.length + localStorage.length", "0")
}
