package rewrite

import (
	"slices"
	"strconv"
	"strings"
)

// CPP renames the code's solution and main, since the program and the editor have their own. It
// adds the headers that the code lacks, and undefines its macros at the end.
func CPP(source string) Code {
	source = withOrdinaryMain(source)
	tokens, directives := tokenize(source)
	text := prelude(tokens) + "#line 1 \"your-code.cpp\"\n" + withOptionalIncludes(source, directives) + "\n"
	for _, d := range directives {
		if rest, ok := strings.CutPrefix(strings.TrimSpace(d.text), "define"); ok {
			rest = strings.TrimSpace(rest)
			// Names that start with _ are settings of the standard library.
			if name := rest[:wordLength(rest)]; name != "" && name[0] != '_' {
				text += "#undef " + name + "\n"
			}
		}
	}
	names := map[string]string{"solution": "your_solution", "main": "your_main"}
	return Code{rename(text, names), rename(entry(tokens), names)}
}

// withOrdinaryMain adds what only a function named main may leave out: its
// return type and its last return.
func withOrdinaryMain(source string) string {
	tokens, _ := tokenize(source)
	for i, t := range tokens {
		before := tokenAt(tokens, i-1)
		if t.text != "main" || t.depth != 0 || tokenAt(tokens, i+1).text != "(" || before.text == "void" {
			continue
		}
		rest := tokens[i:]
		end := slices.IndexFunc(rest, func(t token) bool { return t.text == "}" && t.depth == 1 || t.text == ";" && t.depth == 0 })
		if end < 0 || rest[end].text == ";" {
			continue
		}
		source = source[:rest[end].at] + "return 0; " + source[rest[end].at:]
		if !before.isWord() {
			source = source[:t.at] + "int " + source[t.at:]
		}
		break
	}
	return source
}

// headers lists the names that show that code needs a header. Including every header
// would break code that has a global named map, count or y1.
var headers = []struct{ name, signs string }{
	{"vector", "vector<"},
	{"string", "string"},
	{"algorithm", "begin( sort( reverse( min({ max({ min_element( max_element("},
	{"numeric", "accumulate( iota("},
	{"iostream", "cout cin cerr"},
	{"cstdio", "printf( scanf( puts("},
	{"cstring", "memset( memcpy( memcmp("},
	{"cstdlib", "abs( exit( malloc("},
	{"cmath", "sqrt( pow("},
	{"climits", "INT_MAX INT_MIN"},
	{"cstdint", "int64_t uint64_t int32_t uint32_t"},
	{"cassert", "assert("},
	{"stdexcept", "runtime_error logic_error out_of_range invalid_argument"},
	{"array", "array<"}, {"bitset", "bitset<"}, {"deque", "deque<"}, {"functional", "function<"}, {"list", "list<"},
	{"map", "map< multimap<"}, {"queue", "queue< priority_queue<"}, {"set", "set< multiset<"}, {"stack", "stack<"},
	{"tuple", "tuple< tie("}, {"unordered_map", "unordered_map<"}, {"unordered_set", "unordered_set<"},
}

func prelude(tokens []token) string {
	seen := map[string]bool{"vector<": true}
	for i, t := range tokens {
		next := tokenAt(tokens, i+1).text
		seen[t.text], seen[t.text+next], seen[t.text+next+tokenAt(tokens, i+2).text] = true, true, true
	}
	text := ""
	for _, h := range headers {
		if slices.ContainsFunc(strings.Fields(h.signs), func(sign string) bool { return seen[sign] }) {
			text += "#include <" + h.name + ">\n"
		}
	}
	if !seen["std"] {
		text += "using namespace std;\n"
	}
	return text
}

// withOptionalIncludes guards the headers that only some machines have.
func withOptionalIncludes(source string, directives []token) string {
	for _, d := range slices.Backward(directives) {
		header, ok := strings.CutPrefix(strings.TrimSpace(d.text), "include")
		header, _, _ = strings.Cut(strings.TrimSpace(header), " ")
		if ok && (strings.HasPrefix(header, `"`) || strings.EqualFold(header, "<windows.h>") || header == "<bits/stdc++.h>") {
			end := d.at + len("#") + len(d.text)
			nextLine := strconv.Itoa(strings.Count(source[:end], "\n") + 2)
			source = source[:d.at] + "#if __has_include(" + header + ")\n" + source[d.at:end] + "\n#endif\n#line " + nextLine + source[end:]
		}
	}
	return source
}

// A scope is a pair of braces. Those of functions and blocks have no name.
type scope struct {
	name    string
	isClass bool
}

// entry returns how to call the solution: the global one, or else the first in a class or a namespace.
func entry(tokens []token) string {
	var open []scope
	var next scope
	found := ""
	for i, t := range tokens {
		switch t.text {
		case "class", "struct", "namespace":
			next = scope{tokenAt(tokens, i+1).text, t.text != "namespace"}
		case ";", "(", "=":
			next = scope{}
		case "{":
			open, next = append(open, next), scope{}
		case "}":
			open = open[:max(len(open)-1, 0)]
		case "solution":
			declared := tokenAt(tokens, i-1).isWord() && tokenAt(tokens, i+1).text == "(" && !slices.Contains(open, scope{})
			if declared && (found == "" || len(open) == 0) {
				found = callIn(open)
			}
		}
	}
	if found == "" {
		return callIn(nil)
	}
	return found
}

func callIn(scopes []scope) string {
	path := ""
	for _, s := range scopes {
		if s.name != "{" { // an unnamed namespace
			path += "::" + s.name
		}
	}
	if len(scopes) > 0 && scopes[len(scopes)-1].isClass {
		return "(new " + path + "())->solution"
	}
	return path + "::solution"
}
