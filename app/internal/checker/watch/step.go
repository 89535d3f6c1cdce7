package watch

import (
	"cmp"
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
)

// Step returns a step, or the nearest that exists. The trace must have one.
func (w *Watch) Step(number int) *protocol.Step {
	w.seek(max(0, min(number, len(w.trace.Steps)-1)))
	return &protocol.Step{
		Number: w.step, Line: w.trace.Steps[w.step].Line, Function: w.function(),
		Variables: w.visibleVariables(), Output: w.output(),
	}
}

func (w *Watch) atEnd() bool { return w.step == len(w.trace.Steps)-1 }

func (w *Watch) function() string { return w.trace.Texts[w.trace.Steps[w.step].Function] }

func (w *Watch) seek(step int) {
	for w.step < step {
		w.step++
		w.toggle(w.trace.Steps[w.step].Changes)
	}
	for ; w.step > step; w.step-- {
		w.toggle(w.trace.Steps[w.step].Changes)
	}
}

// toggle applies a step's changes, or takes them back.
func (w *Watch) toggle(changes []int) {
	for _, v := range changes {
		if at := slices.Index(w.visible, v); at >= 0 {
			w.visible = slices.Delete(w.visible, at, at+1)
		} else {
			w.visible = append(w.visible, v)
		}
	}
}

// visibleVariables returns the current step's variables, by rank and then in order of appearance.
func (w *Watch) visibleVariables() []protocol.Variable {
	slices.SortFunc(w.visible, func(a, b int) int {
		return cmp.Or(int(w.variables[a].use.rank-w.variables[b].use.rank), w.variables[a].use.first-w.variables[b].use.first)
	})
	step := w.trace.Steps[w.step]
	sameCall := w.step > 0 && w.trace.Steps[w.step-1].Depth == step.Depth && (!w.trace.Cut || !w.atEnd())
	variables := make([]protocol.Variable, len(w.visible))
	for i, position := range w.visible {
		v := w.variables[position]
		figures := v.figures()
		for j := range figures {
			figures[j].Meaning = w.meaning(figures[j])
		}
		variables[i] = protocol.Variable{Name: v.name, Value: v.value,
			Changed: sameCall && slices.Contains(step.Changes, position), Figures: figures}
	}
	return variables
}

// output returns what the code has printed before the current line.
func (w *Watch) output() string {
	var output strings.Builder
	for _, p := range w.trace.Prints {
		if p.Step < w.step || w.atEnd() {
			output.WriteString(p.Text)
		}
	}
	return output.String()
}
