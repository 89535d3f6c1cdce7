package app

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/check"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/app/internal/walk"
	"example.com/lockkey/solver/generate"
)

// What the address does not hold is kept in the tab's storage, so that a reload
// loses nothing, and no other tab is disturbed. Without storage it is just not kept.
const (
	levelEntry = "lockkey.level"
	ticksEntry = "lockkey.ticks"
	viewPrefix = "lockkey.view."
)

func (s *session) keep(name, value string) { _ = s.tab.Set(name, value) }

func (s *session) kept(name string) string {
	value, _ := s.tab.Get(name)
	return value
}

func (s *session) keepRound() {
	if s.view == address.Play && s.drag == nil {
		s.keep(play.Entry, s.round.String())
		s.keep(levelEntry, string(s.level))
	}
}

// keepViews needs no entry for Draw, as Explain's address has the same puzzle.
func (s *session) keepViews() {
	for _, view := range []address.View{address.Explain, address.Check} {
		s.keep(viewPrefix+string(view), s.addressOf(view).String())
	}
}

func (s *session) keptView(view address.View) address.Address {
	a, _ := address.Parse(strings.TrimPrefix(s.kept(viewPrefix+string(view)), "?"))
	return a
}

func (s *session) tick(i int, failed bool) {
	s.check.Tick(i, failed)
	s.keep(ticksEntry, s.check.TickReport().Code())
}

// restoreKept brings back what the page's address says nothing about.
func (s *session) restoreKept() {
	explained := s.keptView(address.Explain)
	if explained.HasPuzzle() && !s.view.Edits() {
		s.editor = editor.New(explained.Puzzle)
	}
	if explained.Puzzle == s.editor.Committed() && s.view != address.Explain {
		s.walk = walk.New(explained.Method, explained.Step)
	}
	if checked := s.keptView(address.Check); checked.Kit != "" && s.view != address.Check {
		s.check, s.codeFormat = check.New(checked.Kit, checked.Report), formatFor(checked.Kit)
	}
	s.check.RestoreTicks(s.kept(ticksEntry))
	s.stored = play.Parse(s.kept(play.Entry))
	if level := generate.Level(s.kept(levelEntry)); s.asked.Level == "" && slices.Contains(generate.Levels, level) {
		s.level = level
	}
}
