package e2e

import (
	"encoding/base64"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const diagnoseData = "../../solver/diagnose/testdata/"

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestOnePasteIntoTheEditorAndOneBack(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil && os.Getenv("REQUIRE_TOOLCHAINS") == "" {
		t.Skip(err)
	}
	b := open(t, "?view=check", phone, withClipboard, before(axe(t)))
	b.checkCode(readFile(t, diagnoseData+"solutions/cpp/ignores-collisions.cc"))
	b.has("#fix", "data-state", "found")
	b.until(element("#program") + `.textContent.includes("your-code.cpp")`)
	b.click("#editor-title")
	b.click("#source-copy")
	b.until(clipboardText + ".then((text) => text == source.value)")
	b.click("#program-copy")
	b.says("#program-status", "Copied")
	program := eval[string](b, clipboardText)

	b.click("#locally-title")
	b.has("#program-save", "download", "lockkey.cpp")
	_, encoded, _ := strings.Cut(eval[string](b, attribute("#program-save", "href")), ",")
	if saved, err := base64.StdEncoding.DecodeString(encoded); string(saved) != program {
		t.Errorf("the download is another program: %v", err)
	}
	b.audit("the program")

	dir := t.TempDir()
	writeFiles(b, dir, map[string]string{"solution.cpp": program + readFile(t, diagnoseData+"editor/editor.cc")})
	editor := exec.CommandContext(t.Context(), "sh", "-c", "g++ solution.cpp && ./a.out")
	editor.Dir = dir
	output, err := editor.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	b.click("#program-output")
	b.paste(string(output))
	b.has("#diagnosis", "data-result", "failed")
	b.lock("111,101,111")
	b.until(inWindow("#diagnosis"))
}

func TestAPastedDiagnosisIsInView(t *testing.T) {
	const allPass = "10eQ0ZZZZZZZZZZZZZZZZZZGBG2h"
	for _, screen := range []option{desktop(700), phone} {
		b := open(t, "?kit=python", screen, withClipboard)
		for _, report := range []string{negativeOffsetsReport, allPass, negativeOffsetsReport} {
			b.click("#output")
			b.paste("Passed some cases.\n" + b.site + "?view=check&report=" + report + "\n")
			b.until(`location.search.includes("` + report + `") && document.activeElement.id == "diagnosis"`)
			b.run("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
			b.until(inWindow("#diagnosis"))
		}
	}
}
