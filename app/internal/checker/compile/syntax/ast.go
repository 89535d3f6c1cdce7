package syntax

// A Node is a part of the tree.
type Node interface{ At() Pos }

// A Type is a type as it is written. It has a Name, or else is an array of or a pointer to its Elem.
type Type struct {
	Pos
	Name string  // such as "int", "unsigned long", "vector" or "auto"
	Args []*Type // in angle brackets; for a function's type, its result and parameters
	Elem *Type

	IsPointer bool
	Length    Expr // of a C array or a std::array, if it is given
	IsConst   bool // also final
	IsRef     bool
	IsList    bool // T..., in the library only
}

// An Expr is an expression.
type Expr Node

// The expressions.
type (
	// A Name is a variable, a function or a class. C++'s std:: is dropped.
	Name struct {
		Pos
		Text  string
		IsStd bool
	}
	// A Literal is a number, a character or a string.
	Literal struct{ Token }
	// A Unary has one operand.
	Unary struct {
		Pos
		Op        string
		X         Expr
		IsPostfix bool
	}
	// A Binary has two operands. Assignments and C++'s comma are among them.
	Binary struct {
		Pos
		Op   string
		X, Y Expr
	}
	// A Conditional is a ? b : c.
	Conditional struct {
		Pos
		Test, Then, Else Expr
	}
	// A Call calls a function or a method.
	Call struct {
		Pos
		Callee Expr
		Args   []Expr
	}
	// An Index is X[I].
	Index struct {
		Pos
		X, I Expr
		Text string // of X
	}
	// A Member is X.Name. C++'s X->Name is (*X).Name, and its X::Name is X.Name.
	Member struct {
		Pos
		X    Expr
		Name string
	}
	// A Cast converts X.
	Cast struct {
		Pos
		Type *Type
		X    Expr
	}
	// A Construction makes a value of a type: new T(a) in Java, and T(a) in C++.
	Construction struct {
		Pos
		Type *Type
		Args []Expr
	}
	// A NewArray is new T[n], or Java's new T[]{…}. Its Type has the lengths.
	NewArray struct {
		Pos
		Type  *Type
		Items *List
	}
	// A List is a list in braces. It has a Type in C++'s T{…}.
	List struct {
		Pos
		Type  *Type
		Items []Expr
	}
	// A Lambda is a function without a name. Its parameters may lack their types.
	Lambda struct {
		*Function
		ByValue  bool     // it copies the variables that it uses,
		Opposite []string // except for these, which are taken in the other way
	}
	// A MethodRef is Java's X::Name, where X is a Type or an expression.
	MethodRef struct {
		Pos
		Type *Type
		X    Expr
		Name string
	}
	// A Sizeof measures a Type or else X.
	Sizeof struct {
		Pos
		Type *Type
		X    Expr
	}
)

// A Stmt is a statement.
type Stmt Node

// The statements.
type (
	// A Block is a list of statements. An empty statement is an empty block.
	Block struct {
		Pos
		List []Stmt
		End  Pos
	}
	// A Declaration declares variables, or a name for a type.
	Declaration struct {
		Pos
		Variables []*Variable
		Alias     *Variable
	}
	// A Do evaluates an expression.
	Do struct {
		Pos
		X Expr
	}
	// An If may lack its Else.
	If struct {
		Pos
		Test       Expr
		Then, Else Stmt
	}
	// A Loop is a for, a while or a do. Any part but the body may be missing.
	Loop struct {
		Pos
		Start     []Stmt
		Test      Expr
		Next      []Stmt
		Body      Stmt
		TestsLast bool
	}
	// An Each is for (T v : X).
	Each struct {
		Pos
		Variable *Variable
		X        Expr
		Body     Stmt
	}
	// A Switch has its Case labels among the statements of its body.
	Switch struct {
		Pos
		X    Expr
		Body *Block
	}
	// A Case has no value if it is the default.
	Case struct {
		Pos
		Value Expr
	}
	// A Labelled is a statement with a label.
	Labelled struct {
		Pos
		Label string
		Body  Stmt
	}
	// A Jump is a break, a continue, a goto or a return. The value of a lambda without braces has the Keyword "->".
	// The break that ends a case with an arrow has no position.
	Jump struct {
		Pos
		Keyword, Label string
		Result         Expr
	}
)

// A Variable is one that is declared: also a parameter or a field.
type Variable struct {
	Pos
	Name     string
	Parts    []string // in place of the name, those of C++'s auto [a, b]
	Type     *Type
	Value    Expr // it starts with, or a parameter's default
	IsStatic bool
}

// A Function is also a method or a constructor, which has no Result.
type Function struct {
	Pos
	Name       string
	Result     *Type
	Parameters []*Variable
	IsStatic   bool
	// Body parses the body. It is nil for a prototype.
	Body         func() *Block
	Initialisers []*Variable // of a C++ constructor
}

// A Scope is a file, a class or a struct.
type Scope struct {
	Pos
	Name           string
	IsStatic       bool
	IsRecord       bool
	ImportsStatics bool
	Variables      []*Variable // one without a name is Java's static block, as the call of a lambda
	Functions      []*Function
	Aliases        []*Variable
	Classes        []*Scope
	// Refused has what could not be parsed, by the names that it may declare. It is an error only once it is used.
	Refused map[string]*Error
}
