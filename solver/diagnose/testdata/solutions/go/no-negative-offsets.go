package main

func fits(key, lock [][]int, row, col int) bool {
	for r := range lock {
		for c, sum := range lock[r] {
			if r >= row && r < row+len(key) && c >= col && c < col+len(key) {
				sum += key[r-row][c-col]
			}
			if sum != 1 {
				return false
			}
		}
	}
	return true
}

func solution(key [][]int, lock [][]int) bool {
	m, n := len(key), len(lock)
	for turn := 0; turn < 4; turn++ {
		for row := 0; row < n; row++ {
			for col := 0; col < n; col++ {
				if fits(key, lock, row, col) {
					return true
				}
			}
		}
		turned := make([][]int, m)
		for r := range turned {
			for c := range key {
				turned[r] = append(turned[r], key[m-1-c][r])
			}
		}
		key = turned
	}
	return false
}

func main() {}
