package web

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"example.com/lockkey/app"
	"example.com/lockkey/wasm_exec/build"
)

// loadTextAssets joins the stylesheets into a few and all scripts into one, to save requests.
func loadTextAssets(client fs.FS) (map[string]*resource, error) {
	goRuntime, err := fs.ReadFile(client, "wasm_exec.js")
	if err != nil {
		return nil, err
	}
	texts := stylesheets()
	texts["icon.svg"], texts["boot.js"] = string(app.TabIcon()), bootScript(string(goRuntime))
	files := map[string]*resource{}
	for name, content := range texts {
		files[name] = newResourceAtLevel(name, []byte(content), build.Best)
	}
	return files, nil
}

// stylesheets returns one for each view, which is all that its page waits for, and rest.css,
// which boot.js adds for the running app. The files are joined in the order of their names.
func stylesheets() map[string]string {
	join := func(wanted func(name string) bool) string {
		var joined strings.Builder
		for _, file := range glob(static, "static/*.css") {
			if name := path.Base(file); wanted(name) {
				joined.WriteString(ownSource(name))
			}
		}
		return joined.String()
	}
	isRest := func(name string) bool { return name == "dialogs.css" || strings.HasPrefix(name, "view-") }
	common := join(func(name string) bool { return !isRest(name) }) + app.Stylesheet()
	sheets := map[string]string{"rest.css": join(isRest)}
	for _, view := range app.ViewNames() {
		sheets[view+".css"] = common + join(func(name string) bool { return strings.HasPrefix(name, "view-"+view) })
	}
	return sheets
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
