package build

import (
	"testing"
)

func TestTheLinkersLayoutIsUnderstood(t *testing.T) {
	t.Setenv("GOFLAGS", "-race -buildmode=pie") // meant for the server; the wasm's build must ignore them
	linked, err := compile(t.Context(), "../..", commands["app.wasm"])
	if err != nil {
		t.Fatal(err)
	}
	if joined, err := joinSegments(linked); err != nil || len(joined) <= len(linked) {
		t.Errorf("the zeros are not filled in: %d bytes from %d, error %v", len(joined), len(linked), err)
	}
}

func TestJoinSegments(t *testing.T) {
	const (
		head = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"
		tail = "\x00\x02\x01n"
	)
	for data, want := range map[string]string{
		"\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c": "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c",
		"\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x00\x0b\x01c": "\x0b\x09\x01" + "\x00\x41\x00\x0b\x03cab",
		"\x0b\x05\x01" + "\x01\x02ab":                                       "", // passive
		"\x0b\x7f\x01":                                                      "", // cut off
	} {
		got, err := joinSegments([]byte(head + data + tail))
		if (err != nil) != (want == "") || err == nil && string(got) != head+want+tail {
			t.Errorf("%q gives %q, error %v; want %q", data, got, err, want)
		}
	}
}

func TestJoinSegmentsLeavesAModuleWithADataCountAlone(t *testing.T) {
	const module = "\x00asm\x01\x00\x00\x00" + "\x0c\x01\x02" + "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
	if got, err := joinSegments([]byte(module)); string(got) != module || err != nil {
		t.Errorf("got %q, error %v", got, err)
	}
}
