// ---- Lock and Key: checks Solution.solution(key, lock). Keep this at the end of the file. ----
class LockKeyCheck {
    static final String LINK = "@LINK@";
    static final String DIGITS = "@DIGITS@";
    static final int VERSION = SET_VERSION, SMALL = SMALL_COUNT, SECONDS = 30;
    static final int RIGHT = 0, WRONG = 1, THREW = 2, TIMED_OUT = 4;
    // Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
    static final String PACKED = ""
        + "@CASES@"
    ;
    static final java.io.PrintStream out = System.out;
    static final java.util.List<Integer> starts = new java.util.ArrayList<>(), outcomes = new java.util.ArrayList<>();
    static String firstFailure = "";

    static int digit(int at) { return DIGITS.indexOf(PACKED.charAt(at)); }

    static int[][] grid(int at, boolean isLock) {
        int m = digit(at) % 32, size = isLock ? digit(at + 1) : m, i = isLock ? m * m : 0;
        int[][] cells = new int[size][size];
        for (int[] row : cells)
            for (int c = 0; c < size; c++, i++) row[c] = digit(at + 2 + i / 6) >> i % 6 & 1;
        return cells;
    }

    static String literal(int[][] cells) {
        return java.util.Arrays.deepToString(cells).replace('[', '{').replace(']', '}');
    }

    // Loads the solution afresh, so that static fields start anew.
    static Object call(int at) throws Exception {
        java.net.URL[] path = {Solution.class.getProtectionDomain().getCodeSource().getLocation()};
        try (java.net.URLClassLoader loader =
                new java.net.URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent())) {
            Class<?> type = loader.loadClass(Solution.class.getName());
            java.lang.reflect.Constructor<?> make = type.getDeclaredConstructor();
            java.lang.reflect.Method method = type.getDeclaredMethod("solution", int[][].class, int[][].class);
            make.setAccessible(true);
            method.setAccessible(true);
            return method.invoke(make.newInstance(), grid(at, false), grid(at, true));
        }
    }

    static int run(int at) throws InterruptedException {
        java.util.concurrent.FutureTask<Object> task = new java.util.concurrent.FutureTask<>(() -> call(at));
        new java.lang.Thread(task).start();
        Boolean opens = digit(at) >= 32;
        Object got;
        int outcome;
        try {
            got = task.get(SECONDS, java.util.concurrent.TimeUnit.SECONDS);
            outcome = opens.equals(got) ? RIGHT : WRONG;
        } catch (java.util.concurrent.TimeoutException error) {
            got = "no answer in " + SECONDS + " s";
            outcome = TIMED_OUT;
        } catch (java.util.concurrent.ExecutionException error) {
            got = error.getCause().getCause() == null ? error.getCause() : error.getCause().getCause();
            outcome = THREW;
        }
        if (outcome != RIGHT && firstFailure.isEmpty())
            firstFailure = "Smallest failing case (" + (outcomes.size() + 1) + "):\n  int[][] key = "
                + literal(grid(at, false)) + ";\n  int[][] lock = " + literal(grid(at, true))
                + ";\n  expected " + opens + ", got " + ("" + got).replaceAll("[^ -~]", "?") + "\n";
        return outcome;
    }

    static String code() {
        int count = outcomes.size(), length = 4, previous = -1;
        int[] values = java.util.Arrays.copyOf(new int[] {VERSION, 0, count / 62, count % 62}, count + 12);
        for (int bit = 0; bit < 3; bit++)
            for (int start = 0; start < count; start += 5) {
                int value = 0, last = values[length - 1];
                for (int i = 0; i < 5 && start + i < count; i++) value |= (outcomes.get(start + i) >> bit & 1) << i;
                if (value == previous && last >= 32 && last < 61) values[length - 1]++;
                else values[length++] = value == previous ? 32 : value;
                previous = value;
            }
        int prime = 14776331, rest = 0;
        for (int i = 0; i < length + 4; i++) rest = (rest * 62 + values[i]) % prime;
        for (int i = 3, check = (prime + 1 - rest) % prime; i >= 0; i--, check /= 62) values[length + i] = check % 62;
        String text = "";
        for (int i = 0; i < length + 4; i++) text += DIGITS.charAt(values[i]);
        return text;
    }

    static void report() {
        out.println("\nPassed " + java.util.Collections.frequency(outcomes, RIGHT) + " of " + outcomes.size()
            + " cases (" + starts.size() + " in all).\n" + firstFailure + LINK + code());
    }

    public static void main(String[] args) throws Exception {
        java.io.PrintStream mute = new java.io.PrintStream(new java.io.OutputStream() { public void write(int b) {} });
        System.setOut(mute);
        System.setErr(mute);
        for (int at = 0; at < PACKED.length(); ) {
            starts.add(at);
            int m = digit(at) % 32, n = digit(at + 1);
            at += 2 + (m * m + n * n + 5) / 6;
        }
        for (int at : starts) {
            if (outcomes.size() == SMALL) {
                report();
                out.println("Now the large cases.");
            }
            out.print("\r[lockkey set " + VERSION + " case " + (outcomes.size() + 1) + "]");
            out.flush();
            outcomes.add(run(at));
            if (outcomes.contains(TIMED_OUT)) break;
        }
        report();
        System.exit(0);
    }
}
