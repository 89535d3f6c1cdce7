package runner

import (
	"example.com/lockkey/app/internal/checker/compile"
	"example.com/lockkey/app/internal/checker/compile/emit"
	"example.com/lockkey/app/internal/checker/language"
	"example.com/lockkey/app/internal/checker/protocol"
)

// A translation is what the worker runs for a source, unless that has a problem.
type translation struct {
	source, program string
	mode            emit.Mode
	problem         protocol.Problem
}

// translate compiles Java or C++, and returns any other source as it is. A check asks for the same many times over.
func (s *Sandbox) translate(source string, mode emit.Mode) (string, protocol.Problem) {
	if !language.Of(s.language).IsCompiled {
		return source, protocol.Problem{}
	}
	t := s.translated.Load()
	if t == nil || t.source != source || t.mode != mode {
		t = &translation{source: source, mode: mode}
		t.program, t.problem = compile.Compile(protocol.Code{Source: source, Language: s.language}, mode)
		s.translated.Store(t)
	}
	return t.program, t.problem
}
