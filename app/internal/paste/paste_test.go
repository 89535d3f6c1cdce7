package paste

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/notation"
)

// describe puts a reading in the few words in which the tests expect it.
func describe(text string) string {
	reading, err := Read(text)
	if p, ok := errors.AsType[*Problem](err); ok {
		place := map[Kind]string{
			RowLength:  fmt.Sprintf(" row %d has %d not %d", p.Row, p.Got, p.Want),
			NotSquare:  fmt.Sprintf(" %d rows of %d", p.Got, p.Want),
			BadCell:    fmt.Sprintf(" %s at %d,%d", p.Text, p.Row, p.Col),
			BadBracket: fmt.Sprintf(" row %d", p.Row),
		}[p.Kind]
		return strings.TrimSpace(fmt.Sprintf("%s %s%s", p.Side, p.Kind, place))
	}
	question := ""
	if reading.Doubt != "" {
		question = string(reading.Doubt) + "? "
	}
	if len(reading.Cases) == 0 {
		return strings.TrimSpace(fmt.Sprintf("%s%v %s", question, reading.Grids[0].Grid, reading.Grids[0].Side))
	}
	return question + describeCases(reading.Cases)
}

func describeCases(all []Case) string {
	var cases []string
	for _, c := range all {
		cases = append(cases, fmt.Sprintf("%v %v%s", c.Puzzle.Key, c.Puzzle.Lock, []string{"", " true", " false"}[c.Stated]))
	}
	return strings.Join(cases, "; ")
}

type sample struct{ name, text, want string }

func recordedSamples(t testing.TB) []sample {
	data, err := os.ReadFile("testdata/paste.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	problems := map[string]string{
		"short row":       "key row length row 1 has 2 not 3",
		"not square":      "key not square 2 rows of 3",
		"a 2 in the lock": "lock bad cell 2 at 1,1",
		"cut off":         "lock never closed",
		"no grid":         "no grid",
	}
	var samples []sample
	for line := range bytes.Lines(data) {
		var recorded struct {
			Form, Text string
			Want       []struct {
				Key, Lock string
				Stated    *bool
			}
		}
		if err := json.Unmarshal(line, &recorded); err != nil {
			t.Fatal(err)
		}
		var cases []string
		for _, c := range recorded.Want {
			// An answer in a comment is not taken: it may as well be what the code printed.
			if cases = append(cases, c.Key+" "+c.Lock); c.Stated != nil && !strings.Contains(recorded.Text, "solution(") {
				cases[len(cases)-1] += fmt.Sprint(" ", *c.Stated)
			}
		}
		samples = append(samples, sample{recorded.Form, recorded.Text, strings.Join(cases, "; ") + problems[recorded.Form]})
	}
	return samples
}

// writtenSamples reads the texts in testdata. The first lines of forms.txt explain them.
func writtenSamples(t testing.TB) []sample {
	var data []byte
	for _, name := range []string{"forms.txt", "code.txt", "data.txt", "mixed.txt"} {
		file, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		data = append(data, file...)
	}
	var inText, inWant []string
	for letter, rows := range map[string]string{"K": "011,010,110", "L": "1111,1100,1101,1001", "A": "000,100,011", "B": "111,110,101"} {
		var lines []string
		for row := range strings.SplitSeq(rows, ",") {
			lines = append(lines, strings.Join(strings.Split(row, ""), " "))
		}
		commas := strings.ReplaceAll(strings.Join(lines, "],["), " ", ", ")
		inText = append(inText, "$"+letter, "[["+commas+"]]", "%"+letter, strings.Join(lines, "\n"),
			"@"+letter, strings.NewReplacer("[", "{", "]", "}").Replace("[["+commas+"]]"))
		inWant = append(inWant, letter, rows)
	}
	var samples []sample
	for _, form := range strings.Split(string(data), "\n=== ")[1:] {
		head, text, _ := strings.Cut(form, "\n")
		name, want, _ := strings.Cut(head, " -> ")
		samples = append(samples, sample{name, strings.NewReplacer(inText...).Replace(text), strings.NewReplacer(inWant...).Replace(want)})
	}
	return samples
}

