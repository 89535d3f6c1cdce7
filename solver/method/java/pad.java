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

    boolean fits(int[][] key, int[][] padded, int top, int left) {
        int m = key.length, side = padded.length, pad = m - 1;
        int[][] board = new int[side][];
        for (int r = 0; r < side; r++) board[r] = padded[r].clone();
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

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int pad = m - 1, side = n + 2 * pad;
        int[][] padded = new int[side][side];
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
}
