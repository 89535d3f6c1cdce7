package protocol

// A Progress is how far a check has come.
type Progress struct {
	Ran    int  // how many cases have been tried
	Failed bool // some case has failed
	Done   bool
	// Report is the code of a report that is worth a diagnosis, or empty. It is made soon after
	// the first failure, again when the small cases are done, and at the end.
	Report string

	// Problem is why a case had no answer: the first such case, or the one that ended the check.
	Problem Problem
	Case    int // the position of that case

	Skipped  Problem // the first top-level statement that failed, tests aside
	Cautions []Caution
}

// A Problem is why code gave no answer. The zero Problem is none.
type Problem struct {
	Kind       ProblemKind
	Line       int // 0 if there is none to name
	Detail     string
	Reason     Reason
	Other      string // see Reason
	AtTopLevel bool   // it happened before solution was called
	Ours       bool   // it is a limit of the page's, which right code may reach too
}

// A ProblemKind tells what a [Problem] is, and what its Detail holds.
type ProblemKind string

// The kinds of problem.
const (
	Syntax ProblemKind = "syntax" // the parser's message
	// NoSolution with a Line has the class or function that encloses solution.
	// Without one, it has the functions that the file does define.
	NoSolution    ProblemKind = "no-solution"
	MissingImport ProblemKind = "missing-import" // the module
	Unsupported   ProblemKind = "unsupported"    // Java or C++ that the page's compiler does not take
	Exception     ProblemKind = "exception"      // its type and message
	Recursion     ProblemKind = "recursion"      // the same
	Endless       ProblemKind = "endless"        // too much work; Line is the loop that was running
	Memory        ProblemKind = "memory"
	Breakdown     ProblemKind = "breakdown" // the sandbox hung or crashed
)

// OfFile reports whether the problem keeps the file from being checked at all.
func (p Problem) OfFile() bool {
	return p.AtTopLevel || p.Kind == MissingImport || p.Kind == Unsupported
}

// HasMessage reports whether Detail is an error message of the language's own.
func (p Problem) HasMessage() bool {
	return p.Detail != "" && p.Reason == "" && !p.Ours && (p.Kind == Syntax || p.Kind == Exception || p.Kind == Recursion)
}

// A Caution is a piece of code that runs in the page, and not in the contest's older runtime.
type Caution struct {
	Line int
	Kind CautionKind
	Code string
}

// A CautionKind tells why the older runtime fails.
type CautionKind string

// The kinds of caution.
const (
	Newer      CautionKind = "newer"      // it lacks the syntax or the name
	Annotation CautionKind = "annotation" // it evaluates the annotation, and cannot
	Undefined  CautionKind = "undefined"  // the same, for a name that has no value yet
)
