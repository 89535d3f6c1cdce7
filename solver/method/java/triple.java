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

    void add(int[][] board, int[][] grid, int top, int left, int sign) {
        int size = grid.length;
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                board[top + r][left + c] += sign * grid[r][c];
            }
        }
    }

    boolean fits(int[][] board, int pad, int n) {
        for (int r = pad; r < pad + n; r++) {
            for (int c = pad; c < pad + n; c++) {
                int total = board[r][c];
                if (total != 1) return false; //@ gap collision
            }
        }
        return true; //@ fit
    }

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int pad = Math.max(m, n); // n in the contest, so the side is 3n
        int side = n + 2 * pad;
        int[][] board = new int[side][side];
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
}
