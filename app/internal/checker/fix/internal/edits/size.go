package edits

import (
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/checker/code"
)

// A size is m·M + n·N + c, where M is the side of the key and N that of the lock.
type size struct{ m, n, c int }

var keySide, lockSide = size{m: 1}, size{n: 1}

func (s size) plus(times int, other size) size {
	return size{s.m + times*other.m, s.n + times*other.n, s.c + times*other.c}
}

func (s size) isConstant() bool { return s.m == 0 && s.n == 0 }

func (s size) String() string {
	return strconv.Itoa(s.m) + "M" + strconv.Itoa(s.n) + "N" + strconv.Itoa(s.c)
}

// evaluate returns the value of an expression that is made of sizes and numbers.
func (f *finder) evaluate(span code.Span) (total size, ok bool) {
	sum := f.SumAt(span.From)
	if span.Len() <= 0 || sum.To != span.To {
		return size{}, false
	}
	for _, term := range sum.Terms {
		product := size{c: 1}
		for _, factor := range f.Split(term.Span, "*") {
			value, known := f.evaluateOperand(factor)
			if product.isConstant() {
				product, value = value, product
			}
			if !known || !value.isConstant() {
				return size{}, false
			}
			product = size{}.plus(value.c, product)
		}
		total = total.plus(signOf(term), product)
	}
	return total, true
}

func signOf(term code.Term) int {
	if term.Negative {
		return -1
	}
	return 1
}

func (f *finder) evaluateOperand(span code.Span) (size, bool) {
	if measured := f.measured(span); measured >= 0 {
		r := f.roleAt(measured)
		return r.value, r.known && r.class != length
	}
	if f.Is(span.From, "(") && f.Next(span.From) == span.To {
		return f.evaluate(f.Inside(span.From))
	}
	if number, isNumber := f.number(span); isNumber {
		return size{c: number}, true
	}
	r := f.roleAt(span.To - 1)
	return r.value, r.known && r.class == length && span.Len() == 1
}

func (f *finder) number(span code.Span) (int, bool) {
	number, err := strconv.Atoi(f.Text(span))
	return number, err == nil
}

// measured returns the token x if the span is len(x), x.length, x.size() or the same of x[0]; otherwise -1.
func (f *finder) measured(span code.Span) int {
	switch {
	case f.Reads(span.From, "len", "(") && f.Next(span.From+1) == span.To:
		return span.From + 2
	case span.Len() >= 3 && f.Reads(span.To-2, ".", "length") && f.Operand(span.From) == span:
		return span.From
	case span.Len() >= 5 && f.Reads(span.To-4, ".", "size", "(", ")") && f.Operand(span.From) == span:
		return span.From
	}
	return -1
}

// hasSize reports whether a span mentions the length of anything.
func (f *finder) hasSize(span code.Span) bool {
	for i := span.From; i < span.To; i++ {
		if f.Is(i, "len", "length") || f.Reads(i, "size", "(") || f.roleAt(i).class == length {
			return true
		}
	}
	return false
}

// A sizeTerm is a way to write a length: a variable, or len(grid).
type sizeTerm struct {
	text string
	role
}

// sizeTerms returns the lengths that can be written at token i, variables first.
func (f *finder) sizeTerms(i int) []sizeTerm {
	const most = 10
	var variables, measures []sizeTerm
	for _, v := range f.Visible(i) {
		switch r := f.roles[v]; {
		case r.class == length && !f.isBeingDefined(v, i):
			variables = append(variables, sizeTerm{v.Name, r})
		case r.class == grid && !f.isBeingDefined(v, i):
			measures = append(measures, sizeTerm{f.lengthOf.of(v.Name), r})
		}
	}
	variables = append(variables, measures...)
	return variables[:min(len(variables), most)]
}

func (f *finder) isBeingDefined(v *code.Variable, i int) bool {
	return len(v.Values) > 0 && v.Values[0].Has(i) && f.At(v.At).Line == f.At(i).Line
}

// spell returns the simplest way to write a size at token i, or "" if the names in scope do not suffice.
func (f *finder) spell(value size, i int) string {
	if value.isConstant() {
		return strconv.Itoa(value.c)
	}
	return f.spellingsAt(i)[value]
}

func (f *finder) spellingsAt(i int) map[size]string {
	var terms []sizeTerm
	var scope strings.Builder
	for _, term := range f.sizeTerms(i) {
		if term.known && !term.value.isConstant() {
			terms = append(terms, term)
			scope.WriteString(term.text + term.value.String())
		}
	}
	if f.spellings[scope.String()] == nil {
		f.spellings[scope.String()] = spellingsOf(terms)
	}
	return f.spellings[scope.String()]
}

// spellingsOf writes every size that one or two terms and a small number can make.
func spellingsOf(terms []sizeTerm) map[size]string {
	spellings, weights := map[size]string{}, map[size]int{}
	offer := func(value size, text string) {
		for _, c := range []int{0, -1, 1, -2, 2} {
			shifted, spelt := value.plus(c, size{c: 1}), text+signed(c)
			weight := strings.Count(spelt, " ") + strings.Count(spelt, "len")
			if spellings[shifted] == "" || weight < weights[shifted] {
				spellings[shifted], weights[shifted] = spelt, weight
			}
		}
	}
	for _, a := range terms {
		offer(a.value, a.text)
		offer(size{}.plus(-1, a.value), "-"+a.text)
		offer(size{}.plus(2, a.value), a.text+" * 2")
		offer(size{}.plus(3, a.value), a.text+" * 3")
		for _, b := range terms {
			offer(a.value.plus(1, b.value), a.text+" + "+b.text)
			offer(a.value.plus(-1, b.value), a.text+" - "+b.text)
			offer(a.value.plus(2, b.value), a.text+" + 2 * "+b.text)
		}
	}
	return spellings
}

// signed writes a number as the last term of a sum.
func signed(c int) string {
	switch {
	case c > 0:
		return " + " + strconv.Itoa(c)
	case c < 0:
		return " - " + strconv.Itoa(-c)
	}
	return ""
}

// shifted writes a sum plus delta as a person would: n - 1 plus 1 is n.
func (f *finder) shifted(sum code.Sum, delta int) string {
	for i := len(sum.Terms) - 1; i >= 0; i-- {
		term := sum.Terms[i]
		number, isNumber := f.number(term.Span)
		if !isNumber {
			continue
		}
		value := signOf(term)*number + delta
		after := f.Source[f.At(term.To-1).End:f.At(sum.To-1).End]
		switch {
		case i > 0:
			return f.Text(code.Span{From: sum.From, To: sum.Terms[i-1].To}) + signed(value) + after
		case value == 0 && len(sum.Terms) > 1:
			return f.withoutTerm(sum, 0)
		}
		return strconv.Itoa(value) + after
	}
	return f.Text(sum.Span) + signed(delta)
}

// withoutTerm writes a sum of several terms without the one at index.
func (f *finder) withoutTerm(sum code.Sum, index int) string {
	if index > 0 {
		before := f.Text(code.Span{From: sum.From, To: sum.Terms[index-1].To})
		return before + f.Source[f.At(sum.Terms[index].To-1).End:f.At(sum.To-1).End]
	}
	rest := f.Text(code.Span{From: sum.Terms[1].From, To: sum.To})
	if sum.Terms[1].Negative {
		return "-" + rest
	}
	return rest
}
