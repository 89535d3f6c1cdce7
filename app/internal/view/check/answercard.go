package check

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/view/check/words"
	"example.com/lockkey/solver/diagnose"
)

// answerCard is the one answer to a failure: the lines, a fact, the smallest case, and the way on.
func (p *diagnosisPanel) answerCard(verdict app.UI, f diagnose.Failure) app.UI {
	v, suspect := p.View, p.View.check.Suspect()
	watch := words.WatchThisCase
	if suspect.Try > 0 {
		watch = words.WatchThisTry
	}
	return app.Section().Class("card answer").Aria("labelledby", "suspect-title").Body(
		verdict,
		p.suspect(suspect),
		app.If(v.check.ProblemIsSmallest(), v.problemCard()),
		app.If(v.check.Thrown != "", app.Pre().ID("thrown").Class("message").Attr("translate", "no").Text(v.check.Thrown)),
		p.failingCase(f, suspect),
		app.Div().Class("buttons").Body(
			v.showFixButton(),
			ui.Button(p.Frame, "watch-try", watch, v.watchSuspect).Hidden(v.check.Run == nil),
			p.caseMenu(f),
			v.reviewLink(p.lesson(suspect)),
		),
		v.fixStatus(),
	)
}

// suspect names the lines with a fact of the run. Without such a fact, it says what the answers to all the cases show.
func (p *diagnosisPanel) suspect(s protocol.Suspect) app.UI {
	c, d := p.View.check, p.View.check.Diagnosis()
	lines, state := c.SuspectLines(), "none"
	headline, fact := words.Measured(d)
	if s.Finding != "" {
		fact = words.Fact(s)
	}
	switch {
	case len(lines) > 0:
		state, headline = "found", words.LookAt(slices.Sorted(slices.Values(lines)), s.Finding)
		if s.Finding == "" {
			fact = words.Observed(d)
		}
	case c.IsLocating():
		state, headline, fact = "looking", words.LookingForLine, locale.Text{}
	case c.Searching():
		state = "looking"
	}
	numbers := make([]string, len(lines))
	for i, line := range lines {
		numbers[i] = strconv.Itoa(line)
	}
	return app.Div().ID("suspect").Role("status").DataSet("state", state).DataSet("lines", strings.Join(numbers, ",")).Body(
		app.H2().ID("suspect-title").Body(p.withLineLinks(p.Frame.Say(headline))...),
		app.P().ID("fact").Body(withCode(p.Frame.Say(fact))...),
		app.If(len(lines) == 0 && s.Finding == "" && !c.IsLocating(), p.guesses(d)),
	)
}

// guesses lists the common mistakes that match the answers, and says what that rests on.
func (p *diagnosisPanel) guesses(d *diagnose.Diagnosis) app.UI {
	if d.Mistake == nil && d.Candidates == nil {
		return nil
	}
	var items []app.UI
	for _, m := range d.Candidates {
		about := words.Mistake(m)
		items = append(items, app.Li().Body(app.Strong().Text(p.Frame.Say(about.Name)), app.Text(": "+p.Frame.Say(about.Does))))
	}
	return app.Div().Body(
		app.If(items != nil, app.Ul().Class("traits").Body(items...)),
		app.P().ID("basis").Class("hint").Text(p.Frame.Say(words.Basis(d))),
	)
}

// withLineLinks turns each "[12]" of a text into a button that goes to that line.
func (p *diagnosisPanel) withLineLinks(text string) (parts []app.UI) {
	for i, part := range strings.FieldsFunc(" "+text, func(r rune) bool { return r == '[' || r == ']' }) {
		if line, err := strconv.Atoi(part); i%2 == 1 && err == nil {
			link := ui.Button(p.Frame, "line-"+part, locale.Literal(part), func() { p.View.goToLine(line) })
			parts = append(parts, link.Class("line").Title(p.Frame.Say(words.GoToLine(line))))
		} else {
			parts = append(parts, app.Span().Text(part))
		}
	}
	return parts
}

// withCode sets what a text has between backticks as code.
func withCode(text string) (parts []app.UI) {
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			parts = append(parts, app.Code().Attr("translate", "no").Text(part))
		} else {
			parts = append(parts, app.Span().Text(part))
		}
	}
	return parts
}

// lesson returns the common mistake whose chapter suits the failure.
func (p *diagnosisPanel) lesson(s protocol.Suspect) string {
	var matched string
	if m := p.View.check.Diagnosis().Mistake; m != nil {
		matched = m.Name
	}
	return cmp.Or(words.MistakeLike(s.Finding), matched)
}

// reviewLink leads from a mistake to the task in Learn that teaches how to avoid it.
func (v *View) reviewLink(mistake string) app.UI {
	label, to, ok := v.shared.Review(mistake)
	if !ok {
		return nil
	}
	return ui.ViewLink(v.shared.Frame, label, to).Class("review")
}
