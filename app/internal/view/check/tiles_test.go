package check

import (
	"testing"

	"example.com/lockkey/app/internal/checker/runner"
	"example.com/lockkey/app/internal/checker/watch"
	"example.com/lockkey/app/internal/example"
)

// The user's code decides what a value's text is, so any text must be drawn without a panic.
func FuzzValue(f *testing.F) {
	for _, seed := range []string{"[[1, 0, 2], [], ['a']]", "{(1, -2): [[0]]}", `P(a="\"", b=[[[[[[[[[[`, "['', '01']"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, value string) {
		trace := &runner.Trace{Texts: []string{"solution", "x=" + value}, Steps: []runner.Step{{Line: 1, Depth: 1, Changes: []int{1}}}}
		for _, figure := range watch.New(trace, example.Contest, "").Step(0).Variables[0].Figures {
			if frame := pictureOf(figure, example.Contest).Frame; frame.W <= 0 || frame.H <= 0 {
				t.Errorf("%s has the frame %v", figure.Name, frame)
			}
		}
	})
}
