package web

import (
	"embed"
	"io/fs"

	"example.com/lockkey/app"
)

//go:embed static
var static embed.FS

const (
	assetsFolder = "assets/" // holds the folders of all bundles
	wasmName     = "app.wasm"
	shellName    = "shell.html" // the page without a puzzle, which the service worker shows offline
)

// assets are the files of one release. A page names its bundles by their
// hashes, so it never gets a file of another release.
type assets struct {
	bundle   // what every visit needs
	onDemand onDemand
}

func loadAssets(client, packages fs.FS) (assets, error) {
	files, err := loadTextAssets(client)
	if err != nil {
		return assets{}, err
	}
	files[wasmName], err = loadResource(client, wasmName)
	if err != nil {
		return assets{}, err
	}
	for _, side := range iconSides {
		files[iconName(side)] = newResource(iconName(side), app.InstalledIcon(side))
	}
	runner, _ := fs.Sub(static, "static/"+runnerName) // fails only for a malformed name
	a := assets{bundle: bundle{files: files}}
	a.onDemand, err = loadOnDemand(runner, client, packages)
	if err != nil {
		return assets{}, err
	}

	// The shell contains the folder's name, and that name is a hash of the shell
	// among others. So render the shell with an empty name, hash, and render it again.
	files[shellName] = a.page(app.Shell(), "")
	a.bundle = newBundle("", files)
	files[shellName] = a.page(app.Shell(), "")
	return a, nil
}

// byAddress returns the files of all bundles, by their addresses relative to the page.
func (a assets) byAddress() map[string]*resource {
	files := map[string]*resource{}
	add := func(b bundle) {
		for name, file := range b.files {
			files[b.folder+name] = file
		}
	}
	add(a.bundle)
	for _, b := range a.onDemand {
		add(b)
	}
	return files
}
