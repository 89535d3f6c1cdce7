package paste

import (
	"slices"
	"strings"
	"unicode"

	"example.com/lockkey/app/internal/puzzle"
)

// A label is the word that gave a grid its side.
type label struct {
	token
	firm bool // a name or a title, not a word in a sentence
}

// exact reports whether the label is the bare word, or that with a number.
func (l label) exact() bool {
	return slices.Contains([]string{"key", "lock", "열쇠", "자물쇠"}, strings.TrimRight(strings.ToLower(l.text), "_0123456789"))
}

func (l label) plural() bool { return strings.HasSuffix(strings.ToLower(l.text), "s") }

// falseFriends are words that contain a label and are none.
var falseFriends = []string{"clock", "block", "unlock", "monkey", "keyword", "keyboard"}

// sideIn returns the side that a word names. One that names both names neither.
func sideIn(t token) puzzle.Side {
	if t.kind != word {
		return ""
	}
	var name strings.Builder
	previous := ' '
	for _, r := range t.text {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			name.WriteByte('_') // or publicLock would hold a clock
		}
		name.WriteRune(unicode.ToLower(r))
		previous = r
	}
	text := name.String()
	for _, friend := range falseFriends {
		text = strings.ReplaceAll(text, friend, "")
	}
	key := strings.Contains(text, "key") || strings.Contains(text, "열쇠")
	lock := strings.Contains(text, "lock") || strings.Contains(text, "자물쇠")
	switch {
	case key == lock:
		return ""
	case key:
		return puzzle.Key
	default:
		return puzzle.Lock
	}
}

func opposite(side puzzle.Side) puzzle.Side {
	if side == puzzle.Key {
		return puzzle.Lock
	}
	return puzzle.Key
}

// label gives each grid the side that the text around it names.
func (d *document) label() {
	var column puzzle.Side // the next one of a table's
	for i, g := range d.grids {
		own, above := d.lead(i)
		if first := header(own); first != "" {
			column = first
		} else if g.labelFrom(own); g.side == "" && !g.named {
			if first := header(above); first != "" {
				column = first
			} else {
				g.labelFrom(above)
			}
		}
		if g.side != "" && g.label.firm || g.named {
			column = ""
		} else if column != "" {
			g.side, g.label, column = column, label{token{text: string(column), depth: d.tokens[g.start].depth}, true}, opposite(column)
		} else if after := words(d.restOfLine(i)); len(after) == 1 && after[0].commented && sideIn(after[0]) != "" {
			g.side, g.label = sideIn(after[0]), label{after[0], true}
		}
	}
	d.dropLabelsOfCalls()
	d.dropLoneMentions()
}

// lead returns the tokens before a grid on its own line, and the nearest words
// above that: one line, or several that have a word each.
func (d *document) lead(i int) (own, above []token) {
	from := 0
	if i > 0 {
		from = d.grids[i-1].end + 1
	}
	gap := d.tokens[min(from, d.grids[i].start):d.grids[i].start]
	lastLine := func() []token {
		start := len(gap)
		for start > 0 && gap[start-1].kind != newline {
			start--
		}
		line := gap[start:]
		gap = gap[:max(start-1, 0)]
		return line
	}
	own = lastLine()
	for lines := 0; len(gap) > 0 && lines < 8; {
		line := lastLine()
		count := len(words(line))
		endsPrevious := i > 0 && len(line) > 0 && line[0].line == d.tokens[from-1].line
		if endsPrevious || count > 1 && lines > 0 {
			break
		}
		if count > 0 {
			above, lines = slices.Concat(line, above), lines+1
		}
		if count > 1 {
			break
		}
	}
	return own, above
}

// restOfLine returns the tokens after a grid on its last line, up to the next grid.
func (d *document) restOfLine(i int) []token {
	rest := d.tokens[d.grids[i].end+1:]
	if i+1 < len(d.grids) {
		rest = rest[:max(d.grids[i+1].start-d.grids[i].end-1, 0)]
	}
	if end := slices.IndexFunc(rest, func(t token) bool { return t.kind == newline }); end >= 0 {
		return rest[:end]
	}
	return rest
}

// words leaves out sizes such as 3x3.
func words(tokens []token) []token {
	return keep(tokens, func(t token) bool { return t.kind == word && strings.Trim(t.text, "0123456789xX") != "" })
}

