package notation

import (
	"math/big"
	"strings"
)

// Codes are written in letters and digits only (base 62), because chat apps drop punctuation from links.
const (
	digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	base   = len(digits)
)

// An intact code, read as one number, leaves the remainder 1 when divided by
// checkPrime. That catches any one wrong character and any swap of two adjacent ones.
// The rule must never change: it is how a release tells a newer code from a
// damaged one.
const (
	checkDigits = 4
	checkPrime  = 14776331 // the largest prime that has checkDigits digits in base 62
)

// Seal appends the checksum to a body of letters and digits.
func Seal(body string) string {
	check := (checkPrime + 1 - remainder(body+strings.Repeat("0", checkDigits))) % checkPrime
	return body + padded(big.NewInt(check), checkDigits)
}

// Unseal verifies the checksum of a code of letters and digits, and returns the code without it.
func Unseal(code string) (body string, intact bool) {
	if len(code) <= checkDigits || remainder(code) != 1 {
		return "", false
	}
	return code[:len(code)-checkDigits], true
}

// LeadingDigits returns the letters and digits that text starts with. A link
// at the end of a sentence is often copied with the full stop or bracket after it.
func LeadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, digits))]
}

func remainder(code string) int64 {
	var r int64
	for _, digit := range []byte(code) {
		r = (r*int64(base) + digitValue(digit)) % checkPrime
	}
	return r
}

// digitValue returns the index of c in digits, or -1.
func digitValue(c byte) int64 {
	switch {
	case c >= '0' && c <= '9':
		return int64(c - '0')
	case c >= 'a' && c <= 'z':
		return int64(c-'a') + 10
	case c >= 'A' && c <= 'Z':
		return int64(c-'A') + 36
	}
	return -1
}
