package browser

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// PNG encodes an opaque picture, or returns nil if the browser cannot compress.
// It waits for the browser, so call it from a goroutine and not from a listener.
//
// Package image/png would add 99 KB to the wasm. A canvas could do the work, but
// browsers that resist fingerprinting falsify what is read back from one.
func PNG(img *image.RGBA) []byte { return encodePNG(img, deflate) }

func encodePNG(img *image.RGBA, compress func([]byte) []byte) []byte {
	const bitDepth, rgba, noFilter = 8, 6, 0
	width, height := img.Rect.Dx(), img.Rect.Dy()
	rows := make([]byte, 0, height*(1+4*width))
	for y := range height {
		rows = append(append(rows, noFilter), img.Pix[y*img.Stride:][:4*width]...)
	}
	compressed := compress(rows)
	if compressed == nil {
		return nil
	}
	header := slices.Concat(bigEndian(uint32(width)), bigEndian(uint32(height)), []byte{bitDepth, rgba, 0, 0, 0})
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", header), chunk("IDAT", compressed), chunk("IEND", nil))
}

func chunk(name string, data []byte) []byte {
	body := append([]byte(name), data...)
	return slices.Concat(bigEndian(uint32(len(data))), body, bigEndian(crc32.ChecksumIEEE(body)))
}

func bigEndian(n uint32) []byte { return binary.BigEndian.AppendUint32(nil, n) }

// deflate has the browser compress data in the zlib format. It returns nil if the browser cannot.
func deflate(data []byte) []byte {
	result := make(chan []byte, 1)
	err := try(func() {
		response := app.Window().Get("Response")
		stream := response.New(toJS(data)).Get("body").Call("pipeThrough", app.Window().Get("CompressionStream").New("deflate"))
		readBuffer(response.New(stream).Call("arrayBuffer"), func(content []byte, _ bool) { result <- content })
	})
	if err != nil {
		return nil
	}
	return <-result
}
