//go:build webdriver

package webdriver

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"io"
	"net/http"
	"strings"
	"testing"
)

// The contest's example.
const (
	exampleKey  = "000,100,011"
	exampleLock = "111,110,101"
	example     = "?key=" + exampleKey + "&lock=" + exampleLock
)

func TestMainPaths(t *testing.T) {
	app := startSite(t)
	for _, e := range []engine{firefox(object{}), webKit()} {
		t.Run(e.name, func(t *testing.T) {
			browser := e.start(t)
			for _, path := range []struct {
				name string
				take func(*session)
			}{
				{"Draw", draw},
				{"Paste", paste},
				{"Picture", savePicture},
				{"Learn", learn},
				{"Explain", explain},
				{"Play", play},
				{"JavaScript", checkJavaScript},
				{"Python", checkPython},
				{"Early", func(s *session) { drawBeforeTheWasm(s, app) }},
				{"Offline", func(s *session) { workOffline(s, app) }},
			} {
				t.Run(path.name, func(t *testing.T) {
					s := &session{t, browser.address, host(t, app).URL + "/"}
					defer s.saveScreenshot()
					path.take(s)
					s.until(`document.querySelector("#failure").hidden && document.documentElement.scrollWidth <= document.documentElement.clientWidth`)
				})
			}
		})
	}
}

func draw(s *session) {
	s.visit("")
	s.has("#verdict", "data-opens", "true")
	s.drag("#lock", topCell(0), topCell(2))
	s.has("#lock", "data-rows", "000,110,101")
	s.has("#verdict", "data-opens", "false")
	s.drag("#key", topCell(0))
	s.has("#key", "data-rows", "100,100,011")
	s.press(control, "z")
	s.has("#key", "data-rows", exampleKey)

	s.visit("?lang=ko")
	s.has("#lock", "data-rows", "000,110,101")
	s.click("#cut")
	s.says("#verdict", "열려요")
	s.click("#share")
	s.until(`[...document.querySelectorAll("dialog[open] input")].some(field => field.value.includes("p="))`)
	s.click("#close")
	s.until(`!document.querySelector("dialog[open]")`)
}

func paste(s *session) {
	s.visit("")
	s.copyText("solution([[1, 0], [0, 0]], [[1, 1], [1, 0]])")
	s.press(control, "v")
	s.has("#key", "data-rows", "10,00")
	s.has("#lock", "data-rows", "11,10")
}

func savePicture(s *session) {
	s.visit("")
	s.click("#puzzle-menu")
	s.click("#picture")
	s.until(element("#picture-image") + "?.naturalWidth")
	var address string
	must(s.T, s.evaluate(element("#picture-save")+".href", &address))
	file, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(address, "data:image/png;base64,"))
	must(s.T, err)
	picture, err := png.Decode(bytes.NewReader(file))
	must(s.T, err)
	brass := 0
	for x := range picture.Bounds().Dx() {
		if red, green, blue, _ := picture.At(x, picture.Bounds().Dy()/2).RGBA(); red>>8 == 0xe3 && green>>8 == 0xa5 && blue>>8 == 0x24 {
			brass++
		}
	}
	if brass < 50 {
		s.Errorf("the picture's middle row has %d pixels of the key's colour", brass)
	}
}

func learn(s *session) {
	s.visit("")
	s.click("#to-learn")
	s.has("#lesson", "data-chapter", "1")
	s.click("#task-3")
	s.has("#task-3", "aria-pressed", "true")
	s.click("#lesson-turn")
	s.has("#fit", "data-placement", "1,0,0")
	s.visit("?view=learn&chapter=3")
	s.has("#lesson", "data-chapter", "3")
	s.drag("#lesson-slider", [2]float64{0.1, 0.5}, [2]float64{0.99, 0.5})
	s.says("#reply", "It opens")
}

