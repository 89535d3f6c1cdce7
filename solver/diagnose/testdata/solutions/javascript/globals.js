let found = 0;

function fits(key, lock, m, n, row, col) {
    for (let r = 0; r < n; r++)
        for (let c = 0; c < n; c++) {
            const under = r >= row && r < row + m && c >= col && c < col + m;
            if (lock[r][c] + (under ? key[r - row][c - col] : 0) != 1) return false;
        }
    return true;
}

function solution(key, lock) {
    if (typeof calls === "undefined") calls = 0;
    const m = key.length, n = lock.length;
    for (let turn = 0; turn < 4; turn++) {
        for (let row = 1 - m; row < n; row++)
            for (let col = 1 - m; col < n; col++)
                if (fits(key, lock, m, n, row, col)) found++;
        const turned = key.map(() => []);
        for (let r = 0; r < m; r++)
            for (let c = 0; c < m; c++) turned[c][m - 1 - r] = key[r][c];
        key = turned;
    }
    return found > 0 && calls++ === 0;
}
