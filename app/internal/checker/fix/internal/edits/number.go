package edits

import (
	"strconv"

	"example.com/lockkey/app/internal/checker/code"
)

// changeNumbers makes a number one more or one less, or replaces one that holds only
// for the contest's 3×3 example by the size that it stands for.
func changeNumbers(f *finder, s *code.Statement) {
	for _, i := range s.Own() {
		number, ok := f.number(code.One(i))
		if !ok {
			continue
		}
		if !f.Is(i-1, "+", "-") { // otherwise it is a bound or an index, and changed as one
			f.addTwin(Plausible, "more"+f.At(i).Text, f.replace(code.One(i), strconv.Itoa(number+1)))
			f.addTwin(Plausible, "less"+f.At(i).Text, f.replace(code.One(i), strconv.Itoa(number-1)))
		}
		if number == 3 && s.IsLoop() { // a loop of three rounds misses one of the four rotations
			f.add(Telltale, f.replace(code.One(i), "4"))
		}
		if f.Reads(i-2, "fill", "(") || f.Reads(i-1, "[", f.At(i).Text, "]", "*") || f.Is(i+1, "for") {
			f.addTwin(Plausible-2, "padding", f.replace(code.One(i), "-1"))
		}
		if number > 0 && !f.Is(i-1, "==", "===", "!=", "!==", "+=", "-=", "*") && !f.Is(i+1, "*") {
			f.generalise(i, number)
		}
	}
}

// generalise replaces the number at token i by each size that has that value in the example.
func (f *finder) generalise(i, number int) {
	const exampleSide = 3
	cost := Likely + 2
	if number == 1 || number == 4 { // 1 and 4 are rarely sizes: they are usually a bump and the number of rotations
		cost = Unlikely
	}
	for _, side := range []size{keySide, lockSide, {m: 1, n: 1}, {n: 2}, {n: 3}, {m: 2, n: 1}} {
		value := side.plus(number-exampleSide*(side.m+side.n), size{c: 1})
		text := f.spell(value, i)
		if text != "" && value.c != 0 && f.Is(i-1, "-") {
			text = "(" + text + ")"
		}
		f.addTwin(cost, "general"+side.String(), f.replace(code.One(i), text))
		f.addTwin(cost, "general"+value.String(), f.replace(code.One(i), text))
	}
}
