package check

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
)

// cautionCard lists the lines that run here and may not in the contest. It is nil if there are none.
func (v *View) cautionCard() app.UI {
	r, f := v.check.Run, v.shared.Frame
	if r == nil || len(r.Cautions) == 0 || v.check.Stale() {
		return nil
	}
	items := make([]app.UI, len(r.Cautions))
	for i, c := range r.Cautions {
		items[i] = app.Li().Body(
			ui.Button(f, "caution-"+strconv.Itoa(i+1), words.Line(c.Line), func() { v.goToLine(c.Line) }),
			app.P().Body(app.Code().Attr("translate", "no").Text(c.Code), app.Text(" "),
				app.Span().Text(f.Say(words.Caution(r.Language, c.Kind)))),
		)
	}
	return ui.Card(f, "caution", words.MayFailInContest, locale.Text{},
		app.Ul().Body(items...),
		hint(f, words.ContestRuntime(r.Language)),
	).ID("caution").DataSet("line", r.Cautions[0].Line)
}
