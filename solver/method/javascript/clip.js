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

function fits(key, lock, row, col, left) {
  const m = key.length, n = lock.length;
  for (let r = row; r < row + m; r++) {
    for (let c = col; c < col + m; c++) {
      if (r < 0 || r >= n || c < 0 || c >= n) continue;
      if (key[r - row][c - col] === 1) {
        if (lock[r][c] === 1) return false; //@ collision
        left--;
      }
    }
  }
  return left === 0; //@ fit left
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  let grooves = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (lock[r][c] === 0) grooves++;
    }
  }
  for (let turns = 0; turns < 4; turns++) {
    for (let row = 1 - m; row < n; row++) {
      for (let col = 1 - m; col < n; col++) {
        if (fits(key, lock, row, col, grooves)) return true;
      }
    }
    key = turn(key);
  }
  return false;
}
