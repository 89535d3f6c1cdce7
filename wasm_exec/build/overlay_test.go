package build

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTheWasmLeavesOutTLS(t *testing.T) {
	const module = "../.."
	overlay, err := overlayWithoutHTTP(t.Context(), module)
	if err != nil {
		t.Fatal(err)
	}
	if overlay == "" {
		t.Skip("this toolchain is in the module cache, and cannot be overlaid")
	}
	defer func() { _ = os.Remove(overlay) }()
	listed, err := goTool(t.Context(), module, "list", "-deps", "-overlay="+overlay, "./wasm_exec")
	if packages := strings.Fields(listed); err != nil || slices.Contains(packages, "crypto/tls") || !slices.Contains(packages, "net/http") {
		t.Errorf("the wasm imports %v (error %v)", packages, err)
	}
}
