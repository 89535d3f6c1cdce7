package web

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"example.com/lockkey/app"
	"example.com/lockkey/wasm_exec/build"
)

// loadTextAssets joins all stylesheets into one and all scripts into one, to save requests.
func loadTextAssets(client fs.FS) (map[string]*resource, error) {
	goRuntime, err := fs.ReadFile(client, "wasm_exec.js")
	if err != nil {
		return nil, err
	}
	files := map[string]*resource{}
	for name, content := range map[string]string{
		"icon.svg":  string(app.TabIcon()),
		"style.css": stylesheet(),
		"boot.js":   bootScript(string(goRuntime)),
	} {
		files[name] = newResourceAtLevel(name, []byte(content), build.Best)
	}
	return files, nil
}

// stylesheet joins every static/*.css in the order of their names, and adds the colours of pictures.
func stylesheet() string {
	var joined strings.Builder
	for _, name := range glob(static, "static/*.css") {
		joined.WriteString(ownSource(path.Base(name)))
	}
	return joined.String() + app.Stylesheet()
}

// bootScript joins the page's scripts. The toolchain's wasm_exec.js gets goapp.js's stand-in for Reflect.
func bootScript(goRuntime string) string {
	return ownSource("loader.js", "goapp.js") +
		"((Reflect) => {\n" + goRuntime + "})(lockkeyGoApp.reflect);\n" +
		ownSource("cache.js", "offline.js", "sketch.js", "boot.js", "darkened.js")
}

// commentsAndIndents matches only comments that start a line, so it needs no parser to tell them from strings.
var commentsAndIndents = regexp.MustCompile(`(?m)^\s*((//.*|/\*([^*]|\*+[^*/])*\*+/)\s*)*`)

// ownSource joins files of the folder static, without their comments, which a first visit should not wait for.
func ownSource(names ...string) string {
	var joined strings.Builder
	for _, name := range names {
		content, err := static.ReadFile("static/" + name)
		if err != nil {
			panic(err) // the files are embedded, so only a misspelt name can cause it
		}
		joined.Write(commentsAndIndents.ReplaceAll(unixLines(content), nil))
	}
	return joined.String()
}
