package protocol

// A Reason tells more of a [Problem] in Java or C++, which has no compiler's own message.
// Each comment says what the problem's Detail and Other hold.
type Reason string

// Why code does not compile.
const (
	Expected      Reason = "expected"       // the sign that is missing, or ""; and the token that is there
	Unclosed      Reason = "unclosed"       // the bracket or quote
	UnknownName   Reason = "unknown-name"   // the name
	WrongType     Reason = "wrong-type"     // the type that is there, and the one that is needed
	WrongOperands Reason = "wrong-operands" // the operator, and their types
	WrongCall     Reason = "wrong-call"     // the function, and the types of the arguments
	MissingReturn Reason = "missing-return" // the function
	Unreachable   Reason = "unreachable"
	Unassigned    Reason = "unassigned" // the variable
	Redeclared    Reason = "redeclared" // the name
	ReadOnly      Reason = "read-only"
	Captured      Reason = "captured"   // the variable, which a lambda of Java uses although it changes
	NotStatic     Reason = "not-static" // the member
	Misplaced     Reason = "misplaced"  // the keyword
)

// Why code is [Unsupported].
const (
	Construct  Reason = "construct"   // the construct, as code
	LargeBoxes Reason = "large-boxes" // the value of two Integers that == compares
	TooLarge   Reason = "too-large"
)

// What C++ leaves undefined.
const (
	BadIndex      Reason = "bad-index" // the index, and the size
	BadSize       Reason = "bad-size"  // the size of a new container
	BadShift      Reason = "bad-shift" // the count, and the width
	ZeroDivisor   Reason = "zero-divisor"
	NullPointer   Reason = "null-pointer"
	Invalidated   Reason = "invalidated"   // a container changes its size while a loop goes through it
	NoResult      Reason = "no-result"     // the function, which ends without a return
	Uninitialised Reason = "uninitialised" // the variable
)

// Reasons lists them all.
var Reasons = []Reason{
	Expected, Unclosed, UnknownName, WrongType, WrongOperands, WrongCall, MissingReturn, Unreachable, Unassigned,
	Redeclared, ReadOnly,
	Captured, NotStatic, Misplaced, Construct, LargeBoxes, TooLarge, BadIndex, BadSize, BadShift, ZeroDivisor, NullPointer,
	Invalidated, NoResult, Uninitialised,
}
