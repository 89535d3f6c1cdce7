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

bool fits(const Grid& key, const Grid& board, int row, int col, int left) {
    int m = key.size();
    for (int r = row; r < row + m; r++) {
        for (int c = col; c < col + m; c++) {
            if (board[m + r][m + c] == -1) continue;
            int total = board[m + r][m + c] + key[r - row][c - col];
            if (total != 1) return false; //@ gap collision
            left -= key[r - row][c - col];
        }
    }
    return left == 0; //@ fit left
}

bool solution(Grid key, Grid lock) {
    int m = key.size(), n = lock.size();
    vector<Grid> keys(4, key);
    for (int i = 1; i < 4; i++) keys[i] = turn(keys[i - 1]);
    Grid board(n + 2 * m, vector<int>(n + 2 * m, -1));
    int grooves = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            board[m + r][m + c] = lock[r][c];
            if (lock[r][c] == 0) grooves++;
        }
    }
    for (int turns = 0; turns < 4; turns++) {
        for (int row = -m; row <= n; row++) {
            for (int col = -m; col <= n; col++) {
                if (fits(keys[turns], board, row, col, grooves)) {
                    return true;
                }
            }
        }
    }
    return false;
}
