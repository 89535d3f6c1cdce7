package web

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"example.com/lockkey/wasm_exec/build"
)

// A bundle is a set of files in a folder that is named after their hash, so a
// browser can cache them for ever.
type bundle struct {
	folder string               // relative to the page, with a slash at the end
	files  map[string]*resource // by name
}

func newBundle(prefix string, files map[string]*resource) bundle {
	var list strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list.WriteString(name + " " + files[name].hash + "\n")
	}
	return bundle{assetsFolder + prefix + hash([]byte(list.String())) + "/", files}
}

// onDemand holds, by name, the bundles that only the code runner needs. A browser
// downloads them when they are first used, and keeps them from one release to
// the next for as long as they do not change.
type onDemand map[string]bundle

// runnerName is the name of the bundle with the checker and the sandbox's own files.
const runnerName = "runner"

// loadOnDemand makes a bundle of the static folder runner, and one of each folder that package build has
// made. Folders of one name make one bundle. A file system among built may be nil.
func loadOnDemand(runner fs.FS, built ...fs.FS) (onDemand, error) {
	files, err := loadRunner(runner)
	if err != nil {
		return nil, err
	}
	contents := map[string]map[string]*resource{runnerName: files}
	for _, folders := range built {
		for _, compressed := range glob(folders, "*/*.br") {
			source := strings.TrimSuffix(compressed, ".br")
			name, file, _ := strings.Cut(source, "/")
			if contents[name] == nil {
				contents[name] = map[string]*resource{}
			}
			if contents[name][file], err = loadResource(folders, source); err != nil {
				return nil, err
			}
		}
	}
	bundles := onDemand{}
	for name, files := range contents {
		bundles[name] = newBundle(name+"-", files)
	}
	return bundles, nil
}

// loadRunner leaves out what no browser loads, such as type declarations and tests.
func loadRunner(runner fs.FS) (map[string]*resource, error) {
	files := map[string]*resource{}
	for _, name := range glob(runner, "*.*") {
		if mediaTypes[path.Ext(name)] == "" || strings.Contains(name, ".test.") {
			continue
		}
		content, err := fs.ReadFile(runner, name)
		if err != nil {
			return nil, err
		}
		files[name] = newResourceAtLevel(name, content, build.Best)
	}
	return files, nil
}

// index tells the page each bundle's folder, and the uncompressed
// size of each file.
func (bundles onDemand) index() object {
	index := object{}
	for name, b := range bundles {
		sizes := map[string]int{}
		for file, res := range b.files {
			sizes[file] = res.size
		}
		index[name] = object{"folder": b.folder, "sizes": sizes}
	}
	return index
}

func glob(files fs.FS, pattern string) []string {
	if files == nil {
		return nil
	}
	names, _ := fs.Glob(files, pattern) // fails only for a malformed pattern
	return names
}
