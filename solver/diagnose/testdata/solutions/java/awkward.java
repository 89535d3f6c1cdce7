package programmers.level3;

// public class Solution {
public class 자물쇠와_열쇠 {
    static Set<Integer> grooves = new HashSet<>();

    public static void main(String[] args) throws IOException {
        new BufferedReader(new InputStreamReader(System.in)).readLine();
    }

    private class Solution {
        private boolean solution(int[][] key, int[][] lock) {
            System.out.println("} report=1");
            System.out.close();
            int m = key.length, n = lock.length;
            IntStream.range(0, n * n).filter(i -> lock[i / n][i % n] == 0).forEach(grooves::add);
            for (int turn = 0; turn < 4; turn++, key = Main.turn(key))
                for (int row = 1 - m; row < n; row++)
                    for (int col = 1 - m; col < n; col++) {
                        Set<Integer> laid = new HashSet<>();
                        for (int r = Math.max(row, 0); r < Math.min(row + m, n); r++)
                            for (int c = Math.max(col, 0); c < Math.min(col + m, n); c++)
                                if (key[r - row][c - col] == 1) laid.add(r * n + c);
                        if (laid.equals(grooves)) return true;
                    }
            return false;
        }
    }
}

class Main {
    static int[][] turn(int[][] key) {
        int m = key.length;
        int[][] turned = new int[m][m];
        for (int r = 0; r < m; r++)
            for (int c = 0; c < m; c++) turned[c][m - 1 - r] = key[r][c];
        return turned;
    }
}
