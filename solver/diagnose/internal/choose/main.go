// Command choose writes a set of cases into a directory. Cases that are
// already there are released and stay; what follows from them is rewritten.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"

	"example.com/lockkey/solver"
	"example.com/lockkey/solver/diagnose/internal/packed"
	"example.com/lockkey/solver/diagnose/internal/wrong"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: choose DIRECTORY")
	}
	if err := writeSet(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func writeSet(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	cases, err := keepOrChoose(filepath.Join(dir, "cases.txt"), chooseCases)
	if err != nil {
		return err
	}
	quick, err := keepOrChoose(filepath.Join(dir, "quick.txt"), func() []solver.Puzzle { return chooseQuick(cases) })
	if err != nil {
		return err
	}
	var counterexamples []solver.Puzzle
	for _, m := range wrong.Mistakes() {
		counterexamples = append(counterexamples, m.Counterexample())
	}
	return errors.Join(
		write(filepath.Join(dir, "cases-failed.txt"), failures(cases)),
		write(filepath.Join(dir, "quick-failed.txt"), failures(quick)),
		write(filepath.Join(dir, "..", "counterexamples.txt"), packed.Pack(counterexamples)),
	)
}

func keepOrChoose(path string, choose func() []solver.Puzzle) ([]solver.Puzzle, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		puzzles := choose()
		return puzzles, write(path, packed.Pack(puzzles))
	}
	return packed.Unpack(string(text)), err
}

// failures has a line for each variant: its name, and an x for each case that it fails.
func failures(puzzles []solver.Puzzle) string {
	var text strings.Builder
	for _, s := range suspects() {
		marks := []byte(strings.Repeat(".", len(puzzles)))
		for i, p := range puzzles {
			if s.fails(p) {
				marks[i] = 'x'
			}
		}
		fmt.Fprintf(&text, "%s %s\n", marks, s.mistake.Name)
	}
	return text.String()
}

func write(path, text string) error { return os.WriteFile(path, []byte(text), 0o644) }
