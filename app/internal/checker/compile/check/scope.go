package check

import (
	"slices"
	"strings"
	"unicode"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
)

// A scope is that of a file, a class or a block.
type scope struct {
	outer     *scope
	class     *class // if these are its members
	frame     *frame // if these are local
	variables map[string]*variable
	functions map[string][]*function
	aliases   map[string]*syntax.Variable
	classes   map[string]*class
	refused   map[string]*syntax.Error
}

type variable struct {
	*tree.Variable  // nil for a global that has not been used yet
	declaration     *syntax.Variable
	scope           *scope
	isConst         bool
	isGlobal        bool
	isBeingDeclared bool // its initialiser is being checked
	isReference     bool
	// These are for Java, whose lambdas may use only variables that never change.
	hasValue, isChanged, isCaptured bool
}

type class struct {
	*tree.Class
	declaration *syntax.Scope
	self        *tree.Type
	members     *scope
	outer       *class // whose object each of this class's belongs to, or nil
	isComplete  bool
}

func newScope(outer *scope) *scope {
	return &scope{
		outer: outer, variables: map[string]*variable{}, functions: map[string][]*function{},
		aliases: map[string]*syntax.Variable{}, classes: map[string]*class{},
	}
}

// declareMembers enters the names of a file or a class, and looks at none of their types yet.
func (c *checker) declareMembers(members *syntax.Scope, outer *scope, owner *class) *scope {
	s := newScope(outer)
	s.class, s.refused = owner, members.Refused
	for _, v := range members.Variables {
		if s.variables[v.Name] != nil && v.Name != "" {
			v.Fail(protocol.Redeclared, v.Name)
		}
		s.variables[v.Name] = &variable{declaration: v, scope: s, isGlobal: owner == nil || v.IsStatic}
	}
	for _, f := range members.Functions {
		s.functions[f.Name] = append(s.functions[f.Name], &function{declaration: f, scope: s, owner: owner})
	}
	for _, alias := range members.Aliases {
		s.aliases[alias.Name] = alias
	}
	for _, declaration := range members.Classes {
		k := &class{Class: &tree.Class{Name: declaration.Name, IsRecord: declaration.IsRecord}, declaration: declaration}
		if !declaration.IsStatic {
			k.outer = owner
		}
		k.self = &tree.Type{Kind: tree.Object, Name: k.Name, Class: k.Class}
		k.members = c.declareMembers(declaration, s, k)
		s.classes[k.Name], c.classes = k, append(c.classes, k)
	}
	return s
}

// isVisible reports whether a declaration of a scope can be used at a position. C++ reads its file from the top.
func (c *checker) isVisible(s *scope, declared, used syntax.Pos) bool {
	return c.isJava || s != c.file || declared.Offset < used.Offset
}

func (c *checker) lookUp(name string, at syntax.Pos) *variable {
	for s := c.scope; s != nil; s = s.outer {
		if v := s.variables[name]; v != nil && c.isVisible(s, v.declaration.Pos, at) {
			return v
		}
	}
	return nil
}

// lookUpClass finds a class wherever it is, since a type's name is kept without those around it.
func (c *checker) lookUpClass(name string) *class {
	for s := c.scope; s != nil; s = s.outer {
		if s.classes[name] != nil {
			return s.classes[name]
		}
	}
	if i := slices.IndexFunc(c.classes, func(k *class) bool { return k.Name == name }); i >= 0 {
		return c.classes[i]
	}
	return nil
}

func (c *checker) classOf(t *tree.Type) *class {
	return c.classes[slices.IndexFunc(c.classes, func(k *class) bool { return k.Class == t.Class })]
}

// checkRefused fails if a name may be that of a declaration outside the subset.
func (s *scope) checkRefused(name string) {
	for ; s != nil; s = s.outer {
		if err := s.refused[name]; err != nil {
			panic(err)
		}
		for _, k := range s.classes {
			if err := k.members.refused[name]; err != nil {
				panic(err)
			}
		}
	}
}

// standardNames are some that the library has and this compiler lacks. Any name with a capital or an underscore may be one too.
var standardNames = strings.Fields(`clog stdin stdout stderr errno ios scanf getchar gets getline rand srand time clock exit
	malloc calloc free assert tie get move advance distance next prev transform unique remove replace search iota partition merge
	includes mismatch generate strlen strcmp strcpy stoi stoll atoi sprintf fprintf putchar memcmp memmove log log2 exp tan hypot
	fmod gcd clamp minmax size empty rbegin rend data flush setw boolalpha ref plus multiplies hash super`)

// unknown fails for a name that the file does not declare. It is a mistake only if the library cannot have it.
func (c *checker) unknown(name string, at syntax.Pos) {
	c.scope.checkRefused(name)
	mayBeStandard := slices.Contains(standardNames, name) && !c.isJava || name == "super"
	if c.isJava {
		mayBeStandard = mayBeStandard || name == "java" || len(name) > 2 && unicode.IsUpper(rune(name[0]))
	} else if c.file.variables[name] == nil && c.file.functions[name] == nil {
		mayBeStandard = mayBeStandard || len(name) > 3 && name == strings.ToUpper(name) || isStandardSnakeCase(name)
	}
	if mayBeStandard {
		at.Refuse(name)
	}
	at.Fail(protocol.UnknownName, name)
}

