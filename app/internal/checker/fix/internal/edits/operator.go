package edits

import (
	"strings"

	"example.com/lockkey/app/internal/checker/code"
)

// mixUps lists operators and words that get confused: the one in the source, and
// those that may have been meant.
var mixUps = []struct {
	written, meant string
	cost           Cost
}{
	{"<", "<=", Likely + 1}, {"<=", "<", Likely}, {">", ">=", Likely}, {">=", ">", Likely + 1},
	{"<", "!= >", Plausible}, {"<=", "== >=", Plausible}, {">", "!= <", Likely + 4}, {">=", "== <=", Likely + 4},
	{"==", "!=", Plausible}, {"!=", "==", Plausible}, {"===", "!==", Plausible}, {"!==", "===", Plausible},
	{"==", ">= <=", Unlikely},
	{"and", "or", Likely + 4}, {"or", "and", Likely + 4}, {"&&", "||", Likely + 4}, {"||", "&&", Likely + 4},
	{"any", "all", Likely + 4}, {"all", "any", Likely + 4}, {"some", "every", Likely + 4}, {"every", "some", Likely + 4},
	{"min", "max", Plausible}, {"max", "min", Plausible}, {"floor", "ceil", Plausible}, {"/", "//", Plausible},
	{"True", "False", Plausible}, {"False", "True", Plausible}, {"true", "false", Plausible}, {"false", "true", Plausible},
	{"break", "continue", Likely + 4}, {"continue", "break", Plausible}, {"elif", "if", Plausible},
	{"+", "-", Plausible + 5}, {"-", "+", Plausible + 5}, {"<<", ">>", Plausible}, {">>", "<<", Plausible},
	{"+=", "-= =", Plausible + 4}, {"-=", "+=", Plausible}, {"|=", "+= ^=", Likely}, {"&=", "^= +=", Plausible},
	{"|", "^ + &", Likely + 2}, {"&", "^ |", Plausible}, {"^", "| &", Plausible},
	{"push", "unshift", Plausible}, {"unshift", "push", Plausible},
	{"is", "==", Likely}, {"forEach", "some every", Plausible},
}

// changeOperators puts another operator in place of one, and adds or drops a negation.
func changeOperators(f *finder, s *code.Statement) {
	for _, i := range s.Own() {
		token := f.At(i)
		for _, mixUp := range mixUps {
			if mixUp.written == token.Text && !f.isLoopStep(s, i) {
				for _, meant := range strings.Fields(mixUp.meant) {
					f.addTwin(mixUp.cost, token.Text+meant+f.shape(f.SumAt(i+1).Span), f.replace(code.One(i), f.inFileStyle(meant)))
				}
			}
		}
		switch {
		case f.Is(i, "not", "!"):
			f.add(Plausible, []splice{{token.Start, f.At(i + 1).Start, ""}})
		case f.inWalksIndexes && f.Is(i, "in"):
			f.addTwin(Telltale, "of", f.replace(code.One(i), "of"))
		case f.Is(i, "=") && s.Keyword == "if":
			f.add(Telltale, f.replace(code.One(i), f.inFileStyle("==")))
		}
	}
	if condition := f.Condition(s); s.Keyword == "if" && f.Operand(condition.From) == condition {
		f.add(Plausible, f.wrap(condition, f.not, ""))
	}
}

// isLoopStep reports whether token i is in the last part of a JavaScript for loop, where a change makes it endless.
func (f *finder) isLoopStep(s *code.Statement, i int) bool {
	return f.hasLoopSteps && s.Keyword == "for" && f.Find(code.Span{From: i, To: s.Head.To}, ";") == s.Head.To
}

// inFileStyle makes == and != strict in a file that compares strictly.
func (f *finder) inFileStyle(operator string) string {
	if (operator == "==" || operator == "!=") && (strings.Contains(f.Source, "===") || strings.Contains(f.Source, "!==")) {
		return operator + "="
	}
	return operator
}
