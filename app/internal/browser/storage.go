package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// A Storage is localStorage or sessionStorage. Where it is blocked, it is empty and refuses Set.
type Storage string

// The storages.
const (
	Local Storage = "localStorage"
	Tab   Storage = "sessionStorage" // lasts as long as the tab, reloads included
)

// object uses Reflect.get, because Go can catch an exception from a call but not
// from a getter. A plain Get would also find the empty stand-in that goapp.js gives go-app.
func (s Storage) object() app.Value {
	return app.Window().Get("Reflect").Call("get", app.Window(), string(s))
}

// Names returns the name of every entry.
func (s Storage) Names() (names []string) {
	_ = try(func() {
		keys := app.Window().Get("Object").Call("keys", s.object())
		for i := range keys.Length() {
			names = append(names, keys.Index(i).String())
		}
	})
	return names
}

// Get returns an entry's value, if there is one.
func (s Storage) Get(name string) (value string, ok bool) {
	_ = try(func() {
		if item := s.object().Call("getItem", name); item.Type() == app.TypeString {
			value, ok = item.String(), true
		}
	})
	return value, ok
}

// Set writes an entry.
func (s Storage) Set(name, value string) error {
	return try(func() { s.object().Call("setItem", name, value) })
}

// Remove deletes an entry.
func (s Storage) Remove(name string) {
	_ = try(func() { s.object().Call("removeItem", name) })
}
