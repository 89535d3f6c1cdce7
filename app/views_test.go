package app

import (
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
