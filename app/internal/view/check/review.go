package check

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/solver/diagnose"
)

// reviewLink leads from a mistake to the task in Learn that teaches how to avoid it.
func reviewLink(f ui.Frame, m diagnose.Mistake) app.UI {
	chapter, step, ok := lesson.Teaching(m.Name)
	if !ok {
		return nil
	}
	return ui.ViewLink(f, locale.ReviewChapter(chapter), address.Address{View: address.Learn, Chapter: int(chapter), Step: step}).Class("review")
}
