function fits(key, lock, m, n, turn, row, col) {
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      let sum = lock[r][c];
      if (r >= row && r < row + m && c >= col && c < col + m) {
        if (turn === 0) sum += key[r - row][c - col];
        if (turn === 1) sum += key[m - 1 - c + col][r - row];
        if (turn === 2) sum += key[m - 1 - r + row][m - 1 - c + col];
        if (turn === 3) sum += key[c - col][m - 1 - r + row];
      }
      if (sum === 0 || sum === 2) return false;
    }
  }
  return true;
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  for (let row = 1 - m; row <= n - 1; row++) {
    for (let col = 1 - m; col <= n - 1; col++) {
      for (let turn = 0; turn <= 3; turn++) {
        if (fits(key, lock, m, n, turn, row, col)) return true;
      }
    }
  }
  return false;
}
