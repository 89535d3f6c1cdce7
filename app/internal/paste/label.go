package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/puzzle"
)

const (
	// constructor is what a language may write before a literal, such as "new int[][]", "vec!" or "np.array(".
	constructor = `(?:new )?(?:[\w:<>!]|\[[\w,]*\])*|(?:np|numpy)\.array\(`
	// declaredType may follow a name, as "[3][3]", "[][]int" and ": Array<IntArray>" do.
	declaredType = `(?:\[\w*\])+(?:u?int\d*|bool|byte)?|:[A-Za-z]*[A-Z\[<][\w\[\]<>]*`
)

var (
	// assignedName finds the name in "int key[3][3] =", "key: Grid =", "var key [][]int =" and "vector<…> key{".
	assignedName = regexp.MustCompile(`([\pL_][\pL\w.]*)(?:` + declaredType + `)?:?=(?:` + constructor + `)$|>>(\w+)\(?$`)
	// endOfValue follows a literal that is the whole value, and not a part of an expression such as G * 3.
	endOfValue   = regexp.MustCompile(`^(?:,dtype=[\w.]+)?[)}\]]*(?:$|[\n,;|&])|^\pL`)
	declaredSize = regexp.MustCompile(`\[\w+\]\[(\d+)\]\w*=?$`)
)

// label gives each grid its name in the code, and the side that this name or a title says.
func (d *document) label() {
	from := 0
	for _, g := range d.grids {
		g.lead = d.text[min(max(from, g.start-maxLabel), g.start):g.start]
		startsAfterGrid := from > 0 && g.start-from < maxLabel && d.text[from-1] != '\n'
		if _, below, found := strings.Cut(g.lead, "\n"); found && startsAfterGrid {
			g.lead = below // the rest of the previous grid's line describes that grid
		}
		from = g.end

		code := d.before(g.token)
		if m := assignedName.FindStringSubmatch(code); m != nil {
			g.name, g.label = m[1]+m[2], m[1]+m[2]
			g.computed = !endOfValue.MatchString(d.after(g.token))
		}
		if sideOf(g.label) == "" {
			g.label = labelIn(titleIn(g.lead))
		}
		g.side = sideOf(g.label)
		if m := declaredSize.FindStringSubmatch(code); m != nil && d.live[g.start] == '{' {
			g.checkDeclaredSize(m[1])
		}
	}
}

// checkDeclaredSize marks a grid such as int key[3][3] = {{0}} as faulty, since the language fills in
// the cells that are not written. An array of the contest's largest size or more is only a buffer.
func (g *grid) checkDeclaredSize(declared string) {
	size, _ := strconv.Atoi(declared)
	if written := g.cells.Size(); written > 0 && written < size && (written == 1 || size < puzzle.ContestMax) {
		g.fault = &Problem{Kind: Partial, place: g.start, Text: declared}
	}
}

// titleIn returns the last line of a text that says more than "Test 1".
func titleIn(text string) string {
	for _, line := range slices.Backward(strings.Split(text, "\n")) {
		if !strings.HasPrefix(line, "```") && slices.ContainsFunc(words(line), isTelling) {
			return line
		}
	}
	return ""
}

// labelIn returns the word for a side in a title such as "My key (3×3)", or in a line that
// ends as "lock:" does. A sentence has no label.
func labelIn(line string) string {
	telling := slices.DeleteFunc(words(line), func(w string) bool { return !isTelling(w) })
	if len(telling) == 0 {
		return ""
	}
	last := telling[len(telling)-1]
	introduces := strings.Contains(line[strings.LastIndex(line, last):], ":") && len(sidesIn(line)) == 1
	if sideOf(last) == "" || hasParticle(last) || len(telling) > 1 && !introduces {
		return ""
	}
	return last
}
