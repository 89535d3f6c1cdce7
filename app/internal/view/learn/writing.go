package learn

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/app/internal/view/learn/words"
	"example.com/lockkey/solver/method"
)

func (v *learnView) writing(t lesson.Task, a lesson.Answer) exercise {
	f, blank := v.frame, lesson.Blanks[t.Index]
	isWrong := a.Number != lesson.Unanswered && !t.Accepts(a)
	review := func() { v.move(func() { v.lesson.Go(blank.Chapter, 1) }) }
	var lines []ui.CodeLine
	for _, line := range v.skeleton() {
		lines = append(lines, ui.CodeLine{Text: line.Text, Lit: line.Blank == t.Index})
	}
	return exercise{
		code: app.Div().Class("stack").Body(
			ui.LanguageButtons(f, v.lesson.Language, func(l method.Language) { v.lesson.Language = l }),
			&ui.Listing{Frame: f, ID: "skeleton", Label: words.Skeleton, Lines: lines},
		),
		controls: []app.UI{v.choices(blank.Choices)},
		extras: []app.UI{
			ui.Button(f, "review", words.ReviewChapter(blank.Chapter), review).Hidden(!isWrong),
			app.P().Class("hint").Hidden(v.lesson.Finished(lesson.Writing)).Text(f.Say(words.SkeletonHint)),
			app.Div().Class("buttons").Body(
				v.openSkeletonButton("open-skeleton").Hidden(v.lesson.Concluded()),
				ui.CopyButton(f, "skeleton", lesson.Source(v.skeleton())),
				ui.CopyStatus(f, "skeleton"),
			),
		},
	}
}

// skeleton returns the code as far as the student has filled it in.
func (v *learnView) skeleton() []lesson.Line {
	return lesson.Skeleton(v.lesson.Language, v.lesson.Filled, func(blank int) string {
		return v.frame.Say(words.BlankHint(blank))
	})
}

func (v *learnView) openSkeletonButton(id string) app.HTMLButton {
	return ui.Button(v.frame, id, words.OpenSkeleton, func() { v.shared.OfferCode(lesson.Source(v.skeleton())) })
}
