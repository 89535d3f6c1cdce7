package learn

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/lesson"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/solver/diagnose"
	"example.com/lockkey/solver/method"
)

func (v *learnView) writing(t lesson.Task, a lesson.Answer) exercise {
	f, blank := v.frame, lesson.Blanks[t.Index]
	isWrong := a.Number != lesson.Unanswered && !t.Accepts(a)
	review := func() { v.move(func() { v.lesson.Go(blank.Chapter, 1) }) }
	return exercise{
		code: app.Div().Class("stack").Body(
			ui.LanguageButtons(f, v.lesson.Language, func(l method.Language) { v.lesson.Language = l }),
			&skeleton{Frame: f, Lines: v.skeleton(), Blank: t.Index},
		),
		controls: []app.UI{v.choices(blank.Choices)},
		extras: []app.UI{
			ui.Button(f, "review", locale.ReviewChapter(blank.Chapter), review).Hidden(!isWrong),
			app.P().Class("hint").Hidden(v.lesson.Finished(lesson.Writing)).Text(f.Say(locale.SkeletonHint)),
			app.Div().Class("buttons").Body(
				v.openSkeletonButton("open-skeleton").Hidden(v.lesson.AtLastTask() && v.lesson.Solved(lesson.Writing, v.lesson.Step())),
				ui.CopyButton(f, "skeleton", lesson.Source(v.skeleton())),
				ui.CopyStatus(f, "skeleton"),
			),
		},
	}
}

// skeleton returns the code as far as the student has filled it in.
func (v *learnView) skeleton() []lesson.Line {
	return lesson.Skeleton(v.lesson.Language, v.lesson.Filled, func(blank int) string { return v.frame.Say(locale.BlankHint(blank)) })
}

func (v *learnView) openSkeletonButton(id string) app.HTMLButton {
	return ui.Button(v.frame, id, locale.OpenSkeleton, func() {
		v.frame.Visit(address.Address{View: address.Check, Kit: diagnose.Language(v.lesson.Language)})
	})
}

// skeleton shows the code in a box that scrolls to the current blank.
type skeleton struct {
	app.Compo
	Frame ui.Frame
	Lines []lesson.Line
	Blank int

	centred int // the index of the line that was last scrolled to
}

func (s *skeleton) OnMount(ctx app.Context)  { ctx.Defer(s.centreBlank) }
func (s *skeleton) OnUpdate(ctx app.Context) { ctx.Defer(s.centreBlank) }

func (s *skeleton) Render() app.UI {
	lines := make([]app.UI, len(s.Lines))
	for i, line := range s.Lines {
		lines[i] = app.Div().DataSet("lit", line.Blank == s.Blank).DataSet("blank", strings.Contains(line.Text, lesson.Unfilled)).
			Body(app.Text(line.Text), app.Br())
	}
	return app.Pre().ID("skeleton").Class("listing").Attr("translate", "no").
		TabIndex(0).Role("group").Aria("label", s.Frame.Say(locale.Skeleton)).Body(lines...)
}

func (s *skeleton) centreBlank(app.Context) {
	for i, line := range s.Lines {
		if line.Blank == s.Blank {
			if i != s.centred {
				s.centred = i
				browser.CentreChild("skeleton", i+1)
			}
			return
		}
	}
}
