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

    long[] pack(int[][] grid, int value) {
        int size = grid.length;
        long[] words = new long[size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                words[r] = words[r] * 2 + (grid[r][c] == value ? 1 : 0);
            }
        }
        return words;
    }

    boolean fits(long[] rows, long[] grooves, int row, int col) {
        int m = rows.length, n = grooves.length;
        int over = col + m - n;
        long mask = -1L >>> (64 - n);
        for (int r = Math.max(row, 0); r < Math.min(row + m, n); r++) {
            long word = rows[r - row];
            long bumps = (over >= 0 ? word >>> over : word << -over) & mask;
            if (bumps != grooves[r]) return false; //@ row
        }
        return true; //@ fit
    }

    public boolean solution(int[][] key, int[][] lock) {
        int m = key.length, n = lock.length;
        int top = -1, first = 0, bottom = 0, left = n, right = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (lock[r][c] == 1) continue;
                if (top < 0) {
                    top = r;
                    first = c;
                }
                bottom = r;
                left = Math.min(left, c);
                right = Math.max(right, c);
            }
        }
        if (top < 0) return true;
        long[] grooves = pack(lock, 0);
        for (int turns = 0; turns < 4; turns++) {
            long[] rows = pack(key, 1);
            for (int row = bottom - m + 1; row <= top; row++) {
                for (int col = right - m + 1; col <= left; col++) {
                    if (key[top - row][first - col] == 0) continue;
                    if (fits(rows, grooves, row, col)) return true;
                }
            }
            key = turn(key);
        }
        return false;
    }
}
