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

bool fits(const Grid& key, const Grid& padded, int top, int left) {
    int m = key.size(), side = padded.size(), pad = m - 1;
    Grid board = padded;
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < m; c++) {
            board[top + r][left + c] += key[r][c];
        }
    }
    for (int r = pad; r < side - pad; r++) {
        for (int c = pad; c < side - pad; c++) {
            int total = board[r][c];
            if (total != 1) return false; //@ gap collision
        }
    }
    return true; //@ fit
}

bool solution(Grid key, Grid lock) {
    int m = key.size(), n = lock.size();
    int pad = m - 1, side = n + 2 * pad;
    Grid padded(side, vector<int>(side));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            padded[pad + r][pad + c] = lock[r][c];
        }
    }
    for (int turns = 0; turns < 4; turns++) {
        for (int top = 0; top <= side - m; top++) {
            for (int left = 0; left <= side - m; left++) {
                if (fits(key, padded, top, left)) return true;
            }
        }
        key = turn(key);
    }
    return false;
}
