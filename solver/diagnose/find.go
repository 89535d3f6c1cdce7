package diagnose

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"example.com/lockkey/solver/notation"
)

// ErrNoReport means that a text has no trace of a kit's run.
var ErrNoReport = errors.New("the text holds no report")

// What a kit prints, less its spaces. Before each case comes a line such as
// "[lockkey set 1 case 57]".
const (
	linkMark     = "report="
	progressMark = "[lockkeyset"
)

// FindReport returns the last intact report in a terminal's output, a link or
// a bare code. If the run ended in a case that no report covers, that case is
// recorded as crashed. The error is [ErrNoReport] or one of [ParseReport]'s.
func FindReport(pastedOutput string) (Report, error) {
	text := unwrap(pastedOutput)
	if r, err := ParseReport(text); err == nil {
		return r, nil
	}
	var last Report
	err := ErrNoReport
	parts := strings.Split(text, linkMark)
	afterIntact, afterLinks := text, parts[len(parts)-1]
	for _, part := range parts[1:] {
		r, fault := readReport(notation.LeadingDigits(part))
		if fault == nil {
			last, err, afterIntact = r, nil, part
		} else if err != nil {
			err = fault
		}
	}
	version, number, running := lastProgress(afterLinks)
	switch {
	case !running:
		return last, err
	case version > currentVersion:
		return Report{}, notation.ErrNewer
	case number > len(loadSet(version, false).cases):
		return last, err
	}
	sameRun := afterIntact == afterLinks && last.version == version && last.origin != fromTicks &&
		len(last.outcomes) == last.set().small && len(last.outcomes) < number
	if !sameRun {
		last = Report{version: version}
	}
	last.outcomes += strings.Repeat(string(unknown), number-1-len(last.outcomes)) + string(crashed)
	return last, nil
}

func lastProgress(text string) (version, number int, ok bool) {
	start := strings.LastIndex(text, progressMark)
	if start < 0 {
		return 0, 0, false
	}
	inside, _, closed := strings.Cut(text[start+len(progressMark):], "]")
	versionText, numberText, _ := strings.Cut(inside, "case")
	version, versionErr := strconv.Atoi(versionText)
	number, numberErr := strconv.Atoi(numberText)
	return version, number, closed && versionErr == nil && numberErr == nil && version > 0 && number > 0
}

// unwrap removes colour codes and all white space, since a terminal may break
// a line anywhere. A code's own digits tell where it ends.
func unwrap(output string) string {
	var text strings.Builder
	for i, piece := range strings.Split(output, "\x1b[") {
		if final := strings.IndexFunc(piece, func(r rune) bool { return r >= '@' }); i > 0 {
			piece = piece[final+1:]
		}
		for _, r := range piece {
			if !unicode.IsSpace(r) && !unicode.IsControl(r) {
				text.WriteRune(r)
			}
		}
	}
	return text.String()
}
