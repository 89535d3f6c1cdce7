package web

import (
	"regexp"
	"strings"
	"testing"
)

// tooNew matches CSS that Safari 16.4, Firefox 115 or Chrome 109 does not know. Such a browser
// silently drops the declaration, or the whole rule if the fault is in its selector.
var tooNew = regexp.MustCompile(`:has\(|&|:popover-open|:user-(in)?valid|:nth-[a-z-]+\([^)]* of |color-mix\(|light-dark\(|okl(ch|ab)\(|\bround\(|` +
	`subgrid|\dr?lh\b|@scope|@starting-style|@property|anchor-name|field-sizing`)

// needsFallback matches declarations that only newer browsers know, by the plainer one that must come first.
var needsFallback = map[string]*regexp.Regexp{
	"content:":                 regexp.MustCompile(`\scontent:[^;]* / "`),
	"-webkit-user-select:":     regexp.MustCompile(`\suser-select:`),
	"-webkit-backdrop-filter:": regexp.MustCompile(`\sbackdrop-filter:`),
	"-webkit-mask":             regexp.MustCompile(`\smask(-image)?:`),
}

func TestTheStylesheetSuitsTheOldestBrowsers(t *testing.T) {
	for rule := range strings.SplitSeq(stylesheets()["draw.css"]+stylesheets()["rest.css"], "}") {
		if feature := tooNew.FindString(rule); feature != "" {
			t.Errorf("%q is too new: %s }", feature, rule)
		}
		for fallback, declaration := range needsFallback {
			if strings.Contains(rule, "@supports") {
				break
			}
			if at := declaration.FindStringIndex(rule); at != nil && !regexp.MustCompile(`\s`+fallback).MatchString(rule[:at[0]]) {
				t.Errorf("%q must come first: %s }", fallback, rule)
			}
		}
	}
}
