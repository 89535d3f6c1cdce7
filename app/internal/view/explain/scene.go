package explain

import (
	"example.com/lockkey/app/internal/dialog"
	"example.com/lockkey/app/internal/locale"
	"example.com/lockkey/app/internal/picture"
	"example.com/lockkey/app/internal/view/explain/words"
	"example.com/lockkey/solver"
)

// A scene is what the walk shows now. Its words and its picture come from one
// place, so they cannot name different placements.
type scene struct {
	at       *solver.Placement // nil if the method makes no try
	title    locale.Text
	caption  locale.Text
	sentence locale.Text
	draw     func() picture.Diagram
}

func (v *explainView) scene() scene {
	w := v.walk
	m, p := w.Method(), w.Puzzle()
	if at, aside := w.Aside(); aside {
		return scene{&at, words.NotTried, locale.FaultCount(p, at), words.NeverTried,
			func() picture.Diagram { return picture.FitDiagram(p, at) }}
	}
	try, tried := w.Try()
	title, caption := words.TryNumber(w.Step(), v.total()), words.TryCaption(m, p, try, len(w.Waiting()), len(w.Plan()))
	if !tried {
		return scene{nil, title, caption, words.NoTry(p), func() picture.Diagram { return picture.NoTry(p) }}
	}
	sentence := words.TrySentence(m, p, try, w.Step() == len(w.Plan()))
	return scene{&try.At, title, caption, sentence, func() picture.Diagram { return picture.Try(m, p, try) }}
}

// total is the number of tries. It is hidden with the verdict: a method that stops early has found a fit.
func (v *explainView) total() string {
	switch result, known := v.walk.Result(v.walk.Method()); {
	case v.hide.Verdict:
		return ""
	case known:
		return locale.Number(result.Tries)
	default:
		return "…"
	}
}

// openPicture offers the boards on screen as a file, the method's own at first.
func (v *explainView) openPicture() {
	w, shown := v.walk, v.scene()
	name, diagram := words.MethodName(w.Method()), shown.draw()
	caption := locale.Join(" · ", name, shown.title)
	if shown.at != nil {
		caption = locale.Join("\n", caption, locale.PlacementCaption(w.Puzzle(), *shown.at))
	}
	if _, aside := w.Aside(); shown.at != nil && !aside {
		caption = locale.Join("\n", caption, shown.caption) // a padded board's axes are not the lock's rows and columns
	}
	panels := dialog.GridPanels(w.Puzzle())
	for i := range panels {
		panels[i].Off = true
	}
	panels = append(panels, dialog.SinglePanel("board", name, caption, diagram))
	panels = append(panels, dialog.WriteUpPanels(w.Puzzle())...)
	if studied := v.editor.Answer().Study; studied != nil && !v.hide.Verdict {
		panels = append(panels, dialog.MapPanel(picture.Map{Study: studied, Tried: w.Tried(), Waiting: w.Waiting()},
			v.shownPlacement()))
	}
	offer := dialog.Pictures{Title: caption, Panels: panels, Notes: picture.TryNotes(w.Method(), diagram), Captions: true}
	// A search's end gives the answer away.
	if result, known := w.Result(w.Method()); known && result.Tries > 0 && !v.hide.Verdict {
		m, p := w.Method(), w.Puzzle()
		offer.AboutGIF = words.AboutGIF(min(result.Tries, picture.MaxSearchFrames), result.Tries)
		offer.Animate = func(proceed func() bool) []byte { return picture.SearchGIF(m, p, result.Tries, proceed) }
	}
	dialog.OpenPictures(v.frame, offer)
}
