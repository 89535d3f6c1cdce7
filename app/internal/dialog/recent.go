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
	"example.com/lockkey/app/internal/puzzle/study"
	"example.com/lockkey/app/internal/ui"
	"example.com/lockkey/app/internal/workspace"
	"example.com/lockkey/app/internal/workspace/shelf"
	"example.com/lockkey/solver"
)

// recentPage is how many puzzles a list shows at first, and adds for "Show more".
// Hundreds of thumbnails would take seconds to draw.
const recentPage = 30

// OpenRecent lists the saved puzzles. It reads them anew, so other tabs' are there too.
func OpenRecent(f ui.Frame, work *workspace.Workspace) {
	r := &recent{frame: f, work: work, deleted: map[string]bool{}}
	opened := listOf("opened", work.Shelf.Opened(), r.puzzleRow, words.OnlyOpened)
	opened.hint = words.OpenedLimit(shelf.MaxOpened)
	r.lists = []*recentList{
		listOf("sets", work.Sets.All(), r.setRow, words.YourSets),
		listOf("recent", work.Shelf.Drawings(), r.puzzleRow, words.YourDrawings),
		opened,
	}
	f.OpenDialog(locale.Recent, r.render)
}

// recent is the state of the open dialog.
type recent struct {
	frame   ui.Frame
	work    *workspace.Workspace
	lists   []*recentList
	deleted map[string]bool // by row id; such a row stays, to offer Undo
	links   string          // all puzzles as links, once they have been asked for
}

type recentList struct {
	id          string
	title, hint locale.Text
	length      int
	shown       int
	row         func(index int) app.UI
}

func listOf[T any](id string, items []T, row func(id string, number int, item T) app.UI, title func(int) locale.Text) *recentList {
	return &recentList{id: id, title: title(len(items)), length: len(items), shown: recentPage, row: func(i int) app.UI {
		return row(id+"-"+strconv.Itoa(i), i+1, items[i])
	}}
}

func (r *recent) render() app.UI {
	f := r.frame
	if !slices.ContainsFunc(r.lists, func(list *recentList) bool { return list.length > 0 }) {
		return app.P().Class("hint").Text(f.Say(words.NoRecent))
	}
	parts := []app.UI{
		app.P().Class("hint").Text(f.Say(words.RecentIsLocal)),
		app.Div().Class("buttons").Body(ui.Button(f, "recent-copy", words.CopyAllLinks, r.copyAll),
			ui.CopyStatus(f, "recent-links")),
		app.Pre().ID("recent-links").TabIndex(0).Role("group").Aria("label", f.Say(words.AllLinks)).
			Hidden(r.links == "").Text(r.links),
	}
	for _, list := range r.lists {
		parts = append(parts, r.section(list))
	}
	return app.Div().Class("stack recent").Body(parts...)
}

func (r *recent) section(list *recentList) app.UI {
	f := r.frame
	rows := make([]app.UI, min(list.shown, list.length))
	for i := range rows {
		rows[i] = list.row(i)
	}
	return app.Section().Class("stack").Hidden(len(rows) == 0).Body(
		app.Div().Class("heading").Body(app.H3().Text(f.Say(list.title)), app.Span().Class("hint").Text(f.Say(list.hint))),
		app.Ul().Class("choices").Body(rows...),
		ui.Button(f, list.id+"-more", words.ShowMore, func() { list.shown += recentPage }).Hidden(len(rows) == list.length),
	)
}

func (r *recent) puzzleRow(id string, number int, item shelf.Item) app.UI {
	f, p := r.frame, item.Puzzle
	if r.deleted[id] {
		return r.deletedRow(id, func() error {
			err := r.work.Shelf.Undelete(item)
			if err != nil {
				r.work.Load(p) // so that it can still be shared
			}
			return err
		})
	}
	detail := locale.AnswerTitle(study.Answer{Puzzle: p, Opens: p.Opens()})
	if !item.Time.IsZero() {
		detail = locale.Join(" · ", detail, words.Ago(time.Since(item.Time)))
	}
	return app.Li().Body(
		choiceButton(f, r.work, id, p, locale.Sizes(p), detail),
		r.inSetButton(id, number, p),
		r.deleteButton(id, words.Delete(number, locale.Sizes(p)), func() { r.work.Shelf.Delete(item) }),
	)
}

// inSetButton adds a puzzle to the open set, and then shows its place there. A second press takes it out again.
func (r *recent) inSetButton(id string, number int, p solver.Puzzle) app.UI {
	place := slices.Index(r.work.Sets.Open().Puzzles, p) + 1
	sign, change := "+", func() error { return r.work.AddToSet(p) }
	if place > 0 {
		sign, change = strconv.Itoa(place), func() error { return r.work.RemoveFromSet(p) }
	}
	act := func() {
		if err := change(); err != nil {
			r.frame.Refuse(locale.SetRefusal(err))
		}
	}
	return ui.SignButton(r.frame, id+"-to-set", sign, words.AddNumberToSet(number), act).Aria("pressed", place > 0)
}

func (r *recent) setRow(id string, number int, saved workspace.SavedSet) app.UI {
	f := r.frame
	if r.deleted[id] {
		return r.deletedRow(id, func() error { return r.work.Sets.Restore(saved) })
	}
	show := func() {
		r.work.Sets.Show(saved.ID)
		f.CloseDialog()
		f.AfterRender(func() { browser.Reveal("set-card") })
	}
	name, detail := locale.SetName(saved.Set), words.Ago(time.Since(saved.Time))
	if saved.Title != "" {
		detail = locale.Join(" · ", locale.LockCount(len(saved.Puzzles)), detail)
	}
	return app.Li().Body(
		ui.Action(f, id, show).Class("choice").Body(ui.Summary(f, saved.Puzzles[0], name, detail)),
		r.deleteButton(id, words.Delete(number, name), func() { r.work.Sets.Delete(saved) }),
	)
}

func (r *recent) deleteButton(id string, name locale.Text, remove func()) app.UI {
	return ui.IconButton(r.frame, id+"-delete", ui.DeleteIcon, name, func() {
		remove()
		r.setDeleted(id, true, id+"-undelete")
	})
}

func (r *recent) deletedRow(id string, restore func() error) app.UI {
	undelete := func() {
		if restore() != nil {
			r.frame.Refuse(locale.NotSaved)
			return
		}
		r.setDeleted(id, false, id)
	}
	return app.Li().Class("deleted").Body(
		app.Span().Text(r.frame.Say(words.Deleted)),
		ui.Button(r.frame, id+"-undelete", locale.Undo, undelete),
	)
}

func (r *recent) setDeleted(id string, deleted bool, focus string) {
	r.deleted[id] = deleted
	r.frame.AfterRender(func() { browser.Focus(focus) })
}

// copyAll copies a link to each set and puzzle, one a line. Pasting them brings the sets back, and lists the puzzles as cases.
func (r *recent) copyAll() {
	var links []string
	for _, saved := range r.work.Sets.All() {
		links = append(links, browser.Link(address.Address{View: address.Play, Set: saved.Code()}.String()))
	}
	for _, item := range slices.Concat(r.work.Shelf.Drawings(), r.work.Shelf.Opened()) {
		links = append(links, browser.Link(address.Address{Puzzle: item.Puzzle}.String()))
	}
	r.links = strings.Join(links, "\n")
	ui.Copy(r.frame, "recent-links", r.links)
}
