package e2e

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// negativeOffsetsReport is the report code that the Python kit prints for a solution without negative offsets.
const negativeOffsetsReport = "10eQ8omte1orne1dogp0r8d30qv1g740xg9v5og0rf1uoresvgtg0wje3c34787840zfef97uvje490unxvsv9uev8n1lceo7vu3u70wcs8wg10s3w7gokjs" +
	"10nkovmnu4f0u5psa1gw3o30q604wgc3020z10wg40zoh90xm07e45sd0ZZZZZZZZZZZZC90lg"

// runGoKit saves a kit beside a solution, runs the page's command, and returns the output.
func (b *tab) runGoKit(kit, solution string) string {
	b.Helper()
	source, err := os.ReadFile("../../solver/diagnose/testdata/solutions/go/" + solution + ".go")
	if err != nil {
		b.Fatal(err)
	}
	dir := b.TempDir()
	writeFiles(b, dir, map[string]string{"solution.go": string(source), "zz_lockkey.go": kit})
	words := strings.Fields(eval[string](b, "command.value"))
	cmd := exec.CommandContext(b.Context(), words[0], words[1:]...)
	cmd.Dir = dir
	output, err := cmd.Output()
	if err != nil {
		b.Fatal(err)
	}
	return strings.TrimSpace(string(output))
}

func TestFromAKitToTheCaseAndTheCause(t *testing.T) {
	b := open(t, "", withClipboard)
	b.click("#to-check")
	b.click("#other-ways-title")
	b.click("#kit-go")
	b.says("#place-kit", "zz_lockkey.go")
	b.click("#kit-copy")
	b.says("#kit-status", "Copied")
	kit := eval[string](b, clipboardText)

	output := b.runGoKit(kit, "ignores-collisions")
	b.do(chromedp.Navigate(output[strings.LastIndex(output, "\n")+1:]))
	b.waitReady()
	b.has("#diagnosis", "data-result", "failed")
	b.has("#diagnosis", "data-mistake", "ignores-collisions")
	b.key("110,000,000")
	b.lock("111,101,111")
	b.opens(false)
	b.says("#your-answer", "returns true")
	b.has("#suspect", "data-lines", "")
	b.says("#suspect", "It behaves like")
	b.click("#groups-title")
	b.says("#group-wrong-true", "once collisions are ignored")

	b.click("#failure-menu")
	b.click("#failure-explain")
	b.has("#walk", "data-opens", "false")
	b.lock("111,101,111")
	b.reload()
	b.run("history.back()")
	b.has("#diagnosis", "data-mistake", "ignores-collisions")

	b.paste(b.runGoKit(kit, "throws"))
	b.click("#groups-title")
	b.says("#group-exception", "M > 3")
	b.has("#diagnosis", "data-mistake", "fixed-size-buffer")
	b.click("#failure-menu")
	b.click("#failure-draw")
	b.until(`!document.querySelector("#diagnosis") && key.dataset.rows.split(",").length == 4`)

	b.paste(b.site + "?view=check&report=10eQ0ZZZZZZZZZZZZZZZZZZGBG2h")
	b.has("#diagnosis", "data-result", "passed")
	b.says("#diagnosis", "no proof")
}

func TestACutOffReportLinkAsksForTheOutput(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=check&report="+negativeOffsetsReport[:50], phone)
	b.says("#notice", "cut off")
	b.until(`!document.querySelector("#diagnosis") && ` + noSidewaysScroll)
	b.fill("#output", "SyntaxError: invalid syntax")
	b.says("#output-problem", "no report")
	b.fill("#output", "?view=check&report="+negativeOffsetsReport[:50]+"\r\n"+negativeOffsetsReport[50:]+"\r\nC:\\>")
	b.has("#diagnosis", "data-mistake", "no-negative-offsets")
	b.noNotice()
	b.until(`location.search.endsWith("` + negativeOffsetsReport + `") && scrollY == 0 && document.activeElement.id == "diagnosis" && ` + noSidewaysScroll)
	b.click("#groups-title")
	b.says("#coverage-title + .hint", "misses 64 of 100")

	b.says("#place-kit", "leave the kit in")
	b.fill("#output", "?report=10eQ0ZZZZZZZZZZZZZZZZZZGBG2h\n$ python3 solution.py\nSyntaxError: invalid syntax")
	b.says("#output-problem", "The last run")
	b.has("#diagnosis", "data-result", "failed")

	b.fill("#output", "[lockkey set 1 case 57]^C")
	b.says("#diagnosis", "Fails case 57")
	b.visit("?report=11010xZUxS")
	b.has("#diagnosis", "data-result", "inconclusive")
	b.says("#diagnosis", "Globals left over")
}

func TestTicksGiveADiagnosis(t *testing.T) {
	t.Parallel()
	b := open(t, "?view=check", speaking("ko"))
	b.click("#other-ways-title")
	b.click("#kit-quick")
	b.equals(element("#quick-1-key")+".value", "[[1, 1, 0], [0, 0, 0], [0, 0, 0]]")
	b.click("#quick-format-4")
	b.says("#quick-1-text", "intArrayOf(1, 1, 0)")
	for _, number := range []string{"2", "4", "12", "13"} {
		b.click("#quick-" + number)
	}
	b.until(`location.search.includes("kit=quick")`)
	b.reload()
	b.click("#diagnose")
	b.has("#diagnosis", "data-mistake", "no-negative-offsets")
	b.until(`location.search.includes("report=")`)
	b.reload()
	b.equals(`[...document.querySelectorAll("input:checked")].map(box => box.id)`, "quick-2,quick-4,quick-12,quick-13")
	b.says("#basis", "추측")
	b.until(`!document.querySelector("#groups-title")`)

	b.click("#quick-4")
	b.until(`!` + element("#quick-4") + `.checked`)
	b.reload()
	b.equals(`[...document.querySelectorAll(":checked[type=checkbox]")].map(box => box.id)`, "quick-2,quick-12,quick-13")
}

func TestAClassicMistakeOpensAndCopies(t *testing.T) {
	t.Parallel()
	b := open(t, "?kit=java")
	b.click("#mistakes-title")
	b.equals(`document.querySelectorAll(".mistakes li").length`, "38")
	b.says(".duty + .mistakes", "No rotation")
	b.click("#copy-overlap-only")
	b.says("#code-text", "int[][] lock = {{0, 0, 1}, {1, 1, 1}, {1, 1, 1}};\nboolean expected = false")
	b.press("Escape")
	b.until("!dialog.open")
	b.click("#open-far-edge-short")
	b.key("101,000,000")
	b.lock("111,111,110")
}
