package paste

import (
	"strings"

	"example.com/lockkey/app/internal/scan"
)

// These limits bound the time and the memory that a text takes. MaxCases cases
// of any size stay within them.
const (
	maxGrids = 8 * MaxCases
	maxWork  = 100_000 // rows, words and signs
	maxLabel = 240     // bytes beside a grid that are searched for a label or an answer

	maxStatement = 24 // tokens
)

// gridSign stands for a grid among the tokens.
const gridSign = "§"

// A document is a text and what was found in it.
type document struct {
	text   string // with its comments
	live   string // the same length, perhaps with the comments blanked out
	rest   []byte // live, with its grids and links blanked out too
	grids  []*grid
	links  []pair
	tokens []token
	work   int // see maxWork

	candidates     []*grid // those that may be meant as a key or a lock
	calls          []call
	uses           map[string][]int // the tokens of each name, outside the calls
	takesLockFirst bool             // the solution is defined with the lock as its first parameter
}

// A token is a word, a sign or a whole grid. The lines that a grid spans count as one.
type token struct {
	scan.Token
	grid *grid
}

func newDocument(text, live string) (*document, error) {
	d := &document{text: text, live: live, rest: []byte(live)}
	if err := d.findGrids(); err != nil {
		return nil, err
	}
	d.tokenize()
	d.label()
	d.findCalls()
	d.candidates = d.findCandidates()
	return d, nil
}

func (d *document) findGrids() error {
	noRowsBefore, lineStart := 0, 0
	for i := 0; i < len(d.live); {
		var grids []*grid
		end := i
		if g := d.nestedGrid(i); g != nil {
			grids, end = []*grid{g}, g.end
		} else if i >= noRowsBefore {
			grids, end, noRowsBefore = d.plainGrids(lineStart, i)
		}
		d.grids = append(d.grids, grids...)
		if end > i {
			d.erase(grids[0].start, end)
		} else {
			length, err := d.passWord(i)
			if err != nil {
				return err
			}
			end += length
		}
		if n := strings.LastIndexByte(d.live[i:end], '\n'); n >= 0 {
			lineStart = i + n + 1
		}
		switch i = end; {
		case len(d.grids) > maxGrids, len(d.links) > MaxCases:
			return &Problem{Kind: TooMany}
		case d.work > maxWork:
			return &Problem{Kind: TooDense}
		}
	}
	return nil
}

// passWord returns the length of the link, the word or the sign at i, and notes the puzzle in a link or a code.
func (d *document) passWord(i int) (length int, err error) {
	text := d.live[i:]
	if text[0] != ' ' {
		d.work++
	}
	isQuery := text[0] == '?' && strings.HasPrefix(text[1+span(text[1:], inName):], "=")
	if isQuery || strings.HasPrefix(text, "://") {
		length = span(text, inLink)
		d.erase(i, i+length)
		return length, d.addLink(i, text[:length])
	}
	length = max(span(text, inName), 1)
	d.addCode(i, text[:length])
	return length, nil
}

func (d *document) erase(start, end int) { copy(d.rest[start:], strings.Repeat(" ", end-start)) }

// quotes blanks what would start a string or a comment, since those may hold grids and labels.
var quotes = strings.NewReplacer(`"`, " ", "'", " ", "`", " ", `\`, " ", "#", " ", "/", " ")

// tokenize scans the text around the grids.
func (d *document) tokenize() {
	unquoted := quotes.Replace(string(d.rest))
	grids, line, from := d.grids, 1, 0
	add := func(t token) {
		line += strings.Count(unquoted[from:t.Start], "\n")
		t.Line, from = line, t.Start
		d.tokens = append(d.tokens, t)
	}
	addGridsBefore := func(place int) {
		for ; len(grids) > 0 && grids[0].start <= place; grids = grids[1:] {
			g := grids[0]
			g.token = len(d.tokens)
			add(token{scan.Token{Text: gridSign, Start: max(g.start, from), End: g.end}, g})
		}
	}
	for t := range scan.Tokens(unquoted, "") {
		addGridsBefore(t.Start)
		add(token{Token: t})
	}
	addGridsBefore(len(unquoted))
}

// at returns a token, or an empty one for an index outside the list.
func (d *document) at(i int) token {
	if i < 0 || i >= len(d.tokens) {
		return token{}
	}
	return d.tokens[i]
}

// spell joins tokens with normalised spacing, so that patterns can be short. Only two
// words have a space between them. A line break is kept unless a bracket or a comma shows that the line goes on.
func (d *document) spell(from, to int) string {
	var text strings.Builder
	for i := max(from, 0); i < min(to, len(d.tokens)); i++ {
		previous, t := d.at(i-1), d.at(i)
		switch {
		case i <= max(from, 0):
		case t.Line > previous.Line && strings.Trim(previous.Text, "([{,=") != "" && t.Text != ")" && t.Text != ".":
			text.WriteByte('\n')
		case previous.Kind == scan.Name && t.Kind == scan.Name:
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
	}
	return text.String()
}

// before and after spell the tokens beside the one at i, as far as a statement is likely to reach.
func (d *document) before(i int) string {
	return strings.TrimSuffix(d.spell(i-maxStatement, i+1), d.at(i).Text)
}
func (d *document) after(i int) string {
	return strings.TrimPrefix(d.spell(i, i+maxStatement), d.at(i).Text)
}

func (d *document) lineAt(place int) int { return 1 + strings.Count(d.text[:place], "\n") }
