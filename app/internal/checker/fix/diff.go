package fix

import (
	"strings"

	"example.com/lockkey/app/internal/checker/protocol"
	"example.com/lockkey/app/internal/scan"
)

// Compare returns the difference between two sources, with a line of context around each change.
func Compare(before, after string) protocol.Diff {
	all := align(strings.Split(before, "\n"), strings.Split(after, "\n"))
	changed := func(i int) bool { return 0 <= i && i < len(all) && all[i].Change != protocol.Kept }
	var diff protocol.Diff
	lastShown := 0
	for i, line := range all {
		if !changed(i-1) && !changed(i) && !changed(i+1) {
			continue
		}
		if len(diff) > 0 && i > lastShown+1 {
			diff = append(diff, protocol.DiffLine{Change: protocol.Skipped})
		}
		diff, lastShown = append(diff, line), i
	}
	return diff
}

// align lists every line of both versions. Where they differ, it skips as few lines as it takes to agree again.
func align(before, after []string) []protocol.DiffLine {
	var lines []protocol.DiffLine
	number := 0
	for len(before) > 0 || len(after) > 0 {
		removed, added := nextAgreement(before, after)
		for _, text := range before[:removed] {
			number++
			lines = append(lines, protocol.DiffLine{Change: protocol.Removed, Number: number, Text: text})
		}
		for _, text := range after[:added] {
			lines = append(lines, protocol.DiffLine{Change: protocol.Added, Number: number, Text: text})
			if last := len(lines) - 1; added == removed {
				markDifference(&lines[last-removed], &lines[last])
			}
		}
		before, after = before[removed:], after[added:]
		if len(before) > 0 {
			number++
			lines = append(lines, protocol.DiffLine{Change: protocol.Kept, Number: number, Text: before[0]})
			before, after = before[1:], after[1:]
		}
	}
	return lines
}

// markDifference finds what lies between the start and the end that two lines share. It cuts no word in two.
func markDifference(a, b *protocol.DiffLine) {
	inWord := func(text string, i int) bool {
		return 0 < i && i < len(text) && scan.IsWordByte(text[i-1]) && scan.IsWordByte(text[i])
	}
	start, end, shorter := 0, 0, min(len(a.Text), len(b.Text))
	for start < shorter && a.Text[start] == b.Text[start] {
		start++
	}
	for inWord(a.Text, start) || inWord(b.Text, start) {
		start--
	}
	for start+end < shorter && a.Text[len(a.Text)-1-end] == b.Text[len(b.Text)-1-end] {
		end++
	}
	for inWord(a.Text, len(a.Text)-end) || inWord(b.Text, len(b.Text)-end) {
		end--
	}
	a.From, a.To, b.From, b.To = start, len(a.Text)-end, start, len(b.Text)-end
}

func nextAgreement(before, after []string) (removed, added int) {
	for skipped := range len(before) + len(after) {
		for removed := min(skipped, len(before)-1); removed >= 0 && skipped-removed < len(after); removed-- {
			if before[removed] == after[skipped-removed] {
				return removed, skipped - removed
			}
		}
	}
	return len(before), len(after)
}
