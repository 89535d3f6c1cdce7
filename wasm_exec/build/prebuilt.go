//go:build release

package build

import (
	"embed"
	"io/fs"
)

// dist is filled by the release command. Only the Brotli form of each large
// file is embedded, and the server derives the others from it.
//
//go:embed dist/wasm_exec.js dist/app.wasm.br dist/runner/*.br dist/packages/*/*.br
var dist embed.FS

func prebuilt() fs.FS {
	files, _ := fs.Sub(dist, "dist") // fails only for a malformed name
	return files
}
