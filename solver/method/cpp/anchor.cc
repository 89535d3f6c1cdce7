#include <algorithm>
#include <cstdint>
#include <vector>

using namespace std;
using Grid = vector<vector<int>>;
using Words = vector<uint64_t>;

Grid turn(const Grid& key) {
    int m = key.size();
    Grid turned(m, vector<int>(m));
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < m; c++) {
            turned[c][m - 1 - r] = key[r][c];
        }
    }
    return turned;
}

Words pack(const Grid& grid, int value) {
    int size = grid.size();
    Words words(size);
    for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) {
            words[r] = words[r] * 2 + (grid[r][c] == value ? 1 : 0);
        }
    }
    return words;
}

bool fits(const Words& rows, const Words& grooves, int row, int col) {
    int m = rows.size(), n = grooves.size();
    int over = col + m - n;
    uint64_t mask = UINT64_MAX >> (64 - n);
    for (int r = max(row, 0); r < min(row + m, n); r++) {
        uint64_t word = rows[r - row];
        uint64_t bumps = (over >= 0 ? word >> over : word << -over) & mask;
        if (bumps != grooves[r]) return false; //@ row
    }
    return true; //@ fit
}

bool solution(Grid key, Grid lock) {
    int m = key.size(), n = lock.size();
    int top = -1, first = 0, bottom = 0, left = n, right = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (lock[r][c] == 1) continue;
            if (top < 0) {
                top = r;
                first = c;
            }
            bottom = r;
            left = min(left, c);
            right = max(right, c);
        }
    }
    if (top < 0) return true;
    Words grooves = pack(lock, 0);
    for (int turns = 0; turns < 4; turns++) {
        Words rows = pack(key, 1);
        for (int row = bottom - m + 1; row <= top; row++) {
            for (int col = right - m + 1; col <= left; col++) {
                if (key[top - row][first - col] == 0) continue;
                if (fits(rows, grooves, row, col)) return true;
            }
        }
        key = turn(key);
    }
    return false;
}
