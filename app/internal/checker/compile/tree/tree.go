package tree

// A Program is a file with all that its solution reaches.
type Program struct {
	Classes   []*Class
	Globals   []*Variable
	Functions []*Function
	// Entry gives the globals their first values and calls solution. Its parameters are the key and the lock.
	Entry *Function
}

// A Variable is also a parameter or a field. The compiler's own have no name.
type Variable struct {
	Name string
	Type *Type
	// IsAlias marks a C++ reference to a scalar, which is compiled as a pointer.
	IsAlias bool
	// IsBoxed marks a variable whose address is taken. It is kept in an array of one element.
	IsBoxed bool
}

// A Function is also a method or a lambda.
type Function struct {
	Name          string
	Self          *Variable // a method's object, which is also its first parameter
	Parameters    []*Variable
	Body          []Stmt
	IsConstructor bool // it returns Self
}

// An Expr is an expression.
type Expr interface{ Type() *Type }

// Typed gives an expression its type.
type Typed struct{ T *Type }

// Type returns that type.
func (t Typed) Type() *Type { return t.T }

// The expressions. The first four are places, which can be assigned to.
type (
	// A Use is a variable.
	Use struct {
		Typed
		Variable *Variable
	}
	// A Field is one of an object, or of a pair, whose fields are named 0 and 1.
	Field struct {
		Typed
		X    Expr
		Name string
	}
	// An Element is X[I], where X is an array, a vector or a pointer.
	Element struct {
		Typed
		X, I Expr
		Line int
		Text string // of X, for the log
	}
	// An Alias is a container or an object that some call returns by reference.
	Alias struct{ Expr }

	// A Constant has a bool, an int64, a uint64, a float64, a string or nil.
	Constant struct {
		Typed
		Value any
	}
	// An Operation is one on numbers or booleans, which have been converted to a common type.
	// Its Op may also be "?" or ",", and == compares references too.
	Operation struct {
		Typed
		Op       string
		Operands []Expr
	}
	// A Conversion turns a number or a boolean into another.
	Conversion struct {
		Typed
		X Expr
	}
	// An Assignment stores a value. Unless its Op is "=", the value has the place's Old one in it.
	Assignment struct {
		Typed
		Op           string
		Place, Value Expr
		First        *Declaration // of a part of the value that is evaluated before the place, or nil
		Line         int
		IsPostfix    bool // its result is the old value
		InPlace      bool // the place keeps its identity, as C++'s containers do, and takes the value's contents
	}
	// Old is the value that the place of the enclosing assignment has.
	Old struct{ Typed }
	// An Address is a pointer to a place.
	Address struct {
		Typed
		Place Expr
	}
	// A Call calls a Function, or else the value of Callee.
	Call struct {
		Typed
		Function *Function
		Callee   Expr
		Args     []Expr
	}
	// A Builtin calls a function of the runtime.
	Builtin struct {
		Typed
		Name string
		Args []Expr
	}
	// A List makes an array.
	List struct {
		Typed
		Items []Expr
	}
	// An Instance makes an object, with a value for each field.
	Instance struct {
		Typed
		Fields []Expr
	}
	// A Lambda makes a function, with copies of some variables.
	Lambda struct {
		Typed
		*Function
		Copies       []*Variable
		CopiesDeeply bool // as C++ copies a container
	}
)

// A Stmt is a statement.
type Stmt interface{ FirstLine() int }

// Line gives a statement its line. The compiler's own statements have 0.
type Line int

// FirstLine returns that line.
func (l Line) FirstLine() int { return int(l) }

// The statements.
type (
	// A Block has a Label if a break or a goto leaves it.
	Block struct {
		Line
		Label  *Label
		List   []Stmt
		IsOpen bool // its variables stay in scope after it
	}
	// A Declaration has no Value if Java leaves the variable unassigned.
	Declaration struct {
		Line
		*Variable
		Value Expr
	}
	// A Do evaluates an expression.
	Do struct {
		Line
		X Expr
	}
	// An If has a block for each branch.
	If struct {
		Line
		Test       Expr
		Then, Else *Block
	}
	// A Loop runs Next between its rounds. Without a Test it is endless.
	Loop struct {
		Line
		Label     *Label
		Test      Expr
		Next      []Expr
		Body      *Block
		TestsLast bool
		Counter   *Variable // or nil
	}
	// A Switch has its Case labels among its statements.
	Switch struct {
		Line
		Label *Label
		X     Expr
		List  []Stmt
	}
	// A Case has no Value if it is the default.
	Case struct {
		Line
		Value Expr
	}
	// A Jump breaks or continues the statement with a label.
	Jump struct {
		Line
		Keyword string
		Label   *Label
	}
	// A Return may lack its Result.
	Return struct {
		Line
		Result Expr
	}
)

// A Label identifies a statement for the jumps inside it.
type Label struct{ Name string }

// Operands returns the expressions directly inside one, without a lambda's body. Some may be nil.
func Operands(x Expr) []Expr {
	switch x := x.(type) {
	case *Field:
		return []Expr{x.X}
	case *Element:
		return []Expr{x.X, x.I}
	case *Alias:
		return []Expr{x.Expr}
	case *Operation:
		return x.Operands
	case *Conversion:
		return []Expr{x.X}
	case *Assignment:
		if x.First != nil {
			return []Expr{x.First.Value, x.Place, x.Value}
		}
		return []Expr{x.Place, x.Value}
	case *Address:
		return []Expr{x.Place}
	case *Call:
		return append([]Expr{x.Callee}, x.Args...)
	case *Builtin:
		return x.Args
	case *List:
		return x.Items
	case *Instance:
		return x.Fields
	default:
		return nil
	}
}
