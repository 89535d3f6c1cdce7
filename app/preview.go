//go:build !js

package app

import (
	"bytes"
	"image/png"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
)

// The size of a link's picture that chat apps expect. web/page.html states it too.
const (
	previewWidth  = 1200
	previewHeight = 630
)

// Preview draws the picture that a link unfolds with, as PNG. Its size is fixed
// and grids are bounded, so the work is too.
func Preview(query string) ([]byte, error) {
	if _, err := address.Parse(query); err != nil {
		return nil, err
	}
	return encodePNG(newSession("", query, locale.English).preview()), nil
}

func encodePNG(scene picture.Scene) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, scene.Raster()) // writing to memory cannot fail
	return file.Bytes()
}

func (s *session) preview() picture.Scene {
	if s.view == address.Play {
		return picture.Riddle(s.firstRound().Puzzle, previewWidth, previewHeight)
	}
	p := s.editor.Puzzle()
	if failure, ok := s.check.Smallest(); ok {
		p = failure.Puzzle
	}
	at, _ := p.NearestMiss()
	return picture.Sheet(p, at, previewWidth, previewHeight)
}
