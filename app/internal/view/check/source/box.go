// Package source holds the user's code: its text and language, how it is kept
// over a reload, and how it is indented. It knows nothing of browsers.
package source

import (
	"cmp"
	"slices"

	"example.com/lockkey/app/internal/storage"
	"example.com/lockkey/solver/diagnose"
)

// MaxBytes is the size of the largest code that the box takes.
const MaxBytes = 100 << 10

// The entries in storage. All but languageEntry hold code as it is.
const (
	textEntry     = "lockkey.source"
	languageEntry = "lockkey.source.language"
	previousEntry = "lockkey.source.previous"
	offeredEntry  = "lockkey.source.offered"
)

// A Box is the content of the code box.
type Box struct {
	text      string
	language  diagnose.Language
	previous  string // the user's code that was last replaced as a whole
	offered   string // the last sample or skeleton, which is not worth keeping
	uncleaned string // the code before Clean, until the next change
	revision  int

	tab, lasting storage.Storage
	latest       *storage.Record // the code that a new tab starts with
	earlier      earlierCode
	unsaved      bool
}

// Open returns the box as it was saved. The tab's storage wins, so that two tabs each keep
// their own code. The lasting storage has the latest code of any tab.
func Open(tab, lasting storage.Storage) *Box {
	from := tab
	if _, saved := tab.Get(textEntry); !saved {
		from = lasting
	}
	get := func(name string) string {
		value, _ := from.Get(name)
		return value
	}
	b := &Box{text: get(textEntry), previous: get(previousEntry), offered: get(offeredEntry)}
	b.tab, b.lasting, b.latest = tab, lasting, storage.NewRecord(lasting, textEntry)
	b.earlier.record = storage.NewRecord(lasting, earlierEntry)
	b.earlier.record.Read(b.earlier.takeIn)
	b.language = cmp.Or(Detect(b.text), diagnose.Python)
	if saved := diagnose.Language(get(languageEntry)); slices.Contains(diagnose.Languages, saved) {
		b.language = saved
	}
	if latest, _ := lasting.Get(textEntry); latest == b.text {
		b.latest.Read(func(string) {})
	}
	if !b.Empty() {
		_ = b.saveIn(tab) // so that a reload finds this code, whatever another tab saves meanwhile
	}
	return b
}

// Text returns the code.
func (b *Box) Text() string { return b.text }

// Language returns the language that was last detected or chosen.
func (b *Box) Language() diagnose.Language { return b.language }

// Empty reports whether the box holds nothing but white space.
func (b *Box) Empty() bool { return isBlank(b.text) }

// Unsaved reports whether a reload would lose the latest change.
func (b *Box) Unsaved() bool { return b.unsaved }

// Revision counts the changes that were not typed, which the text field has yet to be given.
func (b *Box) Revision() int { return b.revision }

// Choose sets the language. The choice holds until the code looks like another language than before.
func (b *Box) Choose(language diagnose.Language) {
	b.language = language
	b.save()
}

// Type takes the text that the user has put in the text field.
func (b *Box) Type(text string) {
	if detected := Detect(text); detected != "" && detected != Detect(b.text) {
		b.language = detected
	}
	b.text, b.uncleaned = text, ""
	b.save()
}

// Rewrite changes the code on the user's behalf, as in applying a fix.
func (b *Box) Rewrite(text string) {
	b.revision++
	b.Type(text)
}

// Clean undoes what copying has done to the code.
func (b *Box) Clean() {
	if before, cleaned := b.text, Clean(b.text); cleaned != before {
		b.Rewrite(cleaned)
		b.uncleaned = before
	}
}

// CanUndoCleaning reports whether Clean made the latest change.
func (b *Box) CanUndoCleaning() bool { return b.uncleaned != "" }

// UndoCleaning restores the code as it was before Clean.
func (b *Box) UndoCleaning() {
	if b.CanUndoCleaning() {
		b.Rewrite(b.uncleaned)
	}
}

// Overtype is Type for text that has taken the place of all the code. It keeps the user's own for SwapBack.
func (b *Box) Overtype(text string) {
	if !b.Empty() && b.text != text && b.text != b.offered {
		if b.previous != "" && !slices.Contains(b.earlier.texts, b.previous) {
			b.earlier.keep(b.previous) // from a release that had no such list
		}
		b.previous = b.text
		b.earlier.keep(b.text)
	}
	b.language = cmp.Or(Detect(text), b.language)
	b.Type(text)
}

// Replace puts other code in the box, as Overtype does.
func (b *Box) Replace(text string) {
	b.revision++
	b.Overtype(text)
}

// Offer is Replace for a sample or a skeleton. Until it is edited, such code
// never takes the place of the code that SwapBack restores.
func (b *Box) Offer(text string) {
	b.Replace(text)
	b.offered = text
	b.save()
}

// CanSwapBack reports whether there is replaced code to restore.
func (b *Box) CanSwapBack() bool { return b.previous != "" && b.previous != b.text }

// SwapBack restores the code that was last replaced.
func (b *Box) SwapBack() {
	if b.CanSwapBack() {
		b.Replace(b.previous)
	}
}

// save first keeps any code that another tab has left in the lasting storage, which this is about to overwrite.
func (b *Box) save() {
	keep := func(theirs string) {
		if offered, _ := b.lasting.Get(offeredEntry); theirs != b.text && theirs != offered && !isBlank(theirs) {
			b.earlier.keep(theirs)
		}
	}
	err := b.latest.Update(keep, func() string { return b.text })
	if b.text == "" {
		b.lasting.Remove(textEntry)
	}
	b.saveDetailsIn(b.lasting)
	b.unsaved = b.saveIn(b.tab) != nil && err != nil
}

func (b *Box) saveIn(tab storage.Storage) error {
	b.saveDetailsIn(tab)
	return tab.Set(textEntry, b.text)
}

// saveDetailsIn writes the entries whose loss is not worth a warning.
func (b *Box) saveDetailsIn(store storage.Storage) {
	_ = store.Set(languageEntry, string(b.language))
	_ = store.Set(previousEntry, b.previous)
	_ = store.Set(offeredEntry, b.offered)
}
