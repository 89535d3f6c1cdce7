package paste

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode returns the text of a file in UTF-8, UTF-16 or, failing those, CP949.
// The caller decodes that last one: the browser has the tables, which would add
// 80 KB to the wasm.
func Decode(file []byte, cp949 func([]byte) string) string {
	if order := utf16Order(file); order != nil {
		units := make([]uint16, len(file)/2)
		for i := range units {
			units[i] = order.Uint16(file[2*i:])
		}
		return string(utf16.Decode(units))
	}
	if utf8.Valid(file) {
		return string(file)
	}
	return cp949(file)
}

// utf16Order goes by the byte-order mark or, without one, by the zero byte
// that every ASCII character has.
func utf16Order(file []byte) binary.ByteOrder {
	var zeros [2]int
	for i, b := range file {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(file, []byte{0xfe, 0xff}):
		return binary.BigEndian
	case bytes.HasPrefix(file, []byte{0xff, 0xfe}), zeros[1] > max(zeros[0], len(file)/8):
		return binary.LittleEndian
	case zeros[0] > len(file)/8:
		return binary.BigEndian
	}
	return nil
}

// respellings has macOS's decomposed Hangul for the two labels, and the marks
// that a web page or a string literal leaves behind.
var respellings = []string{
	"\r\n", "\n", "&nbsp;", " ", "<br>", "\n", "<br/>", "\n", "<br />", "\n",
	"\u110b\u1167\u11af\u1109\u116c", "열쇠",
	"\u110c\u1161\u1106\u116e\u11af\u1109\u116c", "자물쇠",
}

// normalize removes the differences that a reader of the text does not see.
func normalize(text string) string {
	return strings.Map(plainRune, strings.NewReplacer(respellings...).Replace(text))
}

func plainRune(r rune) rune {
	const fullWidthOffset = '！' - '!'
	switch {
	case r == '\n' || r >= ' ' && r <= '~':
		return r
	case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case unicode.IsSpace(r), r == '\u3164', r == '\u2800': // the Hangul filler and the blank in Braille
		return ' '
	case unicode.Is(unicode.Cf, r), unicode.IsControl(r), r >= '\ufe00' && r <= '\ufe0f':
		return -1
	case r >= '！' && r <= '～':
		return r - fullWidthOffset
	}
	for _, alike := range []string{",、", "[【〔", "]】〕", "\"“”", "'‘’", "-−–—", "|│", ":〉"} {
		if strings.ContainsRune(alike, r) {
			return rune(alike[0])
		}
	}
	return r
}
