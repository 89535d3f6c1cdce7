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

function fits(key, padded, top, left) {
  const m = key.length, side = padded.length, pad = m - 1;
  const board = padded.map((line) => line.slice());
  for (let r = 0; r < m; r++) {
    for (let c = 0; c < m; c++) {
      board[top + r][left + c] += key[r][c];
    }
  }
  for (let r = pad; r < side - pad; r++) {
    for (let c = pad; c < side - pad; c++) {
      const total = board[r][c];
      if (total !== 1) return false; //@ gap collision
    }
  }
  return true; //@ fit
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  const pad = m - 1, side = n + 2 * pad;
  const padded = square(side, 0);
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      padded[pad + r][pad + c] = lock[r][c];
    }
  }
  for (let turns = 0; turns < 4; turns++) {
    for (let top = 0; top <= side - m; top++) {
      for (let left = 0; left <= side - m; left++) {
        if (fits(key, padded, top, left)) return true;
      }
    }
    key = turn(key);
  }
  return false;
}
