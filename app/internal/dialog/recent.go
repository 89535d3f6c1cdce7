package dialog

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"example.com/lockkey/app/internal/address"
	"example.com/lockkey/app/internal/browser"
	"example.com/lockkey/app/internal/dialog/words"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/workspace"
	"example.com/lockkey/app/internal/workspace/shelf"
)

// recentPage is how many puzzles a list shows at first, and adds for "Show more".
// Hundreds of thumbnails would take seconds to draw.
const recentPage = 30

// OpenRecent lists the saved puzzles. It reads them anew, so other tabs' are there too.
func OpenRecent(f ui.Frame, work *workspace.Workspace) {
	r := &recent{
		frame:    f,
		work:     work,
		drawings: recentList{id: "recent", items: work.Shelf.Drawings(), shown: recentPage},
		opened:   recentList{id: "opened", items: work.Shelf.Opened(), shown: recentPage},
		deleted:  map[string]bool{},
	}
	f.OpenDialog(locale.Recent, r.render)
}

// recent is the state of the open dialog.
type recent struct {
	frame            ui.Frame
	work             *workspace.Workspace
	drawings, opened recentList
	deleted          map[string]bool // by row id; such a row stays, to offer Undo
	links            string          // all puzzles as links, once they have been asked for
}

type recentList struct {
	id    string
	items []shelf.Item
	shown int
}

func (l *recentList) rowID(index int) string { return l.id + "-" + strconv.Itoa(index) }

func (r *recent) render() app.UI {
	f := r.frame
	if len(r.drawings.items)+len(r.opened.items) == 0 {
		return app.P().Class("hint").Text(f.Say(words.NoRecent))
	}
	return app.Div().Class("stack recent").Body(
		app.P().Class("hint").Text(f.Say(words.RecentIsLocal)),
		app.Div().Class("buttons").Body(ui.Button(f, "recent-copy", words.CopyAllLinks, r.copyAll), ui.CopyStatus(f, "recent-links")),
		app.Pre().ID("recent-links").TabIndex(0).Role("group").Aria("label", f.Say(words.AllLinks)).Hidden(r.links == "").Text(r.links),
		r.section(&r.drawings, words.YourDrawings(len(r.drawings.items)), locale.Text{}),
		r.section(&r.opened, words.OnlyOpened(len(r.opened.items)), words.OpenedLimit(shelf.MaxOpened)),
	)
}

func (r *recent) section(list *recentList, title, hint locale.Text) app.UI {
	f := r.frame
	rows := make([]app.UI, min(list.shown, len(list.items)))
	for i := range rows {
		rows[i] = r.row(list.rowID(i), i+1, list.items[i])
	}
	return app.Section().Class("stack").Hidden(len(rows) == 0).Body(
		app.Div().Class("heading").Body(app.H3().Text(f.Say(title)), app.Span().Class("hint").Text(f.Say(hint))),
		app.Ul().Class("choices").Body(rows...),
		ui.Button(f, list.id+"-more", words.ShowMore, func() { list.shown += recentPage }).Hidden(len(rows) == len(list.items)),
	)
}

func (r *recent) row(id string, number int, item shelf.Item) app.UI {
	f := r.frame
	if r.deleted[id] {
		return app.Li().Class("deleted").Body(
			app.Span().Text(f.Say(words.Deleted)),
			ui.Button(f, id+"-undelete", locale.Undo, func() { r.undelete(id, item) }),
		)
	}
	detail := locale.Verdict(item.Puzzle.Opens())
	if !item.Time.IsZero() {
		detail = locale.Join(" · ", detail, words.Ago(time.Since(item.Time)))
	}
	return app.Li().Body(
		choiceButton(f, r.work, id, item.Puzzle, locale.Sizes(item.Puzzle), detail),
		ui.IconButton(f, id+"-delete", ui.DeleteIcon, words.Delete(number, item.Puzzle), func() { r.delete(id, item) }),
	)
}

func (r *recent) delete(id string, item shelf.Item) {
	r.work.Shelf.Delete(item)
	r.setDeleted(id, true, id+"-undelete")
}

func (r *recent) undelete(id string, item shelf.Item) {
	if err := r.work.Shelf.Undelete(item); err != nil {
		r.work.Load(item.Puzzle) // so that it can still be shared
		r.frame.Refuse(locale.NotSaved)
		return
	}
	r.setDeleted(id, false, id)
}

func (r *recent) setDeleted(id string, deleted bool, focus string) {
	r.deleted[id] = deleted
	r.frame.AfterRender(func() { browser.Focus(focus) })
}

// copyAll copies a link to each puzzle, one a line. Pasting them lists them as cases.
func (r *recent) copyAll() {
	var links []string
	for _, item := range slices.Concat(r.work.Shelf.Drawings(), r.work.Shelf.Opened()) {
		links = append(links, browser.Link(address.Address{Puzzle: item.Puzzle}.String()))
	}
	r.links = strings.Join(links, "\n")
	ui.Copy(r.frame, "recent-links", r.links)
}
