package paste

// An item is an argument of a call, or an element of a list: the tokens from one
// comma to the next.
type item struct {
	from, to int
	keyword  string // as in lock=… or "lock": …
}

// items splits what is in the bracket at open.
func (d *document) items(open int) (items []item) {
	end := int(d.at(open).mate)
	for from := open + 1; from < end; {
		it := item{from: from, to: from}
		for ; it.to < end && !d.at(it.to).is(",;"); it.to = d.next(it.to) {
			if d.at(it.to).is("=:") && it.keyword == "" && d.at(it.to-1).kind == word {
				it.keyword, it.from = d.at(it.to-1).text, it.to+1
			}
		}
		from = it.to + 1
		if it = d.trimmed(it); it.from < it.to {
			items = append(items, it)
		}
	}
	return items
}

func (d *document) trimmed(it item) item {
	for it.from < it.to && d.at(it.from).kind == newline {
		it.from++
	}
	for it.from < it.to && d.at(it.to-1).kind == newline {
		it.to--
	}
	return it
}

// touches reports whether a token follows the one before it without a space.
func (d *document) touches(i int) bool {
	place := d.at(i).place
	return place > 0 && d.live[place-1] > ' '
}

// callee returns the name before the bracket at open, if that makes it a call.
func (d *document) callee(open int) string {
	before := d.at(open - 1)
	if before.is("!") { // a macro of Rust
		before = d.at(open - 2)
	}
	if before.kind != word || d.at(open).text != "(" || !d.touches(open) && !isSolution(before.text) {
		return ""
	}
	return before.text
}

// isSubscript reports whether the token at i opens an index, as in board[0].
func (d *document) isSubscript(i int) bool {
	before := d.at(i - 1)
	afterValue := before.kind == word || before.kind == closing || before.kind == literal
	return afterValue && d.at(i).text == "[" && d.at(i).kind == opening && d.touches(i)
}

func endsItem(t *token) bool {
	return t.kind == endOfText || t.kind == newline || t.is(",;=")
}

func precedesStatement(t *token) bool {
	return t.kind == endOfText || t.kind == newline || t.kind == opening || t.text == "}"
}

// itemAfter returns the expression that starts at from, or on the next line.
func (d *document) itemAfter(from int) item {
	for d.at(from).kind == newline {
		from++
	}
	to := from
	for n := 0; n < maxStatement && !endsItem(d.at(to)) && d.at(to).kind != closing; n++ {
		to = d.next(to)
	}
	return item{from: from, to: to}
}

// itemBefore returns the expression that ends before to.
func (d *document) itemBefore(to int) item {
	from := to
	for n := 0; n < maxStatement && !endsItem(d.at(from-1)) && !precedesStatement(d.at(from-1)); n++ {
		from = d.previous(from)
	}
	return item{from: from, to: to}
}

// declaredName returns the index of the name in "int[][] key", "key: Grid",
// "int key[3][3]" or "var key [][]int", and whether a type or keyword goes with it.
func (d *document) declaredName(it item) (name int, typed bool) {
	name = -1
	for i := it.from; i < it.to && (!d.at(i).is(":") || name < 0); i = d.next(i) {
		isElementType := name >= 0 && d.at(i-1).text == "]" && d.touches(i)
		if d.at(i).kind == word && !isElementType {
			name, typed = i, typed || name >= 0 && !d.at(i-1).is(".")
		}
	}
	return name, typed
}
