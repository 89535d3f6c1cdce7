package syntax

import (
	"slices"
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/scan"
	"example.com/lockkey/solver/diagnose"
)

// maxDepth bounds the nesting of the tree, so that neither this compiler nor the browser runs out of stack.
const maxDepth = 200

type parser struct {
	tokens  []Token
	partner []int // for each opening bracket, its closing one
	next    int
	depth   int
	isJava  bool
	types   map[string]bool // the names that C++ code has given to types
}

// Parse reads a file of Java or C++.
func Parse(source string, language diagnose.Language) *Scope {
	p := newParser(source, language)
	file := &Scope{}
	p.members(file)
	if !p.atEnd() {
		p.unexpected("")
	}
	return file
}

// ParseSignature reads the prototype of a function in the library.
func ParseSignature(text string, language diagnose.Language) *Function {
	p, file := newParser(text+";", language), &Scope{}
	p.types = map[string]bool{"T": true, "U": true, "S": true, "Any": true, "Text": true}
	p.member(file)
	return file.Functions[0]
}

func newParser(source string, language diagnose.Language) *parser {
	p := &parser{tokens: tokenize(source, language), isJava: language == diagnose.Java, types: map[string]bool{}}
	if !p.isJava {
		p.tokens = preprocess(p.tokens)
	}
	p.tokens = append(p.tokens, Token{Pos: Pos{Line: strings.Count(strings.TrimRight(source, " \t\n"), "\n") + 1}})
	for i := range p.tokens {
		p.tokens[i].Offset = i
	}
	p.matchBrackets(strings.Split(source, "\n"))
	return p
}

// matchBrackets blames a missing brace on the first one that is closed at a smaller indent than it was opened at.
func (p *parser) matchBrackets(lines []string) {
	indent := func(t Token) int {
		line := lines[min(t.Line, len(lines))-1]
		return len(line) - len(strings.TrimLeft(line, " \t"))
	}
	p.partner = make([]int, len(p.tokens))
	var open, suspects []Token
	for i, t := range p.tokens {
		switch last := len(open) - 1; {
		case t.Kind != scan.Operator:
		case strings.ContainsAny(t.Text, "([{"):
			open = append(open, t)
		case !strings.ContainsAny(t.Text, ")]}"):
		case last < 0 || open[last].Text == "{" && t.Text != "}":
			t.Fail(protocol.Expected, "", t.Text)
		case !slices.Contains([]string{"()", "[]", "{}"}, open[last].Text+t.Text):
			open[last].Fail(protocol.Unclosed, open[last].Text)
		default:
			if t.Text == "}" && t.first && indent(t) < indent(open[last]) {
				suspects = append(suspects, open[last])
			}
			p.partner[open[last].Offset], open = i, open[:last]
		}
	}
	if len(open) > 0 {
		culprit := open[len(open)-1]
		if culprit.Text == "{" {
			culprit = append(suspects, culprit)[0]
		}
		culprit.Fail(protocol.Unclosed, culprit.Text)
	}
}

func (p *parser) peek(ahead int) Token { return p.tokens[min(p.next+ahead, len(p.tokens)-1)] }

func (p *parser) at() Pos { return p.peek(0).Pos }

func (p *parser) atEnd() bool { return p.peek(0).Kind == 0 }

func (p *parser) take() Token {
	t := p.peek(0)
	p.next = min(p.next+1, len(p.tokens)-1)
	return t
}

func (p *parser) sees(texts ...string) bool { return slices.Contains(texts, p.peek(0).Text) }

// accept takes the next token if it is one of some.
func (p *parser) accept(texts ...string) bool {
	if !p.sees(texts...) {
		return false
	}
	p.take()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(text)
	}
}

// beyond has the tokens that start constructs outside the subset.
var beyond = strings.Fields(`abstract assert catch decltype enum extends finally friend instanceof interface namespace native
	operator synchronized template throw try typename union virtual ... <=> @`)

// unexpected blames a missing sign on the line before, where it belongs.
func (p *parser) unexpected(wanted string) {
	t := p.peek(0)
	if slices.Contains(beyond, t.Text) {
		t.Refuse(t.Text)
	}
	if wanted != "" && p.next > 0 {
		t.Pos = p.tokens[p.next-1].Pos
	}
	t.Fail(protocol.Expected, wanted, t.Text)
}

func (p *parser) name() string {
	if p.peek(0).Kind != scan.Name {
		p.unexpected("")
	}
	return p.take().Text
}

// skip passes one token, or a whole pair of brackets.
func (p *parser) skip() { p.next = min(max(p.next, p.partner[p.next])+1, len(p.tokens)-1) }

// afterBrackets returns the token that follows the pair of brackets which comes next.
func (p *parser) afterBrackets() Token { return p.peek(p.partner[p.next] + 1 - p.next) }

// separated parses items with commas between them, up to and with a closing sign. Only braces allow a comma at the end.
func (p *parser) separated(closing string, item func()) {
	for more := !p.sees(closing); more; more = p.accept(",") && (closing != "}" || !p.sees(closing)) {
		item()
	}
	p.expect(closing)
}

// nest counts one level of the tree. The function that it returns leaves it.
func (p *parser) nest() func() {
	before := p.depth
	p.deepen()
	return func() { p.depth = before }
}

func (p *parser) deepen() {
	if p.depth++; p.depth > maxDepth {
		p.at().TooLarge()
	}
}

// attempt runs a parse, and returns its error. After an error it has consumed nothing.
func (p *parser) attempt(parse func()) (err *Error) {
	next, depth := p.next, p.depth
	defer func() {
		if thrown := recover(); thrown != nil {
			var isError bool
			if err, isError = thrown.(*Error); !isError || err.Reason == protocol.TooLarge {
				panic(thrown)
			}
			p.next, p.depth = next, depth
		}
	}()
	parse()
	return nil
}
