package web

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"example.com/lockkey/app"
)

// These two keep their addresses from one release to the next, which is how a
// browser finds that there is a new one.
const (
	workerName   = "worker.js"
	manifestName = "manifest.json"
)

// iconSides are those that browsers ask of an app to install.
var iconSides = []int{192, 512}

func iconName(side int) string { return fmt.Sprintf("icon-%d.png", side) }

type object = map[string]any

func encode(value object) []byte {
	text, _ := json.Marshal(value) // fails only for types that JSON lacks
	return text
}

// worker returns the service worker, with the list of what it has to store.
func (a assets) worker() *resource {
	script, _ := static.ReadFile("static/" + workerName) // it is embedded
	release := object{"folder": a.folder, "files": slices.Sorted(maps.Keys(a.files))}
	return newResource(workerName, fmt.Appendf(nil, "const release = %s;\n%s", encode(release), script))
}

// manifest describes the installed app, which a browser knows by the path base.
func (a assets) manifest(base string) *resource {
	var icons []object
	for _, side := range iconSides {
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, object{"src": a.folder + iconName(side), "sizes": fmt.Sprintf("%[1]dx%[1]d", side), "type": "image/png", "purpose": purpose})
		}
	}
	english, korean := app.Names()
	return newResource(manifestName, encode(object{
		"id": base, "start_url": "./", "scope": "./", "display": "standalone",
		"name": english, "name_localized": object{"ko": korean},
		"icons": icons, "background_color": "#ffffff", "theme_color": "#ffffff",
	}))
}
