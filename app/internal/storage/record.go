package storage

// A Record is an entry that every tab may write. It holds the rule for all of them: a tab never
// overwrites what it has not read. Progress is merged, and replaced work is kept where it can be brought back.
//
// Drawings need no Record, since each has an entry of its own, named after its content.
type Record struct {
	storage Storage
	name    string
	known   string // what this page last read or wrote
}

// NewRecord returns a page's access to an entry, of which it has read nothing yet.
func NewRecord(s Storage, name string) *Record { return &Record{storage: s, name: name} }

// Update is the only way to write a record. If another tab has written it since this page last did, takeIn
// gets that value first. Then own gives the value to store, or "" to leave the entry as it is.
func (r *Record) Update(takeIn func(theirs string), own func() string) error {
	stored := r.Read(takeIn)
	value := own()
	if value == "" || value == stored {
		return nil
	}
	err := r.storage.Set(r.name, value)
	if err == nil {
		r.known = value
	}
	return err
}

// Read returns the entry, and first hands it to takeIn if it is new to this page.
func (r *Record) Read(takeIn func(theirs string)) string {
	stored, _ := r.storage.Get(r.name)
	if stored != r.known && stored != "" {
		takeIn(stored)
	}
	r.known = stored
	return stored
}
