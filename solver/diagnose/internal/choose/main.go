// Command choose writes a set of cases into a directory, and renews the mistakes' counterexamples
// and every set's predictions. It never overwrites cases, which may be released.
package main

import (
	"errors"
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
	if err := writePredictions(filepath.Dir(os.Args[1])); err != nil {
		log.Fatal(err)
	}
}

func writePredictions(sets string) error {
	lists, err := filepath.Glob(filepath.Join(sets, "*", "*.txt"))
	for _, path := range lists {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		predictions := wrong.Predict(packed.Unpack(string(text)))
		if err := os.WriteFile(strings.TrimSuffix(path, ".txt")+".predictions", []byte(predictions), 0o644); err != nil {
			return err
		}
	}
	return err
}

func writeSet(dir string) error {
	cases, err := keepOrChoose(filepath.Join(dir, "cases.txt"))
	if err != nil {
		return err
	}
	var counterexamples []solver.Puzzle
	for _, m := range wrong.Mistakes() {
		counterexamples = append(counterexamples, counterexample(m, cases))
	}
	return write(filepath.Join(dir, "..", "counterexamples.txt"), counterexamples)
}

func keepOrChoose(path string) ([]solver.Puzzle, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		puzzles := chooseCases()
		return puzzles, write(path, puzzles)
	}
	return packed.Unpack(string(text)), err
}

func write(path string, puzzles []solver.Puzzle) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(packed.Pack(puzzles)), 0o644)
}