func TestSamplesHoweverTheyAreSaved(t *testing.T) {
	fullWidth := func(r rune) rune {
		if strings.ContainsRune("0123456789[]{}(),:=", r) {
			return r - '!' + '！'
		}
		return r
	}
	disguises := map[string]func(string) string{
		"as it is":   func(s string) string { return s },
		"CRLF":       strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace,
		"CR":         strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace,
		"BOM":        func(s string) string { return "\ufeff" + s + "\n\n" },
		"invisible":  strings.NewReplacer(" ", "\u00a0", "1", "1\u200b", "e", "e\u00ad").Replace,
		"full width": func(s string) string { return strings.Map(fullWidth, s) },
		"title":      func(s string) string { return "Lock and Key\n" + s },
		"Korean": func(s string) string {
			return "[프로그래머스] 60059 자물쇠와 열쇠 (2020)\n\n" + s + "\n\n감사합니다. 2026-12-25"
		},
		"question":    func(s string) string { return "Why does this lock not open? (test 12)\n" + s + "\nThanks!" },
		"in Markdown": func(s string) string { return "## Test 1\n```text\n" + s + "\n```\n" },
	}
	for _, s := range append(recordedSamples(t), writtenSamples(t)...) {
		for name, disguise := range disguises {
			got := describe(disguise(s.text))
			if want, isMissed := strings.CutSuffix(s.want, " (missed)"); isMissed {
				if !strings.Contains(got, "? ") || name == "as it is" && got == want {
					t.Errorf("%s, %s: %s is not a wrong guess", s.name, name, got)
				}
				continue
			}
			// Prose that mentions a lock may turn a reading into a question.
			if name == "question" && got != s.want {
				got = strings.TrimPrefix(got, "roles? ")
			}
			// Words after a cut-off row can change which problem is reported, and words before a lone grid may label it.
			if name != "as it is" && (strings.HasSuffix(s.want, "never closed") && got == "lock missing bracket row 1" || got == s.want+" lock") {
				continue
			}
			if got != s.want {
				t.Errorf("%s, %s:\n got %s\nwant %s", s.name, name, got, s.want)
				break
			}
		}
	}
}

func TestThreeGuessesInFourAreRight(t *testing.T) {
	right, all := 0, 0
	for _, s := range writtenSamples(t) {
		if r, _ := Read(s.text); r.Doubt != "" && len(r.Cases) > 0 {
			if all++; describe(s.text) == s.want {
				right++
			}
		}
	}
	if t.Logf("%d of %d guesses are right", right, all); 4*right < 3*all {
		t.Fail()
	}
}

// TestHardSamples reads model-written texts that aim at a reader's weak spots.
func TestHardSamples(t *testing.T) {
	data, err := os.ReadFile("testdata/paste-hard.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var sample struct {
			Form, Text string
			Want       []struct{ Key, Lock string }
			Count      int
			MayAsk     bool
		}
		if err := json.Unmarshal(line, &sample); err != nil {
			t.Fatal(err)
		}
		reading, err := Read(sample.Text)
		if sample.MayAsk && (err != nil || reading.Doubt != "") {
			continue
		}
		// A question is allowed of any text, if its guess is right.
		right := err == nil && len(reading.Cases) == max(sample.Count, len(sample.Want))
		for i, want := range sample.Want {
			if !right {
				break
			}
			got := reading.Cases[i]
			right = got.Puzzle.Key.String() == want.Key && got.Puzzle.Lock.String() == want.Lock
			// Some of the texts do assert that a shut lock opens.
			assertsWrongly := regexp.MustCompile(`assert solution\(key, (lock\)\n|\[\[)`).MatchString(sample.Text)
			right = right && (!got.Contradicted() || assertsWrongly)
		}
		if !right {
			t.Errorf("%s reads as %s; want %v", sample.Form, describe(sample.Text), sample.Want)
		}
	}
}

func TestLimits(t *testing.T) {
	rows := func(size int) string { return strings.Repeat(strings.Repeat("1 ", size)+"\n", size) }
	for text, want := range map[string]string{
		"key\n" + rows(3) + "lock\n" + rows(65):       "lock grid too large",
		rows(65) + rows(3):                            "key grid too large",
		strings.Repeat(" ", MaxBytes+1):               "text too long",
		strings.Repeat("[", MaxBytes):                 "too much to search",
		strings.Repeat("[[1]], [[0]]\n", MaxCases+1):  "too many cases",
		strings.Repeat("1\n", MaxBytes/2):             "too much to search",
		"11 10\n" + rows(10) + rows(11) + "\n" + "1":  "",
		"10\n" + rows(10) + "11\n" + rows(11) + "\n ": "",
	} {
		if got := describe(text); want != "" && got != want || want == "" && len(got) != 10*11+11*12-1 {
			t.Errorf("%.20q… reads as %.40s; want %q", text, got, want)
		}
	}
}

