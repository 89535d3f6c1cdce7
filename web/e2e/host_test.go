package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// host serves on loopback until the test ends.
func host(t testing.TB, handle http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server
}

func proxyTo(address string) *httputil.ReverseProxy {
	target, _ := url.Parse(address)
	return httputil.NewSingleHostReverseProxy(target)
}

// command runs a program in a folder, and returns what it has printed.
func command(t testing.TB, dir string, words ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", words, err, output)
	}
	return string(output)
}

// serve starts a server that runs until the test ends.
func serve(t testing.TB, cmd *exec.Cmd) server {
	t.Helper()
	s, err := startServer(cmd)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.stop)
	return s
}

// export has a program write its site into a file server's folder.
func export(t testing.TB, program, root, base string) {
	t.Helper()
	command(t, "", program, "-export", filepath.Join(root, base), "-base", base)
}

func fileServer(root string) http.Handler { return http.FileServer(http.Dir(root)) }

// sites maps a test's name to the address that its subtests use instead of the shared site.
var sites sync.Map

func siteFor(t testing.TB) string {
	parent, _, _ := strings.Cut(t.Name(), "/")
	if address, ok := sites.Load(parent); ok {
		return address.(string)
	}
	return site
}

func TestAnExportAtTheRoot(t *testing.T) { runCoreTests(t, "/") }

func TestAnExportUnderASubPath(t *testing.T) { runCoreTests(t, "/puzzles/열쇠/") }

func runCoreTests(t *testing.T, base string) {
	slowByNature(t)
	t.Parallel()
	root := t.TempDir()
	export(t, program, root, base)
	sites.Store(t.Name(), host(t, fileServer(root).ServeHTTP).URL+(&url.URL{Path: base}).String())
	// None of these tests uses the clipboard, which parallel tests would have to share.
	for _, test := range []func(*testing.T){
		TestANewcomerSeesTheExampleSolved,
		TestKeyboardAlone,
		TestBadLinksGetANoticeOverAWorkingEditor,
		TestShareWithoutAClipboardLeavesTheLinkSelected,
		TestALinkWinsOverTheLastDrawingYetNeverDestroysIt,
		TestLanguageFollowsTheBrowserUntilSwitched,
		TestALinkReopensAStep,
		TestThePasteBoxPreviewsBeforeItLoads,
		TestAnEmbedWorksInAnotherOriginAndLeavesDrawingsAlone,
		TestARoundByKeyboard,
		TestTicksGiveADiagnosis,
	} {
		name := runtime.FuncForPC(reflect.ValueOf(test).Pointer()).Name()
		t.Run(name[strings.LastIndex(name, ".")+1:], test)
	}
}
