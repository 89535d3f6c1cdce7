package draw

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/puzzle"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/draw/craft"
	"example.com/lockkey/app/internal/view/draw/words"
	"example.com/lockkey/solver"
)

// A tool is a button that changes the puzzle.
type tool struct {
	id    string
	label locale.Text
	run   craft.Tool
	// builds is set if a second press goes on from the first one's result. Otherwise it looks for another result in its place.
	builds  bool
	refusal func(solver.Puzzle) locale.Text
}

var tools = []*tool{
	{"trickier", words.Trickier, craft.Trickier, true, words.NoneTrickier},
	{"shut", words.MakeShut, craft.Shut, false, words.NoneShut},
	{"one-way", words.LeaveOneWay, craft.OneWay, false, words.NoOneWay},
}

// A toolRun is the latest press of a tool.
type toolRun struct {
	tool          *tool
	job           craft.Job
	before, after solver.Puzzle // on screen; the same while it works, and if it finds nothing
	outcome       locale.Text
}

// lastRun returns the latest press of a tool while its result is on screen, and otherwise nil.
func (v *drawView) lastRun() *toolRun {
	if v.run == nil || v.run.after != v.editor.Puzzle() {
		return nil
	}
	return v.run
}

// changed returns the cells of a grid that the latest tool has changed.
func (v *drawView) changed(side puzzle.Side) []solver.Cell {
	run := v.lastRun()
	if run == nil || !v.toolsOpen {
		return nil
	}
	return craft.Changes(side.Of(run.job.Puzzle), side.Of(run.after))
}

// use runs a tool in the background. Any edit or another press drops it.
func (v *drawView) use(t *tool) {
	e := v.editor
	run := &toolRun{tool: t, before: e.Committed(), after: e.Committed(), outcome: words.Working}
	way, _ := e.Solution()
	run.job = craft.Job{Puzzle: run.before, Way: way, Seen: map[solver.Puzzle]bool{}}
	if last := v.lastRun(); last != nil && last.tool == t && !t.builds {
		run.job = last.job
	}
	run.job.Rand = rand.New(rand.NewPCG(rand.Uint64(), 0))
	run.job.Proceed = browser.Paced(func() bool { return v.lastRun() == run })
	v.run = run
	time.AfterFunc(time.Millisecond, func() {
		result, found := t.run(run.job)
		if v.lastRun() != run {
			return
		}
		run.outcome = t.refusal(run.job.Puzzle)
		if len(run.job.Seen) > 0 {
			run.outcome = words.NoOther
		}
		if found && !run.job.Seen[result] {
			run.job.Seen[result], run.after = true, result
			run.outcome = words.Changed(craft.Distance(run.job.Puzzle, result))
			e.Edit(result)
			e.ShowAnswer()
		}
		v.shared.Frame.Redraw()
	})
}

func (v *drawView) toggleTools() {
	if v.toolsOpen = !v.toolsOpen; v.toolsOpen {
		v.shared.Frame.AfterRender(func() { browser.Reveal("tools") })
	}
}

// stepNearMiss lays the key on a later or an earlier near miss, wrapping around at the ends.
func (v *drawView) stepNearMiss(by int) {
	misses := nearMisses(v.editor)
	if len(misses) == 0 {
		return
	}
	from := slices.Index(misses, v.editor.Shown())
	if from < 0 && by < 0 {
		from = 0
	}
	v.editor.Place(misses[(from+by+len(misses))%len(misses)])
}

// toolStrip has the design tools. It stays in the page while it is closed, since go-app matches children by position.
func (v *drawView) toolStrip() app.UI {
	f := v.shared.Frame
	strip := app.Section().ID("tools").Class("card tools").Aria("label", f.Say(words.DesignTools)).Hidden(!v.toolsOpen)
	if !v.toolsOpen {
		return strip
	}
	misses := nearMisses(v.editor)
	var buttons []app.UI
	for _, t := range tools {
		buttons = append(buttons, ui.Button(f, t.id, t.label, func() { v.use(t) }))
	}
	if !f.Embedded() && !v.hasSet() {
		buttons = append(buttons, ui.Button(f, "add-to-set", locale.AddToSet, v.addToSet).Class("primary"))
	}
	status := words.WhatANearMissIs
	if run := v.lastRun(); run != nil {
		status = run.outcome
	}
	return strip.Body(
		app.Div().Class("buttons misses").DataSet("none", len(misses) == 0).Body(
			ui.SignButton(f, "previous-miss", "‹", words.PreviousMiss, func() { v.stepNearMiss(-1) }),
			app.Span().ID("miss").Text(f.Say(words.NearMissNumber(slices.Index(misses, v.editor.Shown()), len(misses)))),
			ui.SignButton(f, "next-miss", "›", words.NextMiss, func() { v.stepNearMiss(+1) }),
		),
		app.P().ID("tool-status").Class("hint").Role("status").Text(f.Say(status)),
		app.Div().Class("buttons").Body(buttons...),
	)
}
