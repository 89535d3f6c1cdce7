#include <string>
#include <vector>
using namespace std;

vector<int> found;

bool fits(vector<vector<int>> &key, vector<vector<int>> &lock, int m, int n, int row, int col) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            bool under = r >= row && r < row + m && c >= col && c < col + m;
            if (lock[r][c] + (under ? key[r - row][c - col] : 0) != 1) return false;
        }
    return true;
}

bool solution(vector<vector<int>> key, vector<vector<int>> lock) {
    int m = key.size(), n = lock.size();
    for (int turn = 0; turn < 4; turn++) {
        for (int row = 1 - m; row < n; row++)
            for (int col = 1 - m; col < n; col++)
                if (fits(key, lock, m, n, row, col)) found.push_back(row);
        auto turned = key;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < m; c++) turned[c][m - 1 - r] = key[r][c];
        key = turned;
    }
    return !found.empty();
}
