package diagnose

import (
	"bytes"
	"strings"

	"example.com/lockkey/solver/diagnose/internal/packed"
	"example.com/lockkey/solver/notation"
)

// A Report tells how a solution did on each case of a set. Reports can be
// compared with ==. The zero Report is a run that never began.
type Report struct {
	version  int
	origin   origin
	outcomes string // one for each case, up to the last that was begun
}

// An origin is how a report came about.
type origin int

const (
	fromKit          origin = iota
	fromKitWithState        // a case failed, but the cases shared their globals
	fromTicks
)

// The outcomes of a case. The kits know these numbers too.
const (
	right byte = iota
	wrongAnswer
	threw
	notBoolean
	timedOut
	crashed
	unknown
)

// The parts of a code, as docs/links.md describes them.
const (
	base          = 62
	digits        = packed.Digits
	headDigits    = 4
	checkDigits   = 4
	outcomeBits   = 3
	casesPerDigit = 5
	firstRepeat   = 1 << casesPerDigit // the digit that repeats the last value once
)

// QuickReport returns the report for ticks against [QuickCases].
// A missing tick is a pass, and ticks beyond the cases are ignored.
func QuickReport(failed []bool) Report {
	outcomes := make([]byte, len(loadSet(quickVersion, true).cases))
	for i := range min(len(failed), len(outcomes)) {
		if failed[i] {
			outcomes[i] = wrongAnswer
		}
	}
	return Report{quickVersion, fromTicks, string(outcomes)}
}

func (r Report) set() *caseSet { return loadSet(max(r.version, 1), r.origin == fromTicks) }

// coversSmallCases reports whether every small case has an outcome.
func (r Report) coversSmallCases() bool {
	small := r.set().small
	return len(r.outcomes) >= small && strings.IndexByte(r.outcomes[:small], unknown) < 0
}

// Code returns the report in letters and digits, as a link carries it.
func (r Report) Code() string {
	count := len(r.outcomes)
	code := []byte{byte(max(r.version, 1)), byte(r.origin), byte(count / base), byte(count % base)}
	previous := byte(firstRepeat)
	for bit := range outcomeBits {
		for start := 0; start < count; start += casesPerDigit {
			var value byte
			for i := start; i < min(start+casesPerDigit, count); i++ {
				value |= r.outcomes[i] >> bit & 1 << (i - start)
			}
			switch last := &code[len(code)-1]; {
			case value != previous:
				code = append(code, value)
			case *last >= firstRepeat && *last < base-1:
				*last++
			default:
				code = append(code, firstRepeat)
			}
			previous = value
		}
	}
	for i, value := range code {
		code[i] = digits[value]
	}
	return notation.Seal(string(code))
}

// ParseReport reads a report's code. Its error is [notation.ErrCutOff],
// [notation.ErrDamaged] or [notation.ErrNewer].
func ParseReport(code string) (Report, error) {
	code = notation.LeadingDigits(code)
	r, err := readReport(code)
	if err == nil && r.Code() != code {
		return Report{}, notation.ErrDamaged
	}
	return r, err
}

// readReport reads the code that a run of letters and digits starts with.
func readReport(text string) (Report, error) {
	value := func(i int) int { return strings.IndexByte(digits, text[i]) }
	if text != "" && value(0) > currentVersion {
		return Report{}, newerOrDamaged(text)
	}
	if len(text) < headDigits {
		return Report{}, notation.ErrCutOff
	}
	r, count := Report{version: value(0), origin: origin(value(1))}, value(2)*base+value(3)
	noSuchList := r.version == 0 || r.origin > fromTicks || r.origin == fromTicks && r.version != quickVersion
	if noSuchList || count > len(r.set().cases) {
		return Report{}, notation.ErrDamaged
	}

	perBit := (count + casesPerDigit - 1) / casesPerDigit
	var values []byte
	end := headDigits
	for ; end < len(text) && len(values) < outcomeBits*perBit; end++ {
		if v := value(end); v < firstRepeat {
			values = append(values, byte(v))
		} else if len(values) > 0 {
			values = append(values, bytes.Repeat(values[len(values)-1:], v-firstRepeat+1)...)
		}
	}
	if len(text) < end+checkDigits {
		return Report{}, notation.ErrCutOff
	}
	outcomes := make([]byte, count)
	for i := range outcomes {
		for bit := range outcomeBits {
			outcomes[i] |= values[bit*perBit+i/casesPerDigit] >> (i % casesPerDigit) & 1 << bit
		}
		if outcomes[i] > unknown {
			return Report{}, notation.ErrDamaged
		}
	}
	r.outcomes = string(outcomes)
	// A report has exactly one code, so encoding it again and comparing also verifies the checksum.
	if r.Code() != text[:end+checkDigits] {
		return Report{}, notation.ErrDamaged
	}
	return r, nil
}

// newerOrDamaged looks for a valid checksum at every length, because the
// length of a code in a newer format is not known.
func newerOrDamaged(text string) error {
	const longest = 1000
	for end := range min(len(text), longest) + 1 {
		if _, intact := notation.Unseal(text[:end]); intact {
			return notation.ErrNewer
		}
	}
	return notation.ErrDamaged
}
