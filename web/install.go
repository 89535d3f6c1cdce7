package web

import (
	"encoding/json"
	"fmt"

	"example.com/lockkey/app"
)

// The service worker and the manifest keep their addresses from one release to
// the next. A browser learns of a new release when their content changes.
const (
	workerName   = "worker.js"
	manifestName = "manifest.json"
)

// iconSides are the icon sizes, in pixels, that browsers require of an installable app.
var iconSides = []int{192, 512}

func iconName(side int) string { return fmt.Sprintf("icon-%d.png", side) }

type object = map[string]any

func encode(value object) []byte {
	text, _ := json.Marshal(value) // fails only for types that JSON lacks
	return text
}

// worker returns the service worker, preceded by the list of the files that it caches.
func (a assets) worker() *resource {
	hashes := map[string]string{}
	for address, file := range a.byAddress() {
		hashes[address] = file.hash
	}
	release := object{"folder": a.folder, "runner": a.onDemand[runnerName].folder, "hashes": hashes}
	return newResource(workerName,
		fmt.Appendf(nil, "\"use strict\";\nconst release = %s;\n%s", encode(release), ownSource("cache.js", workerName)))
}

// manifest returns the web app manifest. The path base is the installed app's ID.
func (a assets) manifest(base string) *resource {
	var icons []object
	for _, side := range iconSides {
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, object{"src": a.folder + iconName(side), "sizes": fmt.Sprintf("%[1]dx%[1]d", side),
				"type": "image/png", "purpose": purpose})
		}
	}
	english, korean := app.Names()
	return newResource(manifestName, encode(object{
		"id": base, "start_url": "./", "scope": "./", "display": "standalone",
		"name": english, "name_localized": object{"ko": korean},
		"icons": icons, "background_color": "#ffffff", "theme_color": "#ffffff",
	}))
}
