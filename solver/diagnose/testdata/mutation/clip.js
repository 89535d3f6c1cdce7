function fits(key, lock, m, n, row, col, left) {
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < m; c++) {
      if (row + r < 0 || row + r >= n || col + c < 0 || col + c >= n) continue;
      if (key[r][c] === 1 && lock[row + r][col + c] === 1) return false;
      if (key[r][c] === 1) left -= 1;
    }
  }
  return left === 0;
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  let grooves = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (lock[r][c] === 0) grooves += 1;
    }
  }
  for (let turn = 0; turn < 4; turn++) {
    const turned = key.map(cells => cells.map(() => 0));
    for (let r = 0; r < m; r++) {
      for (let c = 0; c < m; c++) {
        turned[c][m - 1 - r] = key[r][c];
      }
    }
    key = turned;
    for (let row = 1 - m; row < n; row++) {
      for (let col = 1 - m; col < n; col++) {
        if (fits(key, lock, m, n, row, col, grooves)) return true;
      }
    }
  }
  return false;
}
