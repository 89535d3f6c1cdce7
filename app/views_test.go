package app

import (
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/lockkey/app/internal/address"
)

func TestEveryViewThatALinkCanNameHasATab(t *testing.T) {
	var names []address.View
	for _, tab := range tabs {
		names = append(names, tab.name)
	}
	if !slices.Equal(names, address.Views) {
		t.Errorf("the tabs are %q, and links name %q", names, address.Views)
	}
}

func TestOnlyTheFrameImportsAView(t *testing.T) {
	packages, _ := filepath.Glob("internal/*")
	views, _ := filepath.Glob("internal/view/*")
	checked := 0
	for _, dir := range append(packages, views...) {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			continue // a file, or a folder without Go
		}
		checked++
		for _, path := range pkg.Imports {
			if strings.HasSuffix(path, "lockkey/app") || strings.Contains(path, "/internal/view/") {
				t.Errorf("%s imports %s", dir, path)
			}
		}
	}
	if checked < len(tabs) {
		t.Errorf("found only %d packages", checked)
	}
}

func TestNoKeyIsDeclaredTwiceInOnePlace(t *testing.T) {
	f := newTestTab().load("")
	for name, v := range f.views {
		onWindow := map[string]bool{}
		for _, keymap := range append(v.Keys(), f.keys()) {
			seen := onWindow
			if keymap.NeedsFocus {
				seen = map[string]bool{}
			}
			for _, shortcut := range keymap.Shortcuts {
				for key := range strings.FieldsSeq(shortcut.Keys) {
					if seen[key] {
						t.Errorf("%s has %s twice", name.ID(), key)
					}
					seen[key] = true
				}
			}
		}
	}
}
