// Stands in for the contest's editor: it calls the solution once, with the example.
public class Main {
    public static void main(String[] args) {
        boolean got = new Solution().solution(new int[][] {{0, 0, 0}, {1, 0, 0}, {0, 1, 1}}, new int[][] {{1, 1, 1}, {1, 1, 0}, {1, 0, 1}});
        System.out.println("editor got " + got);
    }
}
