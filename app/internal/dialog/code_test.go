package dialog

import (
	"testing"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
)

func TestEveryKitLanguageHasItsNameAndItsFormat(t *testing.T) {
	code := NewCode(ui.NewFrame(nil))
	for _, language := range diagnose.Languages {
		if locale.LanguageOfCode(language) == (locale.Text{}) {
			t.Errorf("%s has no name", language)
		}
		code.UseLanguage(language)
		if code.format == webEditor {
			t.Errorf("%s has no snippet format", language)
		}
	}
	code.UseLanguage("quick")
	if code.format != webEditor {
		t.Errorf("the quick cases get format %d", code.format)
	}
}
