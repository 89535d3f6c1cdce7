package lesson

import (
	"embed"
	"strconv"
	"strings"

	"example.com/lockkey/solver/method"
)

// A Blank is a gap in the skeleton. Its choices read the same in every language.
type Blank struct {
	Choices []string
	Right   int
	Chapter Chapter // where it is taught
}

// Blanks lists the blanks from the top of the skeleton down.
var Blanks = []Blank{
	{[]string{"turned[c][r]", "key[c][m - 1 - r]", "turned[c][m - 1 - r]"}, 2, Turning},
	{[]string{"board[r][c]", "board[pad + r][pad + c]", "board[m + r][m + c]"}, 1, Reach},
	{[]string{"total != 1", "total == 0", "total == 2"}, 0, Judging},
	{[]string{"0", "1", "m - 1"}, 2, Reach},
	{[]string{"n", "side - m + 1", "side - m"}, 1, Reach},
	{[]string{"1", "0", "-1"}, 2, Judging},
}

// Unfilled stands for a blank in code. It is a name in all four languages, so
// the error for a forgotten blank points at its line.
const Unfilled = "____"

func writingTasks() []Task {
	tasks := make([]Task, len(Blanks))
	for i, blank := range Blanks {
		tasks[i] = reaching(FillBlank, Unanswered, blank.Right)
		tasks[i].Index = i
	}
	return tasks
}

// In these files "@1" is the first blank, and "?1" the place for its hint.
//
//go:embed skeletons
var skeletons embed.FS

// A Line is a line of the skeleton.
type Line struct {
	Text  string
	Blank int // the index of the blank that it holds or hints at, or -1
}

// Skeleton returns a whole solution but for its blanks. Fill gives the code for
// each blank, and hint the comment above it.
func Skeleton(language method.Language, fill, hint func(blank int) string) []Line {
	source, _ := skeletons.ReadFile("skeletons/" + string(language) + ".txt")
	var lines []Line
	for text := range strings.Lines(string(source)) {
		line := Line{strings.TrimSuffix(text, "\n"), -1}
		for i := range Blanks {
			number := strconv.Itoa(i + 1)
			if before, after, found := strings.Cut(line.Text, "@"+number); found {
				line = Line{before + fill(i) + after, i}
			} else if before, found := strings.CutSuffix(line.Text, "?"+number); found {
				line = Line{before + number + ". " + hint(i), i}
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Source joins lines into a program.
func Source(lines []Line) string {
	var source strings.Builder
	for _, line := range lines {
		source.WriteString(line.Text + "\n")
	}
	return source.String()
}
