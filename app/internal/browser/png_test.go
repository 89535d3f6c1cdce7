package browser

import (
	"bytes"
	"compress/zlib"
	"image"
	"image/color"
	"image/png"
	"testing"
)

func TestAPNGDecodesToItsPixels(t *testing.T) {
	want := image.NewRGBA(image.Rect(0, 0, 3, 2))
	for i := range 6 {
		want.Set(i%3, i/3, color.RGBA{uint8(40 * i), uint8(i), uint8(255 - i), 255})
	}
	file := encodePNG(want, func(data []byte) []byte {
		var compressed bytes.Buffer
		w := zlib.NewWriter(&compressed)
		_, _ = w.Write(data)
		_ = w.Close()
		return compressed.Bytes()
	})
	got, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got.Bounds() != want.Rect || !bytes.Equal(got.(*image.NRGBA).Pix, want.Pix) {
		t.Errorf("got %v; want %v", got, want)
	}
}