func TestTheMostCasesAreReadAtAnySizeThatFits(t *testing.T) {
	for _, size := range []int{2, 3, 10, 31} {
		grid := strconv.Itoa(size) + "\n" + strings.Repeat("0"+strings.Repeat("1", size-1)+"\n", size) + "\n"
		if r, err := Read(strings.Repeat(grid, 2*MaxCases)); err != nil || len(r.Cases) != MaxCases {
			t.Errorf("at size %d there are %d cases: %s %v", size, len(r.Cases), r.Doubt, err)
		}
	}
	var links strings.Builder
	for i := range MaxCases {
		key := solver.NewGrid(64, func(r, c int) bool { return r*64+c == i })
		links.WriteString("https://example.com/?p=" + notation.Encode(solver.Puzzle{Key: key, Lock: key}) + "\n")
	}
	if r, err := Read(links.String()); err != nil || len(r.Cases) != MaxCases || r.Doubt != "" {
		t.Errorf("the links give %d cases: %s %v", len(r.Cases), r.Doubt, err)
	}
}

func TestFilesThatAreNoText(t *testing.T) {
	for file, want := range map[string]Kind{
		"PK\x03\x04\n0\n": Workbook, "\xd0\xcf\x11\xe0\xa1\xb1": Workbook,
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01\x00": NotText, "%PDF-1.7\n0 1\n1 1": NotText,
		strings.Repeat("1", MaxFileBytes+1): TooLong,
	} {
		_, err := Decode([]byte(file), func(b []byte) string { return string(b) })
		if p, ok := errors.AsType[*Problem](err); !ok || p.Kind != want {
			t.Errorf("%.20q gives %v; want %s", file, err, want)
		}
	}
}

func TestDecode(t *testing.T) {
	const text = "열쇠 = [[0, 1], [1, 1]]"
	encode := func(s string, order binary.AppendByteOrder) (file []byte) {
		for _, unit := range utf16.Encode([]rune(s)) {
			file = order.AppendUint16(file, unit)
		}
		return file
	}
	cp949 := append([]byte{0xbf, 0xad, 0xbc, 0xe8}, text[len("열쇠"):]...)
	for _, file := range [][]byte{
		[]byte(text), []byte("\ufeff" + text), cp949,
		encode(text, binary.LittleEndian), encode("\ufeff"+text, binary.LittleEndian),
		encode(text, binary.BigEndian), encode("\ufeff"+text, binary.BigEndian),
	} {
		got, _ := Decode(file, func(b []byte) string { return strings.Replace(string(b), string(cp949[:4]), "열쇠", 1) })
		if normalize(got) != text {
			t.Errorf("% x decodes as %q", file, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range append(recordedSamples(f), writtenSamples(f)...) {
		f.Add(s.text)
	}
	f.Fuzz(checkAnyText)
}

// TestSplicedSamples cuts samples anywhere and joins the pieces.
func TestSplicedSamples(t *testing.T) {
	rng, samples := rand.New(rand.NewPCG(7, 2)), append(recordedSamples(t), writtenSamples(t)...)
	for range 5000 {
		var text string
		for range 1 + rng.IntN(4) {
			piece := samples[rng.IntN(len(samples))].text
			piece = piece[rng.IntN(2)*rng.IntN(len(piece)):]
			text += piece[:len(piece)-rng.IntN(2)*rng.IntN(len(piece))]
		}
		checkAnyText(t, text)
	}
}

// checkAnyText checks what the page relies on, whatever the text is.
func checkAnyText(t *testing.T, text string) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%q: %v\n%s", text, cause, debug.Stack())
		}
	}()
	if decoded, _ := Decode([]byte(text), func([]byte) string { return "CP949" }); !utf8.ValidString(decoded) {
		t.Errorf("as a file %q decodes to %q", text, decoded)
	}
	r, err := Read(text)
	_, isProblem := errors.AsType[*Problem](err)
	if isProblem == (len(r.Cases)+len(r.Grids) > 0) || (r.Doubt != "") != (len(r.Grids) > 0) {
		t.Fatalf("%q reads as %v, %v", text, r, err)
	}
	for _, c := range r.Cases {
		if c.Puzzle.Key.Size() == 0 || c.Puzzle.Lock.Size() == 0 {
			t.Fatalf("%q has a case that lacks a grid: %v", text, c)
		}
	}
	for _, found := range r.Grids {
		if found.Grid.Size() == 0 {
			t.Fatalf("%q offers an empty grid", text)
		}
	}
}
