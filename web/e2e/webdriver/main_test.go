//go:build webdriver

// Package webdriver takes Firefox and WebKit through the main path of every view, with
// the W3C WebDriver protocol. "make test-browsers" runs it. The detailed tests use Chromium.
package webdriver

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// patience is the timeout for every condition that a test waits for. Python's start is the longest.
const patience = 2 * time.Minute

type object = map[string]any

// An engine is a browser with its WebDriver server.
type engine struct {
	name         string
	driver       string
	capabilities object
}

// firefox returns Firefox with some preferences. $FIREFOX names a program other than the installed one.
func firefox(preferences object) engine {
	options := object{"prefs": preferences}
	if path, err := exec.LookPath(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr")); err == nil {
		options["binary"] = path
	}
	return engine{"Firefox", "geckodriver", object{"moz:firefoxOptions": options}}
}

func webKit() engine {
	options := object{"args": []string{"--automation"}}
	if found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser"); len(found) > 0 {
		options["binary"] = found[0]
	}
	return engine{"WebKit", "WebKitWebDriver", object{"webkitgtk:browserOptions": options}}
}

// listen starts a program that takes a free port as its last argument, and returns its address once it answers.
func listen(t *testing.T, cmd *exec.Cmd, portArgument string) string {
	t.Helper()
	free, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	address := free.Addr().(*net.TCPAddr)
	must(t, free.Close())
	cmd.Args = append(cmd.Args, fmt.Sprintf(portArgument, address.Port))
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	must(t, retry(func() error {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", address.String())
		if err != nil {
			return err
		}
		return conn.Close()
	}))
	return "http://" + address.String()
}

// startSite starts the program that $LOCKKEY names, and returns a handler that passes requests to it.
func startSite(t *testing.T) http.Handler {
	target, err := url.Parse(listen(t, exec.Command(os.Getenv("LOCKKEY")), "-addr=127.0.0.1:%d"))
	must(t, err)
	return httputil.NewSingleHostReverseProxy(target)
}

// host serves on a new port. To a browser that is a new origin, with nothing stored.
func host(t *testing.T, handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

// retry calls try until it succeeds or patience runs out.
func retry(try func() error) error {
	ticker, deadline := time.NewTicker(50*time.Millisecond), time.Now().Add(patience)
	defer ticker.Stop()
	for ; ; <-ticker.C {
		if err := try(); err == nil || time.Now().After(deadline) {
			return err
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
