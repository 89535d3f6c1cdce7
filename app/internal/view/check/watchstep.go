package check

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/watch"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/words"
)

const (
	maxValueLength = 160 // characters shown of a value that is not drawn
	tilePixels     = 24
	maxFigureSide  = 320 // pixels
)

// watchStep shows one step of a recording, under the controls that choose it.
type watchStep struct {
	app.Compo
	Frame     ui.Frame
	View      *View
	Recording *recording
}

func (s *watchStep) Render() app.UI {
	w := s.Recording.watch
	var figures, scalars []app.UI
	for _, v := range w.Variables() {
		for _, f := range v.Figures {
			figures = append(figures, s.figure(f, v.Changed))
		}
		// A drawing shows neither the order of cells nor what else a collection holds.
		if len(v.Figures) == 0 || v.Figures[0].Cells != nil {
			scalars = append(scalars, app.Li().DataSet("changed", v.Changed).Text(v.Name+" = "+shorten(v.Value)))
		}
	}
	return app.Div().ID("watch").Class("stack").DataSet("line", w.Line()).DataSet("step", w.Step()+1).DataSet("steps", w.Steps()).Body(
		s.controls(w),
		s.excerpt(w.Line()),
		app.Ul().Class("scalars").Attr("translate", "no").Body(scalars...),
		app.Div().Class("matrices").Body(figures...),
		s.output(w),
		app.If(w.Summary.Tries > 0, app.P().Class("hint").Text(s.Frame.Say(words.WhatATryIs(w.Summary.TryLine)))),
	)
}

func (s *watchStep) controls(w *watch.Watch) app.UI {
	button := func(id, label string, name locale.Text, enabled bool, act func(*watch.Watch)) app.UI {
		return ui.EnabledIf(enabled, ui.Button(s.Frame, id, locale.Literal(label), s.View.onWatch(act))).Aria("label", s.Frame.Say(name)).Title(s.Frame.Say(name))
	}
	line, try := s.Frame.Say(words.WatchLine), s.Frame.Say(words.WatchTry)
	seek := func(step int) { s.View.onWatch(func(w *watch.Watch) { w.Seek(step - 1) })() }
	return app.Div().Class("watch-controls").Body(
		app.Div().Class("buttons").Body(
			button("watch-previous-try", "« "+try, words.WatchTryBack, w.Step() > 0, (*watch.Watch).PreviousTry),
			button("watch-previous", "‹ "+line, words.WatchLineBack, w.Step() > 0, previousLine),
			button("watch-next", line+" ›", words.WatchLineOn, !w.AtEnd(), nextLine),
			button("watch-next-try", try+" »", words.WatchTryOn, !w.AtEnd(), (*watch.Watch).NextTry),
		),
		app.Span().ID("watch-position").Class("hint").Text(s.Frame.Say(words.WatchPosition(w))),
		&ui.Slider{Frame: s.Frame, ID: "watch-scrubber", Label: words.WatchSteps, Min: 1, Max: w.Steps(), Value: w.Step() + 1, Set: seek},
	)
}

// excerpt shows the lines around the current one, for when the code box is out of sight or has changed.
func (s *watchStep) excerpt(current int) app.UI {
	lines := strings.Split(s.Recording.source, "\n")
	first := max(1, min(current-1, len(lines)-2))
	around := strings.Join(lines[first-1:min(first+2, len(lines))], "\n")
	var rows []app.UI
	for i, text := range strings.Split(source.Dedent(around), "\n") {
		row := app.Div().Body(app.Span().Text(strconv.Itoa(first+i)), app.Code().Text(shorten(text)))
		if first+i == current {
			row.DataSet("lit", true)
		}
		rows = append(rows, row)
	}
	return app.Div().Class("excerpt").Attr("translate", "no").DataSet("stale", s.Recording.source != s.View.code.Text()).Body(rows...)
}

func (s *watchStep) figure(f watch.Figure, changed bool) app.UI {
	p := s.Recording.puzzle
	drawn := f.Picture(p)
	width := drawn.Frame.W * tilePixels / picture.Unit
	width = min(width, maxFigureSide*drawn.Frame.W/max(drawn.Frame.W, drawn.Frame.H))
	return app.Figure().DataSet("name", f.Name).DataSet("changed", changed).Body(
		app.Div().Role("img").Aria("label", f.Name+" "+shorten(spoken(f))).Body(ui.SVG(drawn).Attr("width", width)),
		app.FigCaption().Body(app.Code().Attr("translate", "no").Text(f.Name), app.Text(" "), app.Span().Text(s.Frame.Say(words.FigureMeaning(f, p)))),
	)
}

// spoken writes a matrix for screen readers. Cells are listed among the variables.
func spoken(f watch.Figure) string {
	rows := make([]string, len(f.Rows))
	for i, row := range f.Rows {
		rows[i] = strings.Join(row, " ")
	}
	return strings.Join(rows, ", ")
}

func (s *watchStep) output(w *watch.Watch) app.UI {
	if len(w.Trace.Prints) == 0 && !w.Trace.OutputCut {
		return nil
	}
	return app.Div().Class("printed").Body(
		app.H3().ID("watch-output-title").Text(s.Frame.Say(words.WatchOutput)),
		app.Div().ID("watch-output").Role("group").TabIndex(0).Aria("labelledby", "watch-output-title").Body(app.Pre().Attr("translate", "no").Text(w.Output())),
		app.If(w.Trace.OutputCut, app.P().Class("hint").Text(s.Frame.Say(words.WatchOutputCut))),
	)
}

func shorten(text string) string {
	characters := 0
	for i := range text {
		if characters++; characters > maxValueLength {
			return text[:i] + "…"
		}
	}
	return text
}
