package picture

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// An Ink is a colour, named for what it shows.
type Ink string

// The inks.
const (
	Paper     Ink = "paper"
	Veil      Ink = "veil" // fades what hangs over the lock's edge
	Groove    Ink = "groove"
	Cut       Ink = "cut" // a groove that cutting the lock would make
	KeyPlate  Ink = "key-plate"
	LockPlate Ink = "lock-plate"
	Bow       Ink = "bow"
	Shackle   Ink = "shackle"
	Mesh      Ink = "mesh"
	Steel     Ink = "steel"
	Brass     Ink = "brass"
	Stud      Ink = "stud"
	KeyEdge   Ink = "key-edge"
	Collision Ink = "collision"
	Cross     Ink = "cross"
	GapTint   Ink = "gap-tint"
	GapEdge   Ink = "gap-edge"
	Cursor    Ink = "cursor"
	Pencil    Ink = "pencil" // notes on a picture
	Outline   Ink = "outline"
	Margin    Ink = "margin"  // a method's board beyond the lock
	QRDark    Ink = "qr-dark" // a scanner needs dark on light in either theme
	QRLight   Ink = "qr-light"
	Good      Ink = "good"
	Reached   Ink = "reached" // a placement that a search can get to
)

// palette holds each ink as 0xRRGGBBAA.
var palette = map[Ink]struct{ light, dark uint32 }{
	Paper:     {0xffffffff, 0x1e232cff},
	Veil:      {0xffffff94, 0x1e232c90},
	Groove:    {0xfdfcf8ff, 0x12151bff},
	Cut:       {0xfdfcf8c8, 0x12151bb4},
	KeyPlate:  {0xf1dca4ff, 0x54431cff},
	LockPlate: {0xc0c9d9ff, 0x39445aff},
	Bow:       {0xe5bd5cff, 0xa98229ff},
	Shackle:   {0x96a2baff, 0x5d6d8cff},
	Mesh:      {0xa9adb5a0, 0x39414fc0},
	Steel:     {0x4c5c76ff, 0x7387a8ff},
	Brass:     {0xe3a524ff, 0xecb33cff},
	Stud:      {0x775108ff, 0x6b4805ff},
	KeyEdge:   {0xb57a06ff, 0xf5c866ff},
	Collision: {0xcc2f2fff, 0xd63c3cff},
	Cross:     {0xffffffff, 0xffffffff},
	GapTint:   {0xffe3dfff, 0x47201fff},
	GapEdge:   {0xcc2f2fff, 0xff8f85ff},
	Pencil:    {0x5c6472ff, 0xa4adbbff},
	Outline:   {0x1e2430ff, 0xf2f4f7ff},
	Margin:    {0xf1efe8ff, 0x2a303bff},
	QRDark:    {0x000000ff, 0x000000ff},
	QRLight:   {0xffffffff, 0xffffffff},
	Good:      {0x12804aff, 0x1f9a5cff},
	Reached:   {0x9dbbeaff, 0x3d5f99ff},
	Cursor:    {0x0b63e5ff, 0x8ec2ffff},
}

// lightColour returns a layer's colour on white paper.
func (l Layer) lightColour() uint32 { return cmp.Or(l.Shade, palette[l.Ink].light) }

// Stylesheet returns the CSS that gives each ink its colour, in light and dark.
// Printing uses the light colours.
func Stylesheet() string {
	var light, dark strings.Builder
	for _, ink := range slices.Sorted(maps.Keys(palette)) {
		const rule = "[data-ink=%q] { color: #%08x; }\n"
		fmt.Fprintf(&light, rule, ink, palette[ink].light)
		fmt.Fprintf(&dark, rule, ink, palette[ink].dark)
	}
	return light.String() + "@media screen and (prefers-color-scheme: dark) {\n" + dark.String() + "}\n"
}
