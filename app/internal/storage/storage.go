// Package storage describes the browser's key-value storage, so that the rules
// for saving can be tested without a browser.
package storage

import (
	"maps"
	"slices"
)

// Storage is localStorage or sessionStorage. Blocked storage is empty and refuses Set.
type Storage interface {
	Names() []string
	Get(name string) (value string, ok bool)
	Set(name, value string) error
	Remove(name string)
}

// Memory is storage that lasts as long as the value does. The server and embeds
// use it, since they must leave the reader's own storage alone.
type Memory map[string]string

// Names returns the name of every entry.
func (m Memory) Names() []string { return slices.Collect(maps.Keys(m)) }

// Get returns an entry's value, if there is one.
func (m Memory) Get(name string) (value string, ok bool) {
	value, ok = m[name]
	return value, ok
}

// Set writes an entry.
func (m Memory) Set(name, value string) error {
	m[name] = value
	return nil
}

// Remove deletes an entry.
func (m Memory) Remove(name string) { delete(m, name) }
