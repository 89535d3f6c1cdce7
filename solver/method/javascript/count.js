function square(side, value) {
  return Array.from({ length: side }, () => Array(side).fill(value));
}

function turn(key) {
  const m = key.length;
  const turned = square(m, 0);
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < m; c++) {
      turned[c][m - 1 - r] = key[r][c];
    }
  }
  return turned;
}

function fits(key, board, row, col, left) {
  const m = key.length;
  for (let r = row; r < row + m; r++) {
    for (let c = col; c < col + m; c++) {
      if (board[m + r][m + c] === -1) continue;
      const total = board[m + r][m + c] + key[r - row][c - col];
      if (total !== 1) return false; //@ gap collision
      left -= key[r - row][c - col];
    }
  }
  return left === 0; //@ fit left
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  const keys = [key];
  for (let i = 1; i < 4; i++) keys[i] = turn(keys[i - 1]);
  const board = square(n + 2 * m, -1);
  let grooves = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      board[m + r][m + c] = lock[r][c];
      if (lock[r][c] === 0) grooves++;
    }
  }
  for (let turns = 0; turns < 4; turns++) {
    for (let row = -m; row <= n; row++) {
      for (let col = -m; col <= n; col++) {
        if (fits(keys[turns], board, row, col, grooves)) {
          return true;
        }
      }
    }
  }
  return false;
}
