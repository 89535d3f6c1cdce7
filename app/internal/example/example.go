// Package example lists the puzzles that come with the app.
package example

import (
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/solver"
)

// An Example is a puzzle that teaches one thing.
type Example struct {
	Name, Lesson locale.Text
	Puzzle       solver.Puzzle
}

// Contest is the example of the problem statement, which a newcomer sees first.
var Contest = mustParse("000,100,011", "111,110,101")

// All lists the examples in the order of their dialog.
var All = []Example{
	{locale.ContestExample, locale.ContestLesson, Contest},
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
