package learn

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/learn/lesson"
	"example.com/lockkey/app/internal/view/learn/words"
)

// screen lays out the list of chapters and the current task.
type screen struct {
	app.Compo
	Frame ui.Frame
	View  *learnView
}

func (s *screen) Render() app.UI {
	f, l := s.Frame, s.View.lesson
	chapter, work := words.Chapter(l.Chapter()), s.View.exercise()
	prompt, reply := words.Task(l.Chapter(), l.Task(), l.Answer)
	return app.Div().ID("lesson").Class("view learn").
		DataSet("chapter", int(l.Chapter())).DataSet("chapters", len(lesson.Chapters)).DataSet("task", l.Task().Kind).
		Body(
			s.chapters(),
			app.Section().Class("card").Aria("labelledby", "lesson-title").Body(
				app.Div().Class("heading").Body(
					app.H2().ID("lesson-title").TabIndex(-1).Text(f.Say(words.ChapterTitle(l.Chapter()))),
					ui.DialogButton(f, "picture", locale.Picture, func() { s.View.openPicture(work.boards) }).
						Class("quiet").Hidden(len(work.boards) == 0),
				),
				app.P().Class("intro").Body(prose(f, chapter.Intro)...),
				app.Div().Class("exercise").Body(
					app.Div().Class("asking").Body(s.tasks(), app.P().ID("prompt").TabIndex(-1).Body(prose(f, prompt)...)),
					app.Div().Class("boards").DataSet("count", len(work.boards)).Body(s.View.figures(work)...),
					app.Div().Class("answering").Body(
						app.Div().Class("controls").Body(work.controls...),
						app.P().ID("reply").Role("status").DataSet("right", l.Right()).Body(prose(f, reply)...),
						s.buttons(),
						s.takeaway(),
						app.Div().Class("extras").Body(work.extras...),
					),
				),
			),
		)
}

// unbreakable keeps a formula such as "(r, c) → (c, r)" on one line.
var unbreakable = strings.NewReplacer(" = ", "\u00a0=\u00a0", " ≤ ", "\u00a0≤\u00a0", " → ", "\u00a0→\u00a0",
	"(r, ", "(r,\u00a0", "(c, ", "(c,\u00a0", "−(", "−\u2060(")

// prose renders a message in which backticks mark code.
func prose(f ui.Frame, text locale.Text) []app.UI {
	var parts []app.UI
	for i, part := range strings.Split(unbreakable.Replace(f.Say(text)), "`") {
		if i%2 == 1 {
			parts = append(parts, app.Code().Attr("translate", "no").Text(part))
		} else if part != "" {
			parts = append(parts, app.Text(part))
		}
	}
	return parts
}

// chapters has real links, so that they can be copied and work before the wasm has arrived.
func (s *screen) chapters() app.UI {
	f, l := s.Frame, s.View.lesson
	var items []app.UI
	for _, c := range lesson.Chapters {
		link := app.A().ID("chapter-%d", c).Href(address.Address{View: address.Learn, Chapter: int(c)}.String()).
			DataSet("done", l.Finished(c)).Aria("label", f.Say(withDone(words.ChapterTitle(c), l.Finished(c)))).
			OnClick(f.On(func(e app.Event) { s.clickChapter(e, c) })).
			Body(app.Span().Text(int(c)), app.Span().Text(". "+f.Say(words.Chapter(c).Title)))
		if c == l.Chapter() {
			link.Aria("current", "step")
		}
		items = append(items, app.Li().Body(link))
	}
	return app.Ol().Class("chapters").Aria("label", f.Say(words.Chapters)).Body(items...)
}

func (s *screen) clickChapter(e app.Event, c lesson.Chapter) {
	if browser.Modified(e) {
		return
	}
	e.PreventDefault()
	if l := s.View.lesson; c != l.Chapter() {
		s.View.move(func() { l.Continue(c) })
	}
}

func withDone(name locale.Text, done bool) locale.Text {
	if done {
		return locale.Join(", ", name, words.Done)
	}
	return name
}

// tasks has a button for each task of the chapter.
func (s *screen) tasks() app.UI {
	f, v, l := s.Frame, s.View, s.View.lesson
	var buttons []app.UI
	for i := range l.Chapter().Tasks() {
		c, step := l.Chapter(), i+1
		name := withDone(words.TaskNumber(step), l.Solved(c, step))
		buttons = append(buttons, ui.SignButton(f, "task-"+strconv.Itoa(step), strconv.Itoa(step), name,
			func() { v.move(func() { l.Go(c, step) }) }).
			Aria("pressed", step == l.Step()).DataSet("done", l.Solved(c, step)))
	}
	return ui.ButtonGroup(f, words.Tasks, buttons...).Class("tasks")
}

func (s *screen) buttons() app.UI {
	f, v, l := s.Frame, s.View, s.View.lesson
	next := ui.Onward(f, "next-task", words.NextTask, v.next).Hidden(l.AtLastTask())
	if l.Solved(l.Chapter(), l.Step()) {
		next.Class("primary")
	}
	return app.Div().Class("buttons").Body(ui.EnabledIf(!l.Right(), ui.Button(f, "show-me", words.ShowMe, l.Reveal)), next)
}

// takeaway sums a chapter up, and leads to the next.
func (s *screen) takeaway() app.UI {
	f, v, l := s.Frame, s.View, s.View.lesson
	if !l.Concluded() {
		return app.Div().Hidden(true)
	}
	var onward app.UI
	if l.Chapter() == lesson.Writing {
		onward = v.openSkeletonButton("run-skeleton").Class("primary")
	} else {
		onward = ui.Onward(f, "next-chapter", words.NextChapter(l.Chapter()+1), v.next).Class("primary")
	}
	return app.Div().ID("takeaway").Class("takeaway").Body(
		app.H3().Text(f.Say(words.Remember)),
		app.P().Body(prose(f, words.Chapter(l.Chapter()).Takeaway)...),
		app.Div().Class("buttons").Body(onward,
			ui.Button(f, "restart-chapter", words.RestartChapter, func() { v.move(l.Restart) })),
	)
}
