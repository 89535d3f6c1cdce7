package watch

import "strings"

// maxNesting bounds the recursion of the parser. Deeper values stay text.
const maxNesting = 8

// A literal is a value as Python or the JavaScript tracer writes it: a scalar,
// or a list, tuple, set, dict or object of literals.
type literal struct {
	scalar  string
	bracket byte // '[', '(' or '{', and 0 for a scalar
	items   []literal
	label   *literal // its key in a dict, or its field's name in an object
}

// parse reads a value. What it cannot read becomes a scalar.
func parse(text string) literal {
	p := parser{rest: text}
	if value := p.value(0); !p.failed && p.rest == "" {
		return value
	}
	return literal{scalar: text}
}

type parser struct {
	rest   string
	failed bool
}

func (p *parser) value(depth int) literal {
	word := p.word()
	if p.rest == "" || strings.IndexByte("[({", p.rest[0]) < 0 {
		return literal{scalar: word}
	}
	container := literal{bracket: p.rest[0]}
	p.rest, p.failed = p.rest[1:], p.failed || depth == maxNesting
	for !p.failed && p.rest != "" && strings.IndexByte("])}", p.rest[0]) < 0 {
		container.items = append(container.items, p.item(depth+1))
		p.rest = strings.TrimLeft(p.rest, ", ")
	}
	if p.rest == "" {
		p.failed = true
		return container
	}
	p.rest = p.rest[1:]
	// A wrapper such as deque([…]) or frozenset({…}) stands for its content.
	if word != "" && container.bracket == '(' && len(container.items) == 1 && container.items[0].bracket != 0 {
		return container.items[0]
	}
	return container
}

func (p *parser) item(depth int) literal {
	item := p.value(depth)
	if p.rest != "" && (p.rest[0] == ':' || p.rest[0] == '=') {
		label := item
		p.rest = strings.TrimLeft(p.rest[1:], " ")
		item = p.value(depth)
		item.label = &label
	}
	return item
}

// word takes a quoted string, or the text up to the next punctuation.
func (p *parser) word() string {
	end := 0
	if p.rest != "" && (p.rest[0] == '"' || p.rest[0] == '\'') {
		for end = 1; end < len(p.rest) && p.rest[end] != p.rest[0]; end++ {
			if p.rest[end] == '\\' {
				end++
			}
		}
		end = min(end+1, len(p.rest))
	} else if end = strings.IndexAny(p.rest, ",:=[](){}"); end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = p.rest[end:]
	return word
}

// unquoted returns the content of a string, and whether the literal is one.
func (l literal) unquoted() (string, bool) {
	if s := l.scalar; len(s) >= 2 && (s[0] == '"' || s[0] == '\'') {
		return s[1 : len(s)-1], true
	}
	return l.scalar, false
}
