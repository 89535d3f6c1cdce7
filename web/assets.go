package web

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"example.com/lockkey/app"
	"example.com/lockkey/wasm_exec/build"
)

//go:embed static
var static embed.FS

const (
	wasmName  = "app.wasm"
	shellName = "shell.html" // what the service worker shows offline
)

// packedSuffixes end the names of the compressed wasm, by encoding.
var packedSuffixes = map[string]string{"br": ".br", "gzip": ".gz"}

// assets lie in a folder named after the hash of them all. They can be cached
// for ever, and a page can only get those of its own release.
type assets struct {
	folder string
	files  map[string]*resource
}

func loadAssets(client fs.FS) (assets, error) {
	contents := map[string][]byte{"icon.svg": app.TabIcon()}
	// The parts of the stylesheet and of the script are joined, to save requests.
	for _, source := range []struct {
		files         fs.FS
		pattern, into string
	}{
		{static, "static/*.css", "style.css"},
		{client, "wasm_exec.js", "boot.js"},
		{static, "static/offline.js", "boot.js"},
		{static, "static/boot.js", "boot.js"},
	} {
		names, _ := fs.Glob(source.files, source.pattern) // fails only for a malformed pattern
		for _, name := range names {
			content, err := fs.ReadFile(source.files, name)
			if err != nil {
				return assets{}, err
			}
			contents[source.into] = append(contents[source.into], content...)
		}
	}
	contents["style.css"] = append(contents["style.css"], app.Stylesheet()...)

	files := map[string]*resource{}
	for name, content := range contents {
		files[name] = newResource(name, content)
		files[name].packed = map[string][]byte{"br": build.Brotli(content, build.Best), "gzip": build.Gzip(content)}
	}
	wasm, err := loadWasm(client)
	if err != nil {
		return assets{}, err
	}
	files[wasmName] = wasm
	for _, side := range iconSides {
		files[iconName(side)] = newResource(iconName(side), app.InstalledIcon(side))
	}

	// The shell names the folder, so the folder's hash is of a shell that does not yet.
	a := assets{files: files}
	files[shellName] = a.page(app.Shell(), "")
	var hashes strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hashes.WriteString(files[name].hash)
	}
	a.folder = "assets/" + hash([]byte(hashes.String())) + "/"
	files[shellName] = a.page(app.Shell(), "")
	return a, nil
}

func loadWasm(client fs.FS) (*resource, error) {
	body, err := fs.ReadFile(client, wasmName)
	if err != nil {
		return nil, err
	}
	wasm := newResource(wasmName, body)
	wasm.packed = map[string][]byte{}
	for encoding, suffix := range packedSuffixes {
		if wasm.packed[encoding], err = fs.ReadFile(client, wasmName+suffix); err != nil {
			return nil, err
		}
	}
	return wasm, nil
}
