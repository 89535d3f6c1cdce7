package diagnose

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/lockkey/solver/notation"
)

// The errors of [FindReport], besides those of [ParseReport].
var (
	ErrNoReport      = errors.New("the text holds no report")
	ErrLastRunFailed = errors.New("the last run in the text ended with an error and no report")
)

// What a kit prints, with the spaces removed as unwrap does. Before each case
// comes a line such as "[lockkey set 2 case 57]".
const (
	linkMark     = "report="
	progressMark = "[lockkeyset"
)

// The errors that compilers and interpreters print, also without spaces. A compile error always
// belongs to a new run. Other errors may come from a kit that crashed while it ran.
var (
	compileErrors = []string{"SyntaxError", "IndentationError", "TabError", ":error:", ":errorC", ":fatalerror:", ":오류:", "#command-line-arguments"}
	otherErrors   = []string{"Error:", "error:", "Traceback(", "Exceptioninthread", "Segmentationfault", "panic:"}
)

// FindReport returns the report of the last run in a terminal's output, or that
// of a link or a bare code. If the run ended in a case that no report covers,
// that case is recorded as crashed.
func FindReport(pastedOutput string) (Report, error) {
	text := unwrap(pastedOutput)
	if r, err := ParseReport(text); err == nil {
		return r, nil
	}
	last, err, rest := Report{}, ErrNoReport, text
	if start := strings.LastIndex(text, linkMark); start >= 0 {
		rest = text[start+len(linkMark):]
		last, err = readReport(notation.LeadingDigits(rest))
	}
	version, number, running := lastProgress(rest)
	switch {
	case !running && err == nil && (containsAny(rest, compileErrors) || containsAny(rest, otherErrors)):
		return Report{}, ErrLastRunFailed
	case !running:
		return last, err
	case containsAny(rest[strings.LastIndex(rest, progressMark):], compileErrors):
		return Report{}, ErrLastRunFailed
	case version > currentVersion:
		return Report{}, notation.ErrNewer
	case number > len(loadSet(version, false).cases):
		return last, err
	}
	// A kit prints a first report between the small cases and the large ones.
	sameRun := last.version == version && last.origin != fromTicks &&
		len(last.outcomes) == last.set().small && len(last.outcomes) < number
	if !sameRun {
		last = Report{version: version}
	}
	last.outcomes += strings.Repeat(string(unknown), number-1-len(last.outcomes)) + string(crashed)
	return last, nil
}

func containsAny(text string, marks []string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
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
