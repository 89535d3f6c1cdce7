//go:build !js

package app

import (
	"bytes"
	"image/png"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/picture"
)

// The size of a link's picture that chat apps expect. web/page.html states it too.
const (
	previewWidth  = 1200
	previewHeight = 630
)

// Preview draws the picture that a chat app shows for a link, as PNG. The work is
// bounded, since the picture's size is fixed and grids have a largest size.
func Preview(query string) ([]byte, error) {
	if _, err := address.Parse(query); err != nil {
		return nil, err
	}
	return encodePNG(newFrame(envWithoutStorage("", query, "")).view().Preview(previewWidth, previewHeight)), nil
}

func encodePNG(scene picture.Scene) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, scene.Raster()) // writing to memory cannot fail
	return file.Bytes()
}
