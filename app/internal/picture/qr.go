package picture

import "rsc.io/qr"

const (
	// maxScannable is the most modules across that a phone reads from a projector or a sheet of paper: version 25.
	maxScannable = 117
	quietZone    = 4 // modules of white around the code
)

// QR draws a link as a QR code, a unit to a module. It reports false if the link is too long to scan.
func QR(link string) (Picture, bool) {
	code, err := qr.Encode(link, qr.L)
	if err != nil || code.Size > maxScannable {
		return Picture{}, false
	}
	dark := Layer{Ink: QRDark}
	for y := range code.Size {
		for x := range code.Size {
			switch {
			case !code.Black(x, y):
			case code.Black(x-1, y):
				dark.Rects[len(dark.Rects)-1].W++
			default:
				dark.Rects = append(dark.Rects, Rect{X: x, Y: y, W: 1, H: 1})
			}
		}
	}
	frame := Rect{W: code.Size, H: code.Size}.inset(-quietZone, 0)
	return Picture{frame, []Layer{{Ink: QRLight, Rects: []Rect{frame}}, dark}}, true
}
