package web

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lockkey/app"
	"example.com/lockkey/wasm_exec/build"
)

//go:embed static
var static embed.FS

const wasmName = "app.wasm"

// assets lie in a folder named after the hash of them all. They can be cached
// for ever, and a page can only get those of its own release.
type assets struct {
	folder string
	files  map[string]*resource
}

func (a assets) at(urlPath string) (*resource, bool) {
	folder, name := path.Split(urlPath)
	file, ok := a.files[name]
	return file, ok && folder == a.folder
}

func loadAssets(client fs.FS) (assets, error) {
	contents := map[string][]byte{}
	// The parts of the stylesheet and of the script are joined, to save requests.
	for _, source := range []struct {
		files         fs.FS
		pattern, into string
	}{
		{static, "static/*.css", "style.css"},
		{static, "static/icon.svg", "icon.svg"},
		{client, "wasm_exec.js", "boot.js"},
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

	var hashes strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hashes.WriteString(files[name].hash)
	}
	return assets{"assets/" + hash([]byte(hashes.String())) + "/", files}, nil
}

func loadWasm(client fs.FS) (*resource, error) {
	body, err := fs.ReadFile(client, wasmName)
	if err != nil {
		return nil, err
	}
	wasm := newResource(wasmName, body)
	wasm.packed = map[string][]byte{}
	for encoding, suffix := range map[string]string{"br": ".br", "gzip": ".gz"} {
		if wasm.packed[encoding], err = fs.ReadFile(client, wasmName+suffix); err != nil {
			return nil, err
		}
	}
	return wasm, nil
}
