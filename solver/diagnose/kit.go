package diagnose

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/lockkey/solver/diagnose/internal/packed"
	"example.com/lockkey/solver/diagnose/internal/rewrite"
)

// timeLimits are in seconds.
type timeLimits struct {
	localCase  int // one case, on the student's machine
	editor     int // all cases, in the contest's editor
	editorCase int // one small case there
	answer     int // the editor's own case
}

// The editor ends a run after 10 s, which has to cover starting up and its own case too.
var usualLimits = timeLimits{localCase: 30, editor: 7, editorCase: 4, answer: 1}

// Kit returns the source of the kit, whose report links lead to a site such as
// "http://127.0.0.1:8000/". It is empty for an unknown language.
func (l Language) Kit(site string) string { return l.kit(site, usualLimits) }

func (l Language) kit(site string, limits timeLimits) string {
	r := l.recipe()
	if r.template == "" {
		return ""
	}
	// The file that the kit is added to may lack its last line break.
	return "\n" + l.fill("@kit", site, rewrite.Code{Entry: r.kitEntry}, limits)
}

// Program returns a student's source and the check of it as one program, which
// can take the source's place in the contest's editor. It is empty unless the
// language [Language.HasProgram].
func (l Language) Program(site, source string) string { return l.program(site, source, usualLimits) }

func (l Language) program(site, source string, limits timeLimits) string {
	if !l.HasProgram() {
		return ""
	}
	source = strings.ReplaceAll(strings.TrimPrefix(source, "\uFEFF"), "\r\n", "\n")
	// The file may have a kit or an earlier check at its end.
	source, _, _ = strings.Cut(source, "// ---- Lock and Key")
	return l.fill("@program", site, l.recipe().rewrite(source), limits)
}

// fill makes one form of the language's template.
func (l Language) fill(form, site string, code rewrite.Code, limits timeLimits) string {
	r, set := l.recipe(), loadSet(currentVersion, false)
	var lines []string
	for line := range strings.FieldsSeq(set.packed) {
		lines = append(lines, fmt.Sprintf(r.line, line))
	}
	return strings.NewReplacer(
		fmt.Sprintf(r.line, "@CASES@"), strings.Join(lines, "\n"),
		"@SOURCE@", code.Text,
		"@ENTRY@", code.Entry,
		"@DIGITS@", packed.Digits,
		"@LINK@", escapeSite(site)+"?view=check&kit="+string(l)+"&"+linkMark,
		"SET_VERSION", strconv.Itoa(currentVersion),
		"SMALL_COUNT", strconv.Itoa(set.small),
		"EDITOR_SECONDS", strconv.Itoa(limits.editor),
		"EDITOR_CASE_SECONDS", strconv.Itoa(limits.editorCase),
		"CASE_SECONDS", strconv.Itoa(limits.localCase),
		"ANSWER_SECONDS", strconv.Itoa(limits.answer),
		"ANSWER_MILLISECONDS", strconv.Itoa(1000*limits.answer),
	).Replace(linesFor(form, embedded("kits/"+r.template)))
}

// linesFor picks one form's lines from a template. A comment that reads @kit,
// @program or @both says which form the lines after it belong to. Those after
// @linter are in neither: they declare the placeholders.
func linesFor(form, template string) string {
	var text strings.Builder
	wanted := true
	for line := range strings.Lines(template) {
		switch mark := strings.Trim(line, "#/ \n"); {
		case mark == "@kit" || mark == "@program" || mark == "@both" || mark == "@linter":
			wanted = mark == form || mark == "@both"
		case wanted:
			text.WriteString(line)
		}
	}
	return text.String()
}

// escapeSite percent-encodes every character that is not ASCII, or that has a
// special meaning in a string literal of any of the languages.
func escapeSite(site string) string {
	var text strings.Builder
	for _, b := range []byte(site) {
		if strings.IndexByte(packed.Digits+":/._~%[]", b) >= 0 {
			text.WriteByte(b)
		} else {
			fmt.Fprintf(&text, "%%%02X", b)
		}
	}
	return text.String()
}