func explain(s *session) {
	s.visit(example + "&view=explain&method=pad&listing=java")
	s.has("#walk", "data-steps", "44")
	s.says("#listing", "class Solution")
	s.drag("#scrubber", [2]float64{0.05, 0.5}, [2]float64{0.999, 0.5})
	s.has("#walk", "data-step", "44")
	s.until(`(method.focus(), document.activeElement == method)`)
	s.press(arrowDown)
	s.has("#walk", "data-steps", "65")
}

func play(s *session) {
	s.visit("?view=play&day=2026-01-01")
	s.has("#daily", "data-round", "1")

	s.visit(example + "&view=play")
	s.has("#fit", "data-placement", "0,0,-4")
	s.click("#play-turn")
	s.press(arrowDown)
	for range 5 {
		s.press(arrowRight)
	}
	s.has("#verdict", "data-opens", "true")
}

func checkJavaScript(s *session) {
	s.visit("?view=check")
	s.copyText("function solution(key, lock) {\n  return true\n}")
	s.click("#source")
	s.press(control, "v")
	s.until(element("#source") + `.value.includes("return true")`)
	s.runCode("data-result", "failed")
}

// runCode presses Check, and expects a diagnosis with an attribute.
func (s *session) runCode(name, want string) {
	s.Helper()
	s.click("#run")
	s.until(element("#diagnosis, #problem"))
	var problem string
	must(s.T, s.evaluate(element("#problem")+`?.innerText ?? ""`, &problem))
	if problem != "" {
		s.Fatal(problem)
	}
	s.has("#diagnosis", name, want)
}

func checkPython(s *session) {
	s.visit("?view=check")
	s.click("#sample")
	s.runCode("data-mistake", "ignores-collisions")
}

func drawBeforeTheWasm(s *session, app http.Handler) {
	drawn := make(chan struct{})
	s.site = host(s.T, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-drawn:
			case <-s.Context().Done():
			}
		}
		app.ServeHTTP(w, r)
	})).URL + "/"
	s.post("/url", object{"url": s.site})
	s.drag("#lock", topCell(0), topCell(2))
	s.has("#lock", "data-rows", "000,110,101")
	close(drawn)
	s.waitReady()
	s.has("#verdict", "data-opens", "false")
	s.press(control, "z")
	s.has("#lock", "data-rows", exampleLock)
}

// workOffline checks code once, and then again with the server gone.
func workOffline(s *session, app http.Handler) {
	server := host(s.T, app)
	s.site = server.URL + "/"
	s.visit("")
	s.equals("navigator.serviceWorker.controller?.state", "activated")
	checkJavaScript(s)
	s.until(`caches.match(JSON.parse(boot.dataset.bundles).acorn.folder + "acorn.mjs")`)
	server.CloseClientConnections()
	server.Close()
	s.visit("?view=check")
	s.runCode("data-result", "failed")
}

func TestFirefoxWithCookiesBlocked(t *testing.T) {
	s := firefox(object{"network.cookie.cookieBehavior": 2}).start(t)
	s.site = host(t, startSite(t)).URL + "/"
	s.visit("")
	s.drag("#lock", topCell(0))
	s.has("#verdict", "data-opens", "false")
	s.says("#notice", "not saved")
}

func TestAnEmbedInFirefoxWithCrossSiteCookiesBlocked(t *testing.T) {
	s := firefox(object{"network.cookie.cookieBehavior": 1}).start(t)
	app := host(t, startSite(t))
	blog := host(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!DOCTYPE html><iframe width="1000" height="700" src="`+app.URL+`/?embed=1"></iframe>`)
	}))
	s.post("/url", object{"url": strings.Replace(blog.URL, "127.0.0.1", "localhost", 1)}) // another site, not only another port
	s.post("/frame", object{"id": 0})
	s.waitReady()
	s.drag("#lock", topCell(0))
	s.has("#verdict", "data-opens", "false")
}

func TestAPictureInFirefoxThatResistsFingerprinting(t *testing.T) {
	s := firefox(object{"privacy.resistFingerprinting": true}).start(t)
	s.site = host(t, startSite(t)).URL + "/"
	savePicture(s)
}
