package main

import (
	"io"
	"net"
	"strings"
	"testing"
)

func TestMistakesOnTheCommandLineAreNamed(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	for args, want := range map[string]string{
		"-addr " + taken.Addr().String():                         taken.Addr().String() + " is already in use",
		"-addr 8000":                                             "missing port",
		"-port 8000":                                             "-port; see -help",
		"-public-url lock.example":                               "https://example.com/",
		"-export site -base https://example.com/":                "want a path such as /lock/",
		"-base /lock/":                                           "-base goes with -export",
		"-public-url https://example.com/index.html":             "want a folder's address",
		"-export site -base a -public-url https://example.com/b": "-base /a/ is not the path",
		"-export=": "want a folder",
		"serve":    `unexpected argument "serve"`,
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("lockkey %s: error %v; want %q", args, err, want)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for arg, want := range map[string]string{"-help": "127.0.0.1:8000", "-h": "-export folder", "-version": "lockkey (devel) go1."} {
		var out strings.Builder
		if err := run(t.Context(), []string{arg}, &out); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("lockkey %s printed %q, with error %v", arg, &out, err)
		}
	}
}
