package cautiontest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// Each program gets a frame of its own, since some change the built-in prototypes.
const errorsOf = `%s.map((source) => {
	try {
		document.body.appendChild(document.createElement("iframe")).contentWindow.eval(source);
		return "";
	} catch (error) {
		return String(error);
	}
})`

// runInChrome returns the error of each source. The installed Node.js may be too old to stand in for the page.
func runInChrome(t *testing.T, sources []string) []string {
	path, err := exec.CommandContext(t.Context(), "sh", root+"/web/e2e/find-chrome.sh").Output()
	if err != nil {
		lack(t, fmt.Errorf("finding Chrome: %w", err))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(t.Context(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(strings.TrimSpace(string(path))),
		chromedp.DisableGPU,
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"), // it needs no network
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),          // as root it does not start otherwise
	)...)
	defer stopAllocator()
	chrome, stopChrome := chromedp.NewContext(allocator)
	defer stopChrome()

	list, _ := json.Marshal(sources) // Strings always marshal.
	failures, err := chromedp.Run(chrome, chromedp.Evaluate[[]string](fmt.Sprintf(errorsOf, list)))
	if err != nil {
		t.Fatal(err)
	}
	return failures
}
