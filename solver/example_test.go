package solver_test

import (
	"fmt"

	"example.com/lockkey/solver"
)

func ExampleSolution() {
	key := [][]int{{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}
	lock := [][]int{{1, 1, 1}, {1, 1, 0}, {1, 0, 1}}
	fmt.Println(solver.Solution(key, lock))

	lock[2] = []int{1, 0}
	fmt.Println(solver.Solution(key, lock))
	// Output:
	// true <nil>
	// false lock, row 2, column 2: the grid is not square: its height is 3 and this row's length is 2
}

func ExamplePuzzle_FirstFit() {
	p, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	at, ok := p.FirstFit()
	fmt.Printf("%+v %v\n", at, ok)
	fmt.Println(p.Key.Turn(at.Turns))
	// Output:
	// {Turns:1 Row:1 Col:1} true
	// 010,100,100
}

func ExamplePuzzle_Ways() {
	// The key fits in all four turns, but always covers the same cell.
	p, _ := solver.ParsePuzzle("10,00", "111,101,111")
	fmt.Println(p.Ways())
	// Output: [{0 1 1}]
}

func ExamplePuzzle_Faults() {
	p, _ := solver.ParsePuzzle("000,100,011", "111,110,101")
	collisions, gaps := p.Faults(solver.Placement{})
	fmt.Println("collisions:", collisions)
	fmt.Println("gaps:", gaps)
	// Output:
	// collisions: [{1 0} {2 2}]
	// gaps: [{1 2}]
}

func ExamplePuzzle_NearestMiss() {
	p, _ := solver.ParsePuzzle("110,000,000", "111,101,111")
	at, score := p.NearestMiss()
	fmt.Printf("%v %+v %+v\n", p.Opens(), at, score)
	// Output: false {Turns:0 Row:1 Col:0} {Collisions:1 Gaps:0}
}
