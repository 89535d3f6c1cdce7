package e2e

import (
	"strings"
	"testing"
)

// addsOnABoard is right. The tests spoil it.
const addsOnABoard = `function solution(key, lock) {
  const m = key.length, n = lock.length;
  for (let t = 0; t < 4; t++) {
    key = key.map((_, i) => key.map((row) => row[i]).reverse());
    for (let top = 0; top < 2 * n; top++) {
      for (let left = 0; left < 2 * n; left++) {
        const board = Array.from({ length: 3 * n }, () => Array(3 * n).fill(0));
        for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) board[n + r][n + c] = lock[r][c];
        for (let r = 0; r < m; r++) for (let c = 0; c < m; c++) board[top + r][left + c] += key[r][c];
        if (isOpen(board, n, n)) return true;
      }
    }
  }
  return false;
}
function isOpen(board, from, size) {
  for (let r = from; r < from + size; r++)
    for (let c = from; c < from + size; c++)
      if (board[r][c] !== 1) return false;
  return true;
}
`

const markedLines = `[...document.querySelectorAll(".code-mark [data-line]")].map((band) => band.dataset.line).join()`

func TestTheFirstCardNamesTheLinesAndLeadsToTheirTry(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check")
	b.checkCode(strings.Replace(addsOnABoard, "board, n, n", "board, n, m", 1))
	b.has("#suspect", "data-state", "found")
	b.says("#suspect", "only part of the lock is checked")
	b.says("#fact", "Line 19 reads from board[4][4] to board[6][6], but the lock lies from board[4][4] to board[7][7].")
	b.has("#fix", "data-state", "found")
	b.has("#suspect", "data-lines", "10,17")
	b.equals(markedLines, "10,17")
	b.until(element(".answer") + ".getBoundingClientRect().bottom < innerHeight")

	b.click("#watch-try")
	b.says(`#watch [data-name="board"]`, "of the lock: 1 gap")
	b.until(markedLines + " == watch.dataset.line")
	b.click("#watching-title")
	b.equals(markedLines, "10,17")

	b.until(`location.search.includes("report=")`)
	b.reload()
	b.says("#suspect", "only part of the lock is checked")
	b.equals(markedLines, "10,17")

	b.pasteCode(addsOnABoard)
	b.equals(markedLines, "")
}

func TestOnAPhoneTheAnswerComesStraightAfterCheck(t *testing.T) {
	needsNpm(t)
	t.Parallel()
	b := open(t, "?view=check", phone, speaking("ko"), before(axe(t)))
	b.checkCode(strings.NewReplacer("top = 0", "top = n", "left = 0", "left = n").Replace(addsOnABoard))
	b.says("#fact", "가장자리 밖으로 나가지 못해요")
	b.has("#fix", "data-state", "found")
	b.equals(markedLines, "5,6")
	b.until(`results.getBoundingClientRect().top > 0 && fit.getBoundingClientRect().bottom < innerHeight`)
	b.until(noSidewaysScroll)
	b.audit("the lines of a failure")

	b.checkCode(strings.Replace(addsOnABoard, ".reverse()", "", 1))
	b.says("#suspect", "빠진 회전이 있어요")
	b.sees("#keys-tried svg")
	b.until(noSidewaysScroll)
}
