package source

import (
	"encoding/json"
	"slices"

	"example.com/lockkey/app/internal/storage"
)

const (
	// earlierEntry holds the code that any tab has replaced, as a JSON array with the latest first.
	earlierEntry = "lockkey.source.earlier"
	maxEarlier   = 10
)

// earlierCode is the code that has left the box, in this tab or another.
type earlierCode struct {
	record *storage.Record
	texts  []string
}

func (e *earlierCode) takeIn(stored string) {
	_ = json.Unmarshal([]byte(stored), &e.texts) // a corrupt entry leaves this tab's list
}

// keep puts code at the head of the list.
func (e *earlierCode) keep(text string) {
	// Where this fails, so does saving the code itself, and the box says that.
	_ = e.record.Update(e.takeIn, func() string {
		others := slices.DeleteFunc(e.texts, func(other string) bool { return other == text })
		e.texts = append([]string{text}, others[:min(len(others), maxEarlier-1)]...)
		list, _ := json.Marshal(e.texts)
		return string(list)
	})
}

// Earlier returns the replaced code that is neither in the box nor what SwapBack restores, the latest first.
func (b *Box) Earlier() []string {
	return slices.DeleteFunc(slices.Clone(b.earlier.texts), func(text string) bool {
		return text == b.text || text == b.previous
	})
}