func isStandardSnakeCase(name string) bool {
	first, rest, isSnake := strings.Cut(name, "_")
	starts := strings.Fields("make set is to back iter")
	ends := strings.Fields("if n of t bound element permutation each sort copy search back cast base")
	return isSnake && (first == "" || slices.Contains(starts, first) || slices.Contains(ends, rest))
}

// enter opens a block. The function that it returns closes it.
func (c *checker) enter() func() {
	f := c.frame
	f.scope = newScope(f.scope)
	f.scope.frame = f
	return func() { f.scope = f.scope.outer }
}

// declare enters a local variable. Java allows no other of its name in the same method.
func (c *checker) declare(declaration *syntax.Variable, t *tree.Type, isConst bool) *variable {
	for s := c.scope; s.frame != nil && declaration.Name != "" && (c.isJava || s == c.scope); s = s.outer {
		if s.variables[declaration.Name] != nil {
			declaration.Fail(protocol.Redeclared, declaration.Name)
		}
	}
	v := &variable{Variable: &tree.Variable{Name: declaration.Name, Type: t}, declaration: declaration,
		scope: c.scope, isConst: isConst}
	c.scope.variables[declaration.Name] = v
	return v
}

// outside runs a check at the top level of a file or a class, with no enclosing function.
func (c *checker) outside(s *scope, check func()) {
	before := c.frame
	c.frame = &frame{scope: s}
	check()
	c.frame = before
}

// global checks a global or a static field at its first use.
func (c *checker) global(v *variable) {
	if v.Variable != nil {
		return
	}
	d := v.declaration
	v.Variable = &tree.Variable{Name: d.Name, Type: voidType}
	c.outside(v.scope, func() {
		if d.Name == "" {
			c.starts = append(c.starts, start{d.Offset, &tree.Do{X: c.expr(d.Value, nil)}})
			return
		}
		if d.Type.IsRef {
			d.Refuse(d.Name + "&")
		}
		t, value := c.typeAndValue(d)
		v.Type, v.isConst = t, d.Type.IsConst && (value != nil || !c.isJava)
		c.program.Globals = append(c.program.Globals, v.Variable)
		if value == nil || c.isJava {
			c.starts = append(c.starts, start{min(d.Offset, c.zeroingOffset()),
				&tree.Declaration{Variable: v.Variable, Value: c.zero(d.Pos, t, "")}})
		}
		if value != nil {
			c.starts = append(c.starts, start{d.Offset, &tree.Declaration{Variable: v.Variable, Value: value}})
		}
	})
}

// zeroingOffset orders zero-initialisation: Java zeroes all globals first, and C++ each at its declaration.
func (c *checker) zeroingOffset() int {
	if c.isJava {
		return -1
	}
	return 1 << 30
}

// complete checks the fields of a class and its static blocks, at its first use.
func (c *checker) complete(k *class) *tree.Type {
	if k.isComplete {
		return k.self
	}
	k.isComplete, c.program.Classes = true, append(c.program.Classes, k.Class)
	if k.outer != nil {
		k.Fields = append(k.Fields, &tree.Variable{Type: c.complete(k.outer)})
	}
	for _, name := range []string{"equals", "hashCode"} {
		if methods := k.members.functions[name]; methods != nil {
			methods[0].declaration.Refuse(name)
		}
	}
	for _, name := range []string{"{", "~"} {
		if err := k.members.refused[name]; err != nil && err.Detail == name+"…" {
			panic(err)
		}
	}
	c.outside(k.members, func() {
		for _, d := range k.declaration.Variables {
			c.member(k, d)
		}
	})
	for _, hook := range [][2]string{{"compareTo", "compareTo"}, {"toString", "describe"}, {"operator<", "isBefore"},
		{"operator==", "isSame"}} {
		if methods := k.members.functions[hook[0]]; methods != nil {
			k.Hooks = append(k.Hooks, tree.Hook{Name: hook[1], Method: c.reach(methods[0])})
		}
	}
	return k.self
}

func (c *checker) member(k *class, d *syntax.Variable) {
	switch v := k.members.variables[d.Name]; {
	case d.Name == "":
		c.global(&variable{declaration: d, scope: k.members})
	case d.IsStatic:
	case d.Type.IsRef || d.Name == "__proto__":
		d.Refuse(d.Name)
	default:
		v.Variable, v.isConst = &tree.Variable{Name: d.Name, Type: c.resolve(d.Type)},
			d.Type.IsConst && d.Value != nil || k.IsRecord
		k.Fields = append(k.Fields, v.Variable)
	}
}
