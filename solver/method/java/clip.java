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

    boolean fits(int[][] key, int[][] lock, int row, int col, int left) {
        int m = key.length, n = lock.length;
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

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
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
}
