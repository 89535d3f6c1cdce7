package emit

import (
	"fmt"
	"strconv"

	"example.com/lockkey/app/internal/checker/compile/tree"
)

// An integer of up to 32 bits is a JavaScript number. One of 64 bits is a number while that is exact, and else a BigInt.
const largestExact = 1<<53 - 1

func constant(k *tree.Constant) string {
	switch value := k.Value.(type) {
	case nil:
		return "null"
	case string:
		return quoted(value)
	case int64:
		if value > largestExact || value < -largestExact {
			return fmt.Sprintf("(%dn)", value)
		}
	case uint64:
		if value > largestExact {
			return fmt.Sprintf("(%dn)", value)
		}
	}
	return fmt.Sprintf("(%v)", k.Value)
}

// wide returns the runtime's arithmetic for a type of 64 bits.
func wide(t *tree.Type) string {
	if t.IsUnsigned {
		return "unsignedLong"
	}
	return "long"
}

var wideOperations = map[string]string{
	"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "%": "remainder",
	"&": "and", "|": "or", "^": "xor", "<<": "shiftLeft", ">>": "shiftRight", ">>>": "shiftInZeros",
}

func (e *emitter) operation(x *tree.Operation) string {
	args, op := e.exprs(x.Operands), x.Op
	switch t := x.T; {
	case op == "!":
		return "(!" + args[0] + ")"
	case op == "?":
		return "(" + args[0] + " ? " + args[1] + " : " + args[2] + ")"
	case op == "==" || op == "!=":
		op += "="
	case wideOperations[op] == "" || t.Kind == tree.Double:
	case t.Bits == 64:
		return e.runtime(wide(t)+"."+wideOperations[op], args...)
	case op == "*":
		return narrowed("Math.imul("+args[0]+", "+args[1]+")", t)
	case op == "/" || op == "%":
		return narrowed("("+args[0]+" "+op+" "+e.runtime("divisor", args[1])+")", t)
	case op == ">>" && t.IsUnsigned:
		op = ">>>"
	default:
		return narrowed("("+args[0]+" "+op+" "+args[1]+")", t)
	}
	return "(" + args[0] + " " + op + " " + args[1] + ")"
}

// narrowed wraps a number around into the range of a type of up to 32 bits.
func narrowed(value string, t *tree.Type) string {
	spare := strconv.Itoa(32 - t.Bits)
	switch {
	case t.Bits == 32 && !t.IsUnsigned:
		return "(" + value + " | 0)"
	case t.IsUnsigned:
		return "(" + value + " << " + spare + " >>> " + spare + ")"
	default:
		return "(" + value + " << " + spare + " >> " + spare + ")"
	}
}

func (e *emitter) converted(value string, from, to *tree.Type) string {
	switch {
	case from.Kind == tree.Bool && to.IsNumber():
		return "(+" + value + ")"
	case !from.IsNumber() || from.Is(to) || !to.IsNumber() && to.Kind != tree.Bool:
		return value
	case to.Kind == tree.Bool:
		return "(" + value + " !== 0)"
	case to.Kind == tree.Double:
		return "Number(" + value + ")"
	case from.Kind == tree.Double && (to.Bits == 64 || to.Bits == 32 && to.IsUnsigned):
		return e.converted(e.runtime("truncated", value, "64"), &tree.Type{Kind: tree.Integer, Bits: 64}, to)
	case from.Kind == tree.Double:
		return narrowed(e.runtime("truncated", value, "32"), to)
	case to.Bits > from.Bits && (from.IsUnsigned || !to.IsUnsigned):
		return value
	case to.Bits == 64:
		return e.runtime(wide(to)+".from", value)
	case from.Bits == 64:
		return narrowed(e.runtime("lowBits", value), to)
	default:
		return narrowed(value, to)
	}
}
