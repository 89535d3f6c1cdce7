package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
)

type example struct {
	name, lesson locale.Text
	puzzle       solver.Puzzle
}

// examples start with the one that a newcomer sees.
var examples = []example{
	{locale.ContestExample, locale.ContestLesson, mustParse("000,100,011", "111,110,101")},
	{locale.OverhangExample, locale.OverhangLesson, mustParse("0110,0100,1101,0001", "111111,111111,111111,011111,000111,110111")},
	{locale.CornerExample, locale.CornerLesson, mustParse("110,100,001", "011,111,111")},
	{locale.SpareExample, locale.SpareLesson, mustParse("110,010,001", "11111,10011,11011,11111,11111")},
	{locale.FarExample, locale.FarLesson, mustParse("010,111,010", "10001,11011,11111,11111,11110")},
	{locale.MirrorExample, locale.MirrorLesson, mustParse("100,100,110", "11111,11011,11011,10011,11111")},
	{locale.OpenExample, locale.OpenLesson, mustParse("101,010,101", "111,111,111")},
}

func mustParse(key, lock string) solver.Puzzle {
	p, err := solver.ParsePuzzle(key, lock)
	if err != nil {
		panic(err)
	}
	return p
}

func (s *session) openExamples() {
	choices := make([]choice, len(examples))
	for i, e := range examples {
		choices[i] = choice{e.puzzle, e.name, e.lesson}
	}
	s.openDialog(locale.Examples, func() app.UI { return s.chooser("example", choices) })
}