// header returns the first side of a table's header, or of "lock, key = …".
// The title "Lock and Key" is none, and nor is a call such as check(lock, key).
func header(tokens []token) puzzle.Side {
	var first label
	for _, t := range tokens {
		switch next := (label{token: t}); {
		case t.kind == opening && t.glued && first.text == "":
			return ""
		case t.kind == word && next.exact() && first.text != "" && sideIn(t) != sideIn(first.token):
			return sideIn(first.token)
		case t.kind == word && next.exact():
			first = next
		case t.kind == word && !strings.EqualFold(t.text, "int"), t.is("&/-+=:"):
			first = label{}
		}
	}
	return ""
}

// labelFrom takes a grid's side from the tokens just before it.
func (g *grid) labelFrom(tokens []token) {
	all := words(tokens)
	name, sign := assignedName(tokens)
	if g.named = sign.is("="); sign.kind != endOfText {
		tokens = name
	}
	var found []token
	for i, t := range tokens {
		// Before a comma it is an argument, as in solution(key, [[…]]).
		if sideIn(t) != "" && (len(all) == 1 || !at(tokens, i+1).is(",")) {
			found = append(found, t)
		}
	}
	if len(found) == 0 {
		return
	}
	last := found[len(found)-1]
	mixed := slices.ContainsFunc(found, func(t token) bool { return sideIn(t) != sideIn(last) })
	if mixed && !g.named {
		return
	}
	alone := !slices.ContainsFunc(all, func(t token) bool { return t.line == last.line && t.index != last.index })
	declared := slices.ContainsFunc(tokens, func(t token) bool { return t.is(">") }) // vector<vector<int>> key{…}
	isLast := last.index == at(words(tokens), len(words(tokens))-1).index
	g.side, g.label = sideIn(last), label{last, g.named || isLast && (sign.is(":") || alone || declared)}
}

// assignedName returns what the last = or : assigns to, and that sign.
func assignedName(tokens []token) (name []token, sign token) {
	start := 0
	for i, t := range tokens {
		switch {
		case isBreak(t) || i > 0 && t.line != tokens[i-1].line:
			start = i
		case t.is("=") || t.is(":") && sign.index < tokens[start].index+1:
			name, sign = tokens[start:i], t
		}
	}
	// A colon in the middle of a sentence, or of code, introduces no grid.
	if after := keep(words(tokens), func(t token) bool { return t.index > sign.index }); sign.is(":") && len(after) > 2 {
		return nil, token{}
	}
	return name, sign
}

func isBreak(t token) bool { return t.is(",;") || t.text == "(" && t.glued }

// dropLabelsOfCalls takes back a label that covers two grids, as in
// openLock(a, b), and hands that of a list such as keys = [a, b] on.
func (d *document) dropLabelsOfCalls() {
	for i := 1; i < len(d.grids); i++ {
		a, b := d.grids[i-1], d.grids[i]
		depth, together := d.together(a, b)
		if !together || b.side != "" {
			continue
		}
		if a.side != "" && a.label.depth < depth && a.label.plural() {
			b.side, b.label = a.side, a.label
		} else if a.side == "" || a.label.depth < depth {
			a.side, a.label, a.named = "", label{}, false
		}
	}
}

// together reports whether b is the next item after a, in a list or on a line,
// and how deep in brackets that is.
func (d *document) together(a, b *grid) (depth int, ok bool) {
	if b.start <= a.end {
		return 0, false
	}
	depth = d.tokens[b.start].depth
	commas, sameLine, wordFirst := 0, true, false
	for _, t := range d.tokens[a.end+1 : b.start] {
		switch depth = min(depth, t.depth); {
		case t.commented && !d.tokens[b.start].commented && t.kind != newline:
		case t.is(","):
			commas++
		case t.is("=:"), statedIn(t) != Unstated:
			return 0, false
		case t.kind == newline:
			sameLine = false
		case t.kind == word && commas == 0:
			wordFirst = true
		}
	}
	return depth, commas == 1 && !wordFirst || commas == 0 && sameLine
}

// dropLoneMentions keeps a label from a sentence only beside its opposite. "Why
// does this lock stay shut?" says nothing about which grid is which.
func (d *document) dropLoneMentions() {
	sides := make([]puzzle.Side, len(d.grids)+2)
	for i, g := range d.grids {
		sides[i+1] = g.side
	}
	for i, g := range d.grids {
		if other := opposite(g.side); !g.label.firm && len(d.grids) > 1 && sides[i] != other && sides[i+2] != other {
			g.side = ""
		}
	}
}
