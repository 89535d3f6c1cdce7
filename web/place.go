package web

import (
	"errors"
	"net/url"
	"path"
	"strings"
)

// A Place is where people reach the site. Its links are all relative, so it
// works anywhere; only link previews, kits and the manifest need the place.
type Place struct {
	// PublicURL is the page's address, for link previews and kits. If it is empty,
	// a server uses each request's Host header.
	PublicURL string
	// Base is the page's path, which identifies the installed app to a browser.
	// If it is empty, the path of PublicURL is used, or else "/".
	Base string
}

// SetPublicURL checks an address, and ends it with a slash.
func (p *Place) SetPublicURL(text string) error {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil ||
		strings.ContainsAny(text, "?#") || path.Ext(u.Path) == ".html" {
		return errors.New("want a folder's address such as https://example.com/lock/")
	}
	p.PublicURL = strings.TrimSuffix(u.String(), "/") + "/"
	return nil
}

// SetBase checks a path, and puts a slash at either end.
func (p *Place) SetBase(text string) error {
	if strings.ContainsAny(text, `?#:\`) || strings.Contains(text, "..") {
		return errors.New("want a path such as /lock/")
	}
	p.Base = strings.TrimSuffix(path.Clean("/"+text), "/") + "/"
	return nil
}

// Path returns the page's path.
func (p Place) Path() string {
	if p.Base != "" {
		return p.Base
	}
	if u, err := url.Parse(p.PublicURL); err == nil && u.Path != "" {
		return u.Path
	}
	return "/"
}
