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

bool fits(const Grid& key, const Grid& lock, int row, int col, int left) {
    int m = key.size(), n = lock.size();
    for (int r = row; r < row + m; r++) {
        for (int c = col; c < col + m; c++) {
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            if (key[r - row][c - col] == 1) {
                if (lock[r][c] == 1) return false; //@ collision
                left--;
            }
        }
    }
    return left == 0; //@ fit left
}

bool solution(Grid key, Grid lock) {
    int m = key.size(), n = lock.size();
    int grooves = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (lock[r][c] == 0) grooves++;
        }
    }
    for (int turns = 0; turns < 4; turns++) {
        for (int row = 1 - m; row < n; row++) {
            for (int col = 1 - m; col < n; col++) {
                if (fits(key, lock, row, col, grooves)) return true;
            }
        }
        key = turn(key);
    }
    return false;
}
