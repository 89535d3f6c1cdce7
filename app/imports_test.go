package app

import (
	"os/exec"
	"strings"
	"testing"
)

const internal = "example.com/lockkey/app/internal/"

// dependencies returns all that each package imports in the browser, directly or not.
// Paths below internal are relative to it.
func dependencies(t *testing.T) map[string][]string {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(output), internal, "")) {
		paths := strings.Fields(line)
		all[paths[0]] = paths[1:]
	}
	if len(all["ui"]) == 0 {
		t.Fatalf("the list lacks package ui:\n%s", output)
	}
	return all
}

// featureOf returns the folder of the view that a package belongs to, or "".
func featureOf(path string) string {
	if rest, ok := strings.CutPrefix(path, "view/"); ok {
		name, _, _ := strings.Cut(rest, "/")
		return name
	}
	return ""
}

func TestOnlyTheFrameDependsOnAnotherFeature(t *testing.T) {
	for path, imports := range dependencies(t) {
		for _, imported := range imports {
			if feature := featureOf(imported); feature != "" && feature != featureOf(path) && !strings.HasSuffix(path, "/app") {
				t.Errorf("%s depends on %s", path, imported)
			}
		}
	}
}

func TestThePageAndTheCheckerShareOnlyTheProtocolAndTheTable(t *testing.T) {
	all := dependencies(t)
	for _, imported := range all["example.com/lockkey/app"] {
		if strings.HasPrefix(imported, "checker") && imported != "checker/protocol" && imported != "checker/language" {
			t.Errorf("the page depends on %s", imported)
		}
	}
	if imports := strings.Join(all["checker/worker"], " "); !strings.Contains(imports, "checker/fix") || strings.Contains(imports, "go-app") {
		t.Errorf("the checker depends on %s", imports)
	}
}
