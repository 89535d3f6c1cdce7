//go:build webdriver

package webdriver

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A session is a browser window, used by one test at a time.
type session struct {
	*testing.T
	address string // of the session on its WebDriver server
	site    string // ends in a slash
}

// start opens a browser with a new profile, until the test ends.
func (e engine) start(t *testing.T) *session {
	driver, home := exec.Command(e.driver), t.TempDir()
	driver.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home)
	s := &session{T: t, address: listen(t, driver, "--port=%d")}
	var created struct{ SessionID string }
	must(t, s.request(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": e.capabilities}}, &created))
	s.address += "/session/" + created.SessionID
	t.Cleanup(func() { _ = s.request(http.MethodDelete, "", nil, nil) })
	s.post("/window/rect", object{"width": 1280, "height": 1100})
	return s
}

// request sends a WebDriver command, and decodes its value into result unless that is nil.
func (s *session) request(method, path string, parameters object, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		if err := json.NewEncoder(&body).Encode(parameters); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience) // the test's own is over when it cleans up
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, s.address+path, &body)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %.300s", path, answer.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (s *session) post(path string, parameters object) {
	s.Helper()
	must(s.T, s.request(http.MethodPost, path, parameters, nil))
}

func (s *session) evaluate(expression string, result any) error {
	return s.request(http.MethodPost, "/execute/sync", object{"script": "return (async () => (" + expression + "))()", "args": []any{}}, result)
}

// equals waits until an expression, as a string, has the wanted value.
func (s *session) equals(expression, want string) {
	s.Helper()
	err := retry(func() error {
		var got string
		if err := s.evaluate("String(await ("+expression+"))", &got); err != nil || got == want {
			return err
		}
		return fmt.Errorf("is %.300q; want %q", got, want)
	})
	if err != nil {
		var text string
		_ = s.evaluate("document.body.innerText", &text)
		s.Fatalf("%s\n%v\nThe page says: %.1500q", expression, err, text)
	}
}

func (s *session) until(condition string) {
	s.Helper()
	s.equals("!!await ("+condition+")", "true")
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func (s *session) has(selector, name, want string) {
	s.Helper()
	s.equals(fmt.Sprintf("%s.getAttribute(%q)", element(selector), name), want)
}

func (s *session) says(selector, words string) {
	s.Helper()
	s.until(fmt.Sprintf("%s.innerText.includes(%q)", element(selector), words))
}

func (s *session) visit(query string) {
	s.Helper()
	s.post("/url", object{"url": s.site + query})
	s.waitReady()
}

func (s *session) waitReady() {
	s.Helper()
	s.has("html", "data-ready", "")
}

// drag presses the mouse on an element and moves it through points, each a pair of fractions across and down.
func (s *session) drag(selector string, points ...[2]float64) {
	s.Helper()
	s.until(element(selector) + "?.getClientRects().length")
	var box struct{ X, Y, Width, Height float64 }
	must(s.T, s.evaluate(fmt.Sprintf(`%[1]s.scrollIntoView({block: "center"}), %[1]s.getBoundingClientRect().toJSON()`, element(selector)), &box))
	var actions []object
	for i, p := range points {
		actions = append(actions, object{"type": "pointerMove", "duration": 0, "x": int(box.X + p[0]*box.Width), "y": int(box.Y + p[1]*box.Height)})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": 0})
		}
	}
	s.post("/actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": append(actions, object{"type": "pointerUp", "button": 0})}}})
}

func (s *session) click(selector string) {
	s.Helper()
	s.drag(selector, [2]float64{0.5, 0.5})
}

// topCell returns the middle of a cell in the top row of a 3×3 grid, as fractions of its sides.
func topCell(col float64) [2]float64 { return [2]float64{(col + 0.5) / 3, 0.5 / 3} }

// WebDriver's codes for keys.
const (
	control    = "\uE009"
	arrowRight = "\uE014"
	arrowDown  = "\uE015"
)

// press holds keys down together, and releases them.
func (s *session) press(keys ...string) {
	s.Helper()
	var down, up []object
	for _, key := range keys {
		down = append(down, object{"type": "keyDown", "value": key})
		up = append([]object{{"type": "keyUp", "value": key}}, up...)
	}
	s.post("/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": append(down, up...)}}})
}

// copyText puts text on the clipboard with Ctrl+C, from a field that it adds for the purpose.
func (s *session) copyText(text string) {
	s.Helper()
	must(s.T, s.evaluate(fmt.Sprintf(`(field => (field.focus(), field.select()))(
		document.body.appendChild(Object.assign(document.createElement("textarea"), {id: "copied", value: %q})))`, text), nil))
	s.press(control, "c")
	must(s.T, s.evaluate(element("#copied")+".remove()", nil))
}

// saveScreenshot writes a picture of the window into the folder $SCREENSHOTS, if that is set.
func (s *session) saveScreenshot() {
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		var file []byte
		must(s.T, s.request(http.MethodGet, "/screenshot", nil, &file))
		must(s.T, os.WriteFile(filepath.Join(dir, strings.ReplaceAll(s.Name(), "/", "-")+".png"), file, 0o600))
	}
}
