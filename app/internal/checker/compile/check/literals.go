package check

import (
	"math"
	"strconv"
	"strings"

	"example.com/lockkey/app/internal/checker/compile/syntax"
	"example.com/lockkey/app/internal/checker/compile/tree"
	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/scan"
)

func (c *checker) literal(x *syntax.Literal) tree.Expr {
	if x.Kind == scan.Number {
		return c.number(x)
	}
	quote := x.Text[0]
	if quote != '"' && quote != '\'' || strings.HasPrefix(x.Text, `"""`) {
		x.Refuse(x.Text[:min(3, len(x.Text))] + "…")
	}
	if len(x.Text) < 2 || x.Text[len(x.Text)-1] != quote {
		x.Fail(protocol.Unclosed, string(quote))
	}
	var letters []rune
	for rest := strings.NewReplacer(`\\`, `\\`, `\0`, `\000`, `\'`, `\047`, `\"`,
		`\042`).Replace(x.Text[1 : len(x.Text)-1]); rest != ""; {
		letter, _, tail, err := strconv.UnquoteChar(rest, 0)
		if err != nil {
			x.Refuse(x.Text)
		}
		letters, rest = append(letters, letter), tail
	}
	if quote == '"' {
		return constant(textType, string(letters))
	}
	char := c.named("char")
	if len(letters) != 1 || letters[0] >= 1<<(char.Bits-1) && !c.isJava || letters[0] > math.MaxUint16 {
		x.Refuse(x.Text)
	}
	return constant(char, int64(letters[0]))
}

// number gives an integer the first type that holds it. Java has no unsigned ones, and wraps 0xFFFFFFFF around.
func (c *checker) number(x *syntax.Literal) tree.Expr {
	text := strings.ToLower(strings.NewReplacer("'", "", "_", "").Replace(x.Text))
	digits := strings.TrimRight(text, "ul")
	n, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		fraction, err := strconv.ParseFloat(strings.TrimSuffix(text, "d"), 64)
		if err != nil || !strings.ContainsAny(text, ".ed") {
			x.Refuse(x.Text)
		}
		return constant(doubleType, fraction)
	}
	isLong, isUnsigned, isDecimal := strings.Contains(text, "l"), strings.Contains(text, "u"), digits[0] != '0'
	switch {
	case !isLong && !isUnsigned && n <= math.MaxInt32:
		return constant(intType, int64(n))
	case !isLong && c.isJava && n <= math.MaxUint32 && (!isDecimal || n == -math.MinInt32):
		return constant(intType, int64(int32(n)))
	case !isLong && c.isJava:
		x.Fail(protocol.WrongType, "long", "int")
	case !isLong && n <= math.MaxUint32 && (isUnsigned || !isDecimal):
		return constant(uintType, int64(n))
	case c.isJava || !isUnsigned && n <= math.MaxInt64:
		return constant(longType, int64(n))
	}
	return constant(sizeType, n)
}
