//go:build !release

package build

import "io/fs"

func prebuilt() fs.FS { return nil }
