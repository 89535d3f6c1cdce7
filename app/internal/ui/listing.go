package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/locale"
)

// A Listing shows code in a box that scrolls to keep the highlighted line in view.
type Listing struct {
	app.Compo
	Frame Frame
	ID    string
	Label locale.Text // for screen readers
	Lines []CodeLine

	revealed int // the index of the line that was last scrolled to
}

// A CodeLine is a line of a Listing.
type CodeLine struct {
	Text string
	Lit  bool
}

func (l *Listing) OnMount(ctx app.Context)  { ctx.Defer(l.reveal) }
func (l *Listing) OnUpdate(ctx app.Context) { ctx.Defer(l.reveal) }

// Render puts real line breaks between the lines, so that the element's text is the program.
func (l *Listing) Render() app.UI {
	var lines []app.UI
	for _, line := range l.Lines {
		lines = append(lines, app.Span().DataSet("lit", line.Lit).Text(line.Text), app.Text("\n"))
	}
	return app.Pre().ID(l.ID).Class("listing").Attr("translate", "no").
		TabIndex(0).Role("group").Aria("label", l.Frame.Say(l.Label)).Body(lines...)
}

// reveal scrolls only when another line is lit, so it does not fight a reader who scrolls.
func (l *Listing) reveal(app.Context) {
	for i, line := range l.Lines {
		if line.Lit {
			if i != l.revealed {
				l.revealed = i
				browser.CentreChild(l.ID, i)
			}
			return
		}
	}
}
