package paste

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// signatures are the first bytes of files that people drop, and that are no text.
var signatures = map[string]Kind{
	"PK\x03\x04": Workbook, "\xd0\xcf\x11\xe0": Workbook,
	"%PDF-": NotText, "\x89PNG": NotText, "\xff\xd8\xff": NotText, "GIF8": NotText,
}

// MaxFileBytes is more than a backup of all that a browser's storage can hold.
const MaxFileBytes = 32 << 20

// strayZeros is how many zero bytes a text may have. Exports sometimes leave one.
const strayZeros = 3

// Decode returns the text of a file in UTF-8, UTF-16 or, failing those, CP949.
// The caller decodes that last one: the browser has the tables, which would add
// 80 KB to the wasm. The error is a [*Problem].
func Decode(file []byte, cp949 func([]byte) string) (string, error) {
	text := string(file)
	for signature, kind := range signatures {
		if strings.HasPrefix(text, signature) {
			return "", &Problem{Kind: kind}
		}
	}
	if order := utf16Order(file); order != nil {
		units := make([]uint16, len(file)/2)
		for i := range units {
			units[i] = order.Uint16(file[2*i:])
		}
		text = string(utf16.Decode(units))
	} else if !utf8.Valid(file) {
		text = cp949(file)
	}
	switch {
	case strings.Count(strings.TrimRight(text, "\x00"), "\x00") > strayZeros:
		return "", &Problem{Kind: NotText}
	case len(file) > MaxFileBytes:
		return "", &Problem{Kind: TooLong}
	}
	return text, nil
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

// respellings has line ends, the marks that a web page or a string literal
// leaves behind, signs that look alike, the problem's title, which is no label,
// and macOS's decomposed Hangul.
var respellings = strings.NewReplacer(
	"\r\n", "\n", "<br>", "\n", "<br/>", "\n", "<br />", "\n", "&nbsp;", " ", "&quot;", `"`, `\n`, "; ", "…", "...",
	"\u3164", " ", "\u2800", " ", // the Hangul filler and the blank in Braille
	"、", ",", "【", "[", "】", "]", "〔", "[", "〕", "]", "〉", ":", "“", `"`, "”", `"`, "‘", "'", "’", "'",
	"−", "-", "–", "-", "—", "-", "─", "-", "│", "|",
	"⬛", "■", "◼", "■", "█", "■", "●", "■", "⬜", "□", "◻", "□", "░", "□", "○", "□",
	"Lock and Key", "", "Lock & Key", "", "자물쇠와 열쇠는", "자물쇠 및 열쇠는", "자물쇠와 열쇠", "",
	"\u110b\u1167\u11af\u1109\u116c", "열쇠",
	"\u110c\u1161\u1106\u116e\u11af\u1109\u116c", "자물쇠",
)

// normalize removes the differences that a reader of the text does not see.
func normalize(text string) string { return strings.Map(plainRune, respellings.Replace(text)) }

func plainRune(r rune) rune {
	switch {
	case r == '\n' || r == '\t' || r >= ' ' && r <= '~' || r >= '가' && r <= '힣':
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!' // from full width
	case strings.ContainsRune("\r\v\f\u0085\u2028\u2029", r):
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r), unicode.IsControl(r), r >= '\ufe00' && r <= '\ufe0f':
		return -1
	}
	return r
}
