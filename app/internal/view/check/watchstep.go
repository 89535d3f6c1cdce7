package check

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/source"
	"example.com/lockkey/app/internal/view/check/state"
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
	Frame ui.Frame
	View  *View
	Watch *state.Watch
}

func (s *watchStep) Render() app.UI {
	w := s.Watch
	var figures, scalars []app.UI
	for _, v := range w.Step.Variables {
		for _, f := range v.Figures {
			figures = append(figures, s.figure(f, v.Changed))
		}
		// A drawing shows neither the order of cells nor what else a collection holds.
		if len(v.Figures) == 0 || v.Figures[0].Cells != nil {
			scalars = append(scalars, app.Li().DataSet("changed", v.Changed).Text(v.Name+" = "+shorten(v.Value)))
		}
	}
	return app.Div().ID("watch").Class("stack").DataSet("line", w.Step.Line).
		DataSet("step", w.Step.Number+1).DataSet("steps", w.Recording.Steps).Body(
		s.controls(w),
		s.excerpt(w.Step.Line),
		app.Ul().Class("scalars").Attr("translate", "no").Body(scalars...),
		app.Div().Class("matrices").Body(figures...),
		s.output(w),
		app.If(len(w.Recording.Tries) > 0, app.P().Class("hint").Text(s.Frame.Say(words.WhatATryIs(w.Recording.TryLine)))),
	)
}

func (s *watchStep) controls(w *state.Watch) app.UI {
	button := func(id string, label locale.Text, enabled bool, move state.Move) app.UI {
		return ui.EnabledIf(enabled, ui.Button(s.Frame, id, label, s.View.mover(move)))
	}
	seek := func(step int) { s.View.check.Move(state.To(step - 1)) }
	canGoBack, canGoOn := w.Wanted > 0, w.Wanted < w.Recording.Steps-1
	return app.Div().Class("watch-controls").Body(
		app.Div().Class("buttons").Body(
			button("watch-previous-try", words.WatchTryBack, canGoBack, state.PreviousTry),
			button("watch-previous", words.WatchLineBack, canGoBack, state.PreviousLine),
			button("watch-next", words.WatchLineOn, canGoOn, state.NextLine),
			button("watch-next-try", words.WatchTryOn, canGoOn, state.NextTry),
		),
		app.Span().ID("watch-position").Class("hint").Text(s.Frame.Say(words.WatchPosition(w.Recording, w.Step.Number))),
		&ui.Slider{Frame: s.Frame, ID: "watch-scrubber", Label: words.WatchSteps, Min: 1, Max: w.Recording.Steps,
			Value: w.Wanted + 1, Set: seek},
	)
}

// excerpt shows the lines around the current one, for when the code box is out of sight or has changed.
func (s *watchStep) excerpt(current int) app.UI {
	lines := strings.Split(s.Watch.Source, "\n")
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
	return app.Div().Class("excerpt").Attr("translate", "no").
		DataSet("stale", s.Watch.Source != s.View.check.Code.Text()).Body(rows...)
}

func (s *watchStep) figure(f protocol.Figure, changed bool) app.UI {
	p := s.Watch.Puzzle
	drawn := pictureOf(f, p)
	width := drawn.Frame.W * tilePixels / picture.Unit
	width = min(width, maxFigureSide*drawn.Frame.W/max(drawn.Frame.W, drawn.Frame.H))
	return app.Figure().DataSet("name", f.Name).DataSet("changed", changed).Body(
		app.Div().Role("img").Aria("label", f.Name+" "+shorten(spoken(f))).Body(ui.SVG(drawn).Attr("width", width)),
		app.FigCaption().Body(app.Code().Attr("translate", "no").Text(f.Name), app.Text(" "),
			app.Span().Text(s.Frame.Say(words.FigureMeaning(f, p)))),
	)
}

// spoken writes a matrix for screen readers. Cells are listed among the variables.
func spoken(f protocol.Figure) string {
	rows := make([]string, len(f.Rows))
	for i, row := range f.Rows {
		rows[i] = strings.Join(row, " ")
	}
	return strings.Join(rows, ", ")
}

func (s *watchStep) output(w *state.Watch) app.UI {
	if !w.Recording.Prints && !w.Recording.OutputCut {
		return nil
	}
	return app.Div().Class("printed").Body(
		app.H3().ID("watch-output-title").Text(s.Frame.Say(words.WatchOutput)),
		app.Div().ID("watch-output").Role("group").TabIndex(0).Aria("labelledby", "watch-output-title").
			Body(app.Pre().Attr("translate", "no").Text(w.Step.Output)),
		app.If(w.Recording.OutputCut, app.P().Class("hint").Text(s.Frame.Say(words.WatchOutputCut))),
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
