function solution(key, lock) {
  const m = key.length, n = lock.length, side = n + 2 * (m - 1);
  const board = Array.from(Array(side), () => Array(side).fill(0));
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      board[r + m - 1][c + m - 1] = lock[r][c];
    }
  }
  for (let turn = 0; turn < 4; turn++) {
    for (let row = 0; row < n + m - 1; row++) {
      for (let col = 0; col < n + m - 1; col++) {
        for (let r = 0; r < m; r++) {
          for (let c = 0; c < m; c++) {
            board[row + r][col + c] += key[r][c];
          }
        }
        let open = true;
        for (let r = m - 1; open && r < n + m - 1; r++) {
          for (let c = m - 1; c < n + m - 1; c++) {
            if (board[r][c] !== 1) open = false;
          }
        }
        if (open) return true;
        for (let r = 0; r < m; r++) {
          for (let c = 0; c < m; c++) {
            board[row + r][col + c] -= key[r][c];
          }
        }
      }
    }
    key = key.map((cells, r) => cells.map((_, c) => key[m - 1 - c][r]));
  }
  return false;
}
