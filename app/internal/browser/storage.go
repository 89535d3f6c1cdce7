package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Storage is localStorage. Where that is blocked, it is empty and refuses Set.
type Storage struct{}

// localStorage goes through a call, because Go cannot catch what a getter throws.
func localStorage() app.Value {
	return app.Window().Get("Reflect").Call("get", app.Window(), "localStorage")
}

// Names returns the name of every entry.
func (Storage) Names() (names []string) {
	_ = try(func() {
		keys := app.Window().Get("Object").Call("keys", localStorage())
		for i := range keys.Length() {
			names = append(names, keys.Index(i).String())
		}
	})
	return names
}

// Get returns an entry's value, if there is one.
func (Storage) Get(name string) (value string, ok bool) {
	_ = try(func() {
		if item := localStorage().Call("getItem", name); item.Type() == app.TypeString {
			value, ok = item.String(), true
		}
	})
	return value, ok
}

// Set writes an entry.
func (Storage) Set(name, value string) error {
	return try(func() { localStorage().Call("setItem", name, value) })
}

// Remove deletes an entry.
func (Storage) Remove(name string) {
	_ = try(func() { localStorage().Call("removeItem", name) })
}
