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

function pack(grid, value) {
  const size = grid.length;
  const words = Array(size).fill(0n);
  for (let r = 0; r < size; r++) {
    for (let c = 0; c < size; c++) {
      words[r] = words[r] * 2n + (grid[r][c] === value ? 1n : 0n);
    }
  }
  return words;
}

function fits(rows, grooves, row, col) {
  const m = rows.length, n = grooves.length;
  const over = BigInt(col + m - n);
  const mask = (1n << BigInt(n)) - 1n;
  for (let r = Math.max(row, 0); r < Math.min(row + m, n); r++) {
    const word = rows[r - row];
    const bumps = (over >= 0 ? word >> over : word << -over) & mask;
    if (bumps !== grooves[r]) return false; //@ row
  }
  return true; //@ fit
}

function solution(key, lock) {
  const m = key.length, n = lock.length;
  let top = -1, first = 0, bottom = 0, left = n, right = 0;
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (lock[r][c] === 1) continue;
      if (top < 0) {
        top = r;
        first = c;
      }
      bottom = r;
      left = Math.min(left, c);
      right = Math.max(right, c);
    }
  }
  if (top < 0) return true;
  const grooves = pack(lock, 0);
  for (let turns = 0; turns < 4; turns++) {
    const rows = pack(key, 1);
    for (let row = bottom - m + 1; row <= top; row++) {
      for (let col = right - m + 1; col <= left; col++) {
        if (key[top - row][first - col] === 0) continue;
        if (fits(rows, grooves, row, col)) return true;
      }
    }
    key = turn(key);
  }
  return false;
}
