// Package e2e uses the real program in a real browser, with real input events.
package e2e

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

var (
	program string          // the path of the built program
	site    string          // its address, ending in a slash
	chrome  context.Context // the browser, in which each test gets a profile of its own
)

func TestMain(m *testing.M) {
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) error {
	flag.Parse() // for testing.Short
	scratch, err := os.MkdirTemp("", "lockkey-e2e")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	// "make bench" sets LOCKKEY, so that the benchmarks measure a release build.
	if program = os.Getenv("LOCKKEY"); program == "" {
		program = filepath.Join(scratch, "lockkey.exe") // Windows needs the suffix, and other systems ignore it
		if output, err := exec.Command("go", "build", "-o", program, "../..").CombinedOutput(); err != nil {
			return fmt.Errorf("building: %w\n%s", err, output)
		}
	}
	server, err := startServer(exec.Command(program, "-addr", "127.0.0.1:0"))
	if err != nil {
		return err
	}
	defer server.stop()
	site = server.address

	var stopChrome func()
	chrome, stopChrome, err = startChrome()
	if err != nil {
		return err
	}
	defer stopChrome()
	m.Run()
	return nil
}

// slowByNature leaves a test to "make test-full".
func slowByNature(t *testing.T) {
	if testing.Short() {
		t.Skip("only in make test-full")
	}
}

type server struct {
	*exec.Cmd
	address string
}

// startServer starts the program and waits until it has printed its address.
func startServer(cmd *exec.Cmd) (server, error) {
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return server{}, err
	}
	if err := cmd.Start(); err != nil {
		return server{}, err
	}
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if _, address, ok := strings.Cut(lines.Text(), " is at "); ok {
			return server{cmd, address}, nil
		}
	}
	return server{}, errors.Join(errors.New("the server printed no address"), cmd.Wait())
}

func (s server) stop() {
	_ = s.Process.Kill()
	_ = s.Wait()
}

func startChrome() (browser context.Context, stop func(), err error) {
	path := os.Getenv("CHROME")
	if path == "" {
		find := exec.Command("sh", "find-chrome.sh")
		find.Stderr = os.Stderr
		found, err := find.Output()
		if err != nil {
			return nil, nil, fmt.Errorf("finding a browser: %w", err)
		}
		path = strings.TrimSpace(string(found))
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("hide-scrollbars", false),
		// Without this each window starts a renderer for its toolbar, which costs as much as the page.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess"),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-ipc-flooding-protection", false), // users' browsers throttle history.replaceState
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),          // as root it does not start otherwise
	)
	if testing.Short() {
		// V8 would optimize the wasm anew for each test's profile, in a third of the run's time. Now only the hottest code is.
		options = append(options, chromedp.Flag("js-flags", "--wasm-tiering-budget=2000000000"))
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, stopBrowser := chromedp.NewContext(allocator)
	return browser, func() { stopBrowser(); stopAllocator() }, chromedp.Do(browser)
}
