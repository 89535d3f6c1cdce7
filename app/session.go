package app

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/check"
	"example.com/lockkey/app/internal/editor"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
	"example.com/lockkey/app/internal/play"
	"example.com/lockkey/app/internal/walk"
	"example.com/lockkey/solver"
	"example.com/lockkey/solver/generate"
)

// A session is the state of one page.
type session struct {
	editor *editor.Editor
	walk   *walk.Walk
	check  *check.Check
	site   string // the page's address without a query, to which a kit's report leads
	view   address.View
	asked  address.Address // the parameters as the link or the user set them
	lang   locale.Lang

	round  *play.Round // nil until Play is first shown
	stored *play.Round // from before a reload
	level  generate.Level
	random solver.Puzzle // the last that Random made

	notice       locale.Text
	announcement locale.Text // for screen readers
	dialog       *dialog
	drag         *drag
	cases        []paste.Case // of the last paste, if it had several
	codeFormat   int
	copied       copyResult

	// badLink holds from a link that cannot be read until the first edit. The
	// link stays in the address bar that long, to be looked at or reloaded.
	badLink bool

	frame int
	live  // what only a session in a browser has
}

// newSession opens a query. It uses nothing of a browser, so the server can too.
func newSession(site, query string, lang locale.Lang) *session {
	asked, err := address.Parse(query)
	s := &session{
		site: site, asked: asked, view: asked.View, lang: cmp.Or(asked.Lang, lang), badLink: err != nil,
		walk:  walk.New(asked.Method, asked.Step),
		check: check.New(asked.Kit, asked.Report),
		level: cmp.Or(asked.Level, generate.Easy),
	}
	s.codeFormat = formatFor(s.check.Kit)
	switch {
	case err != nil && s.view == address.Check:
		s.notice = locale.ReportProblem(err)
	case err != nil:
		s.notice = locale.BadLink(err)
	}
	if s.linked() {
		s.editor = editor.New(asked.Puzzle)
	} else {
		s.editor = editor.New(examples[0].puzzle)
	}
	return s
}

// linked reports whether the page was opened with a puzzle for the editor.
func (s *session) linked() bool { return s.asked.HasPuzzle() && s.asked.View.Edits() }

// here returns the address of what is on screen.
func (s *session) here() address.Address {
	return s.addressOf(s.view)
}

// addressOf returns the address that a view would have.
func (s *session) addressOf(view address.View) address.Address {
	a := address.Address{Puzzle: s.editor.Committed(), View: view, Lang: s.asked.Lang, Embed: s.asked.Embed}
	switch view {
	case address.Explain:
		a.Method, a.Step = s.walk.Method(), s.walk.Step()
	case address.Play:
		if a.Puzzle = (solver.Puzzle{}); s.round != nil {
			a.Puzzle = s.round.Puzzle
		}
	case address.Check:
		a.Puzzle, a.Kit, a.Report = solver.Puzzle{}, s.check.Kit, s.check.Report()
	}
	return a
}

// settle brings what the view derives from the puzzle up to date.
func (s *session) settle() {
	switch {
	case s.view == address.Explain:
		s.walk.Follow(s.editor.Committed())
	case s.view == address.Play && s.round == nil:
		s.round = s.firstRound()
	}
}

// load replaces the puzzle, and leaves the drawing so far under Recent.
func (s *session) load(p solver.Puzzle) {
	s.shelf.Keep()
	s.editor.Load(p)
	s.save()
}

func (s *session) say(text locale.Text) string { return text.In(s.lang) }

// headline says what is on screen, for the window's title and a link's preview.
func (s *session) headline() locale.Text {
	switch d := s.check.Diagnosis(); {
	case s.view == address.Play:
		return locale.Challenge
	case s.view == address.Check && d == nil:
		return locale.CheckView
	case s.view == address.Check:
		result, _ := locale.Result(d)
		return locale.Join(": ", locale.CheckView, result)
	}
	answer := s.editor.Answer()
	return locale.Join(": ", locale.Sizes(answer.Puzzle), locale.Verdict(answer.Opens))
}

func (s *session) title() string { return s.say(locale.Join(" · ", s.headline(), locale.AppName)) }

// An Env gives a component the session. It is an exported field of each, and
// differs after every action, since that is what makes go-app render one anew.
type Env struct {
	*session
	frame int
}

func (s *session) env() Env { return Env{s, s.frame} }

// on makes an event handler out of a method that changes the session.
func (s *session) on(handle func(app.Event)) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		handle(e)
		s.sync()
	}
}
