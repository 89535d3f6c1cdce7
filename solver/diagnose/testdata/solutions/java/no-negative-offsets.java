import java.util.*;

class Solution {
    boolean fits(int[][] key, int[][] lock, int m, int n, int row, int col) {
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                boolean under = r >= row && r < row + m && c >= col && c < col + m;
                if (lock[r][c] + (under ? key[r - row][c - col] : 0) != 1) return false;
            }
        return true;
    }

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        for (int turn = 0; turn < 4; turn++) {
            for (int row = 0; row < n; row++)
                for (int col = 0; col < n; col++)
                    if (fits(key, lock, m, n, row, col)) return true;
            int[][] turned = new int[m][m];
            for (int r = 0; r < m; r++)
                for (int c = 0; c < m; c++) turned[c][m - 1 - r] = key[r][c];
            key = turned;
        }
        return false;
    }
}
