#include <algorithm>
#include <vector>

using namespace std;
using Grid = vector<vector<int>>;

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

void add(Grid& board, const Grid& grid, int top, int left, int sign) {
    int size = grid.size();
    for (int r = 0; r < size; r++) {
        for (int c = 0; c < size; c++) {
            board[top + r][left + c] += sign * grid[r][c];
        }
    }
}

bool fits(const Grid& board, int pad, int n) {
    for (int r = pad; r < pad + n; r++) {
        for (int c = pad; c < pad + n; c++) {
            int total = board[r][c];
            if (total != 1) return false; //@ gap collision
        }
    }
    return true; //@ fit
}

bool solution(Grid key, Grid lock) {
    int m = key.size(), n = lock.size();
    int pad = max(m, n); // n in the contest, so the side is 3n
    int side = n + 2 * pad;
    Grid board(side, vector<int>(side));
    add(board, lock, pad, pad, 1);
    for (int turns = 0; turns < 4; turns++) {
        for (int top = 0; top < pad + n; top++) {
            for (int left = 0; left < pad + n; left++) {
                add(board, key, top, left, 1);
                if (fits(board, pad, n)) return true;
                add(board, key, top, left, -1);
            }
        }
        key = turn(key);
    }
    return false;
}
