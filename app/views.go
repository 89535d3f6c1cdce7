package app

import (
	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/view"
	"example.com/lockkey/app/internal/view/check"
	"example.com/lockkey/app/internal/view/draw"
	"example.com/lockkey/app/internal/view/explain"
	"example.com/lockkey/app/internal/view/learn"
	"example.com/lockkey/app/internal/view/play"
)

// tabs lists the views in the order of the header.
var tabs = []struct {
	name    address.View
	title   locale.Text
	newView func(view.Shared) view.View
}{
	{address.Draw, locale.DrawView, draw.New},
	{address.Learn, locale.LearnView, learn.New},
	{address.Explain, locale.ExplainView, explain.New},
	{address.Play, locale.PlayView, play.New},
	{address.Check, locale.CheckView, check.New},
}
