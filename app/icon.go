//go:build !js

package app

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
)

// Names returns the app's name in both languages.
func Names() (english, korean string) {
	return locale.AppName.In(locale.English), locale.AppName.In(locale.Korean)
}

// TabIcon returns the icon for a browser's tab, as SVG.
func TabIcon() []byte {
	name, _ := Names()
	return []byte(picture.Icon(32, 1).SVG(name))
}

// InstalledIcon returns the app's icon, as PNG. Its margin is what a phone
// may cut off to make it round.
func InstalledIcon(side int) []byte { return encodePNG(picture.Icon(side, side*22/100)) }
