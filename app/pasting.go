package app

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/paste"
)

// acceptText takes what is pasted or dropped anywhere on the page.
func (s *session) acceptText() {
	browser.Listen("paste", func(e app.Event) { s.transfer(e, e.Get("clipboardData")) })
	browser.Listen("drop", func(e app.Event) { s.transfer(e, e.Get("dataTransfer")) })
	// Without this the browser would leave the page to show a dropped file.
	browser.Listen("dragover", func(e app.Event) { e.PreventDefault() })
}

func (s *session) transfer(e app.Event, data app.Value) {
	if !data.Truthy() {
		return
	}
	// A spreadsheet offers a picture of its cells too, so text comes before files.
	text, files := data.Call("getData", "text/plain").String(), data.Get("files")
	switch isFile := files.Truthy() && files.Length() > 0 && (text == "" || e.Get("type").String() == "drop"); {
	case isFile:
		s.readFile(files.Index(0))
	case browser.InTextField(e):
		return
	default:
		s.take(text)
		s.sync()
	}
	e.PreventDefault()
}

func (s *session) readFile(file app.Value) {
	browser.ReadFile(file, paste.MaxBytes+1, func(content []byte, ok bool) {
		switch {
		case !ok:
			s.refuse(locale.Unreadable)
		case len(content) > paste.MaxBytes:
			s.refuse(locale.PasteProblem(&paste.Problem{Kind: paste.TooLong}))
		default:
			s.take(paste.Decode(content, browser.DecodeCP949))
		}
		s.sync()
	})
}

// take loads the cases of a text, asks about a grid that is alone, or says what is wrong.
// A kit's output holds a report and a case, and means the one that the view is about.
func (s *session) take(text string) {
	reading, err := paste.Read(text)
	if len(text) <= paste.MaxBytes && (s.view == address.Check || err != nil) && s.takeReport(text) {
		return
	}
	switch {
	case err != nil:
		s.refuse(locale.PasteProblem(err))
	case len(reading.Cases) == 0:
		s.openPaste(text)
	default:
		s.loadCases(reading.Cases)
	}
}

func (s *session) refuse(why locale.Text) {
	s.closeDialog()
	s.notice = why
}

func (s *session) loadCases(cases []paste.Case) {
	s.closeDialog()
	if s.cases = nil; len(cases) > 1 {
		s.cases = cases
	}
	if s.view != address.Explain || len(cases) > 1 {
		s.goTo(address.Draw)
	}
	s.load(cases[0].Puzzle)
	if s.notice != locale.NotSaved || cases[0].Contradicted() {
		s.notice = locale.Contradictions(cases)
	}
}

// loadCase may be asked for a case of a list that has just been replaced.
func (s *session) loadCase(i int) {
	if i < len(s.cases) {
		s.load(s.cases[i].Puzzle)
	}
}

// caseList shows the cases of a paste with their verdicts, to go through one by one.
func (s *session) caseList() app.UI {
	// It is there even when empty, or the grids after it would be made anew.
	list := app.Div().ID("cases").Class("cases").Hidden(s.cases == nil)
	if s.cases == nil {
		return list
	}
	items := make([]app.UI, len(s.cases))
	for i, c := range s.cases {
		number := strconv.Itoa(i + 1)
		label := locale.Join(" ", locale.Literal(number+"."), locale.CaseVerdict(c))
		items[i] = s.button("case-"+number, label, func() { s.loadCase(i) }).
			Aria("pressed", c.Puzzle == s.editor.Puzzle()).DataSet("contradicted", c.Contradicted())
	}
	return list.Body(
		app.Strong().Text(s.say(locale.Cases(len(s.cases)))),
		s.signButton("close-cases", "×", locale.Close, func() { s.cases = nil }),
		app.Div().Class("buttons").Body(items...),
	)
}
