//go:build release

package build

import (
	"embed"
	"io/fs"
)

// dist is filled by the release command.
//
//go:embed dist
var dist embed.FS

func prebuilt() fs.FS {
	files, _ := fs.Sub(dist, "dist") // fails only for a malformed name
	return files
}
