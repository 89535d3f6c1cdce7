package scan

import (
	"cmp"
	"strings"

	"example.com/lockkey/solver/diagnose"
)

// A syntax is what the scanner knows of a language. Where one enclosure or operator
// starts as another does, the longer is listed first.
type syntax struct {
	keywords           []string
	longOperators      []string // those of more than one character
	enclosures         []enclosure
	stringPrefixes     []string // in lower case; they match in either
	hasRegexps         bool     // as in /a+/g
	hasQuotesInNumbers bool     // as in 1'000
}

// An enclosure is a form of string or comment.
type enclosure struct {
	kind        Kind
	open, close string // without close, it runs to the end of the line
	multiline   bool
	escapes     bool // a backslash hides the next character
	nests       bool
}

var (
	hashComment   = enclosure{kind: Comment, open: "#"}
	slashComment  = enclosure{kind: Comment, open: "//"}
	blockComment  = enclosure{kind: Comment, open: "/*", close: "*/", multiline: true}
	nestedComment = enclosure{kind: Comment, open: "/*", close: "*/", multiline: true, nests: true}

	singleQuotes       = enclosure{kind: String, open: `'`, close: `'`, escapes: true}
	doubleQuotes       = enclosure{kind: String, open: `"`, close: `"`, escapes: true}
	tripleSingleQuotes = enclosure{kind: String, open: `'''`, close: `'''`, multiline: true, escapes: true}
	tripleDoubleQuotes = enclosure{kind: String, open: `"""`, close: `"""`, multiline: true, escapes: true}
	backquotes         = enclosure{kind: String, open: "`", close: "`", multiline: true, escapes: true}

	rawTripleQuotes = enclosure{kind: String, open: `"""`, close: `"""`, multiline: true}
	rawBackquotes   = enclosure{kind: String, open: "`", close: "`", multiline: true}
	rawParentheses  = enclosure{kind: String, open: `R"(`, close: `)"`, multiline: true}
)

const (
	sharedOperators = " == != <= >= += -= *= /= %="
	bitOperators    = " <<= >>= << >> &= |= ^="
	cOperators      = " && || ++ --"
)

var syntaxes = map[diagnose.Language]*syntax{
	diagnose.Python: {
		keywords: strings.Fields(`and as assert async await break class continue def del elif else except finally for
			from global if import in is lambda nonlocal not or pass raise return try while with yield`),
		longOperators:  strings.Fields("**= //= ** // -> := ..." + sharedOperators + bitOperators),
		enclosures:     []enclosure{hashComment, tripleSingleQuotes, tripleDoubleQuotes, singleQuotes, doubleQuotes},
		stringPrefixes: strings.Fields("b br f fr r rb rf u"),
	},
	diagnose.JavaScript: {
		keywords: strings.Fields(`await break case catch class const continue default delete do else export extends
			finally for function if import in instanceof let new of return switch throw try typeof var void while yield`),
		longOperators: strings.Fields(
			"=== !== >>>= >>> **= ** &&= ||= ??= ?? ?. => ..." + sharedOperators + bitOperators + cOperators),
		enclosures: []enclosure{slashComment, blockComment, singleQuotes, doubleQuotes, backquotes},
		hasRegexps: true,
	},
	diagnose.Java: {
		keywords: strings.Fields(`abstract assert boolean break byte case catch char class continue default do double
			else enum extends final finally float for if implements import instanceof int interface long native new
			package private protected public return short static switch synchronized throw throws transient try void
			volatile while`),
		longOperators: strings.Fields(">>>= >>> -> :: ..." + sharedOperators + bitOperators + cOperators),
		enclosures:    []enclosure{slashComment, blockComment, tripleDoubleQuotes, singleQuotes, doubleQuotes},
	},
	diagnose.CPP: {
		keywords: strings.Fields(`and auto bool break case catch char class const constexpr continue decltype default
			delete do double else enum explicit extern float for friend goto if inline int long mutable namespace new
			noexcept not operator or private protected public register return short signed sizeof static static_cast
			struct switch template throw try typedef typename union unsigned using virtual void volatile while xor`),
		longOperators:      strings.Fields("<=> -> :: ..." + sharedOperators + bitOperators + cOperators),
		enclosures:         []enclosure{slashComment, blockComment, rawParentheses, singleQuotes, doubleQuotes},
		stringPrefixes:     strings.Fields("l u u8"),
		hasQuotesInNumbers: true,
	},
	diagnose.Kotlin: {
		keywords: strings.Fields(`as break catch class companion const continue do else finally for fun if import in
			interface is lateinit object override package private return throw try typealias val var when while`),
		longOperators: strings.Fields("=== !== ..< .. ?. ?: !! -> ::" + sharedOperators + cOperators),
		enclosures:    []enclosure{slashComment, nestedComment, rawTripleQuotes, singleQuotes, doubleQuotes},
	},
	diagnose.Go: {
		keywords: strings.Fields(`break case chan const continue default defer else fallthrough for func go goto if
			import interface map package range return select struct switch type var`),
		longOperators: strings.Fields("&^= &^ := <- ..." + sharedOperators + bitOperators + cOperators),
		enclosures:    []enclosure{slashComment, blockComment, singleQuotes, doubleQuotes, rawBackquotes},
	},
}

// anyLanguage errs towards comments: it takes Python's // and the directives of C++ for them.
var anyLanguage = &syntax{
	longOperators: strings.Fields("=== !== => -> := ::" + sharedOperators + cOperators),
	enclosures: []enclosure{
		hashComment, slashComment, blockComment,
		tripleSingleQuotes, tripleDoubleQuotes, singleQuotes, doubleQuotes, backquotes,
	},
}

func syntaxOf(language diagnose.Language) *syntax { return cmp.Or(syntaxes[language], anyLanguage) }
