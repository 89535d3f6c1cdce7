package syntax

import (
	"slices"

	"example.com/lockkey/app/internal/checker/protocol"
)

// The limits that keep a macro from exploding.
const (
	maxExpanded   = 200_000 // tokens
	maxMacroDepth = 64
)

type macro struct {
	parameters []string
	isCalled   bool // it has a list of parameters
	body       []Token
}

// A preprocessor carries out C++'s directives. It ignores includes: the whole library is always there.
type preprocessor struct {
	macros   map[string]macro
	active   []string // the macros that are being expanded
	branches []branch
	work     int
}

// A branch is an #if that has not ended.
type branch struct{ taken, done bool }

func preprocess(tokens []Token) (out []Token) {
	p := preprocessor{macros: map[string]macro{}}
	for len(tokens) > 0 {
		isDirective := tokens[0].Text == "#" && tokens[0].first
		end := 1
		for end < len(tokens) && (!tokens[end].first || !isDirective && tokens[end].Text != "#") {
			end++
		}
		if isDirective {
			p.direct(append(slices.Clone(tokens[1:end]), Token{}, Token{}), tokens[0].Pos)
		} else if p.isOn() {
			out = append(out, p.expand(tokens[:end])...)
		}
		tokens = tokens[end:]
	}
	return out
}

func (p *preprocessor) isOn() bool {
	return !slices.ContainsFunc(p.branches, func(b branch) bool { return !b.taken })
}

// direct carries out a directive, whose words end with two empty tokens.
func (p *preprocessor) direct(words []Token, at Pos) {
	name, subject := words[0].Text, words[1].Text
	_, isDefined := p.macros[subject]
	switch last := len(p.branches) - 1; {
	case name == "ifdef", name == "ifndef":
		p.branches = append(p.branches, branch{isDefined == (name == "ifdef"), isDefined == (name == "ifdef")})
	case name == "if" && (subject == "0" || subject == "1") && len(words) == 4:
		p.branches = append(p.branches, branch{subject == "1", subject == "1"})
	case name == "else" && last >= 0:
		p.branches[last] = branch{!p.branches[last].done, true}
	case name == "endif" && last >= 0:
		p.branches = p.branches[:last]
	case name == "if", name == "elif":
		at.Refuse("#" + name)
	case !p.isOn(), name == "include", name == "pragma", name == "":
	case name == "define" && words[1].isWord():
		p.define(subject, words[2:len(words)-2])
	case name == "undef":
		delete(p.macros, subject)
	default:
		at.Refuse("#" + name)
	}
}

func (p *preprocessor) define(name string, rest []Token) {
	m := macro{body: rest}
	if len(rest) > 0 && rest[0].Text == "(" && rest[0].joined {
		parameters, end := arguments(rest)
		m = macro{isCalled: true, body: rest[end:]}
		for _, parameter := range parameters {
			m.parameters = append(m.parameters, append(parameter, Token{})[0].Text)
		}
	}
	p.macros[name] = m
}

// arguments splits the list that tokens start with at its commas, and returns how many tokens it has.
func arguments(tokens []Token) (all [][]Token, length int) {
	depth, start := 0, 1
	for i, t := range tokens {
		switch t.Text {
		case "(":
			depth++
		case ")":
			depth--
		}
		if depth == 0 && i > 1 || depth == 1 && t.Text == "," {
			all, start = append(all, slices.Clip(tokens[start:i])), i+1
		}
		if depth == 0 {
			return all, i + 1
		}
	}
	tokens[0].Fail(protocol.Unclosed, "(")
	return nil, 0
}

func (p *preprocessor) expand(tokens []Token) (out []Token) {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if p.work++; p.work > maxExpanded || len(p.active) > maxMacroDepth {
			t.TooLarge()
		}
		m, isMacro := p.macros[t.Text]
		if !isMacro || slices.Contains(p.active, t.Text) || m.isCalled && (i+1 == len(tokens) || tokens[i+1].Text != "(") {
			out = append(out, t)
			continue
		}
		var given [][]Token
		if m.isCalled {
			var length int
			given, length = arguments(tokens[i+1:])
			i += length
		}
		body := p.substitute(m, given, t)
		p.active = append(p.active, t.Text)
		out = append(out, p.expand(body)...)
		p.active = p.active[:len(p.active)-1]
	}
	return out
}

// substitute returns a macro's body with the arguments of one use.
func (p *preprocessor) substitute(m macro, given [][]Token, use Token) (body []Token) {
	if slices.Contains(m.parameters, "...") {
		use.Refuse("...")
	}
	if len(given) != len(m.parameters) {
		use.Fail(protocol.WrongCall, use.Text)
	}
	for _, t := range m.body {
		if t.Text == "#" {
			use.Refuse("#")
		}
		if at := slices.Index(m.parameters, t.Text); at >= 0 {
			p.active = append(p.active, "") // It counts towards the depth.
			body = append(body, p.expand(given[at])...)
			p.active = p.active[:len(p.active)-1]
		} else {
			t.Pos = use.Pos
			body = append(body, t)
		}
	}
	return body
}
