package ui

import (
	"testing"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func TestAButtonRunsTheActionOfItsLatestRender(t *testing.T) {
	f, ran := NewFrame(nil), ""
	clickFirstRender := f.latestAction("undo", func() { ran = "old" })
	Action(f, "undo", func() { ran = "new" })
	clickFirstRender(app.Event{Value: app.Undefined()})
	if ran != "new" {
		t.Errorf("the %s action ran", ran)
	}
}
