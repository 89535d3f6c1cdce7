import java.util.Arrays;

class Solution {
    int[][] turn(int[][] key) {
        int m = key.length;
        int[][] turned = new int[m][m];
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < m; c++) {
                turned[c][m - 1 - r] = key[r][c];
            }
        }
        return turned;
    }

    boolean fits(int[][] key, int[][] board, int row, int col, int left) {
        int m = key.length;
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

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int[][][] keys = {key, null, null, null};
        for (int i = 1; i < 4; i++) keys[i] = turn(keys[i - 1]);
        int[][] board = new int[n + 2 * m][n + 2 * m];
        for (int[] line : board) Arrays.fill(line, -1);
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
}
