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

function add(board, grid, top, left, sign) {
  const size = grid.length;
  for (let r = 0; r < size; r++) {
    for (let c = 0; c < size; c++) {
      board[top + r][left + c] += sign * grid[r][c];
    }
  }
}

function fits(board, pad, n) {
  for (let r = pad; r < pad + n; r++) {
    for (let c = pad; c < pad + n; c++) {
      const total = board[r][c];
      if (total !== 1) return false; //@ gap collision
    }
  }
  return true; //@ fit
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  const pad = Math.max(m, n); // n in the contest, so the side is 3n
  const side = n + 2 * pad;
  const board = square(side, 0);
  add(board, lock, pad, pad, 1);
  for (let turns = 0; turns < 4; turns++) {
    for (let top = 0; top < pad + n; top++) {
      for (let left = 0; left < pad + n; left++) {
        add(board, key, top, left, 1);
        if (fits(board, pad, n)) return true;
        add(board, key, top, left, -1);
      }
    }
    key = turn(key);
  }
  return false;
}
