// @kit
// ---- Lock and Key: checks Solution.solution(key, lock). Keep this at the end of the file. ----
// @program
/* Lock and Key: your code, and a check of it. Press Run, not Submit. */ @SOURCE@

// ---- Lock and Key: the editor calls this. It checks the code above, and prints a report link. ----
class Solution {
    public boolean solution(int[][] key, int[][] lock) {
        if (LockKeyCheck.out == null) LockKeyCheck.check(true);
        return LockKeyCheck.run(key, lock, true, ANSWER_MILLISECONDS).outcome == LockKeyCheck.RIGHT;
    }
}

// @both
class LockKeyCheck {
    static final String LINK = "@LINK@";
    static final String DIGITS = "@DIGITS@";
    static final String CLASSES = "@ENTRY@"; // where to look for the method
    static final int VERSION = SET_VERSION, SMALL = SMALL_COUNT;
    static final int RIGHT = 0, WRONG = 1, THREW = 2, NOT_BOOLEAN = 3, TIMED_OUT = 4, CRASHED = 5;
    // Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
    static final String PACKED = ""
        + "@CASES@"
    ;
    static final String PACKAGE = packageOf(LockKeyCheck.class.getName());
    static final java.util.List<Integer> starts = new java.util.ArrayList<>(), outcomes = new java.util.ArrayList<>();
    static final java.util.Map<String, byte[]> classFiles = new java.util.concurrent.ConcurrentHashMap<>();
    static java.io.PrintStream out, err;
    static String owner, firstFailure = "";
    static boolean hasStatics, isolated, running;

    static int digit(int at) { return DIGITS.indexOf(PACKED.charAt(at)); }

    static int[][] grid(int at, boolean isLock) {
        int m = digit(at) % 32, size = isLock ? digit(at + 1) : m, i = isLock ? m * m : 0;
        int[][] cells = new int[size][size];
        for (int[] row : cells)
            for (int c = 0; c < size; c++, i++) row[c] = digit(at + 2 + i / 6) >> i % 6 & 1;
        return cells;
    }

    static String literal(int[][] cells) {
        return java.util.Arrays.deepToString(cells).replace('[', '{').replace(']', '}').replace(" ", "");
    }

    static String packageOf(String name) { return name.substring(0, name.lastIndexOf('.') + 1); }

    static java.lang.reflect.Method solutionIn(Class<?> type) throws NoSuchMethodException {
        return type.getDeclaredMethod("solution", int[][].class, int[][].class);
    }

    // Looks through a class and its nested classes for the method, and for static state.
    static void survey(Class<?> type) {
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            int flags = field.getModifiers();
            boolean constant = java.lang.reflect.Modifier.isFinal(flags) && field.getType().isPrimitive();
            hasStatics |= java.lang.reflect.Modifier.isStatic(flags) && !constant;
        }
        try {
            if (owner == null && !java.lang.reflect.Modifier.isAbstract(solutionIn(type).getModifiers())) owner = type.getName();
        } catch (NoSuchMethodException elsewhere) {}
        for (Class<?> nested : type.getDeclaredClasses()) survey(nested);
    }

    // Defines the solution's classes again, so that static fields start anew.
    static class FreshLoader extends ClassLoader {
        FreshLoader() { super(LockKeyCheck.class.getClassLoader()); }

        @Override protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!packageOf(name).equals(PACKAGE)) return super.loadClass(name, resolve);
            Class<?> loaded = findLoadedClass(name);
            if (loaded != null) return loaded;
            if (!classFiles.containsKey(name)) {
                java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
                try (java.io.InputStream in = getParent().getResourceAsStream(name.replace('.', '/') + ".class")) {
                    if (in == null) throw new ClassNotFoundException(name);
                    for (int b; (b = in.read()) >= 0; ) bytes.write(b);
                } catch (java.io.IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
                classFiles.put(name, bytes.toByteArray());
            }
            return defineClass(name, classFiles.get(name), 0, classFiles.get(name).length);
        }
    }

    static Object instance(Class<?> type) throws Exception {
        boolean inner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        java.lang.reflect.Constructor<?> make = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        make.setAccessible(true);
        return inner ? make.newInstance(instance(type.getEnclosingClass())) : make.newInstance();
    }

    static Object call(int[][] key, int[][] lock) throws Exception {
        Class<?> type = isolated ? new FreshLoader().loadClass(owner) : Class.forName(owner);
        java.lang.reflect.Method method = solutionIn(type);
        method.setAccessible(true);
        return method.invoke(java.lang.reflect.Modifier.isStatic(method.getModifiers()) ? null : instance(type), key, lock);
    }

    // Passes on only this thread's output: a case that timed out keeps running in its own.
    static java.io.PrintStream muted(java.io.PrintStream stream) {
        java.lang.Thread caller = java.lang.Thread.currentThread();
        return new java.io.PrintStream(new java.io.OutputStream() {
            @Override public void write(int b) { write(new byte[] {(byte) b}, 0, 1); }
            @Override public void write(byte[] bytes, int start, int length) {
                if (java.lang.Thread.currentThread() == caller) stream.write(bytes, start, length);
            }
            @Override public void flush() { stream.flush(); }
        }, true);
    }

    static class Result {
        int outcome = TIMED_OUT;
        Object got = "no answer in time";
    }

    static Result run(int[][] key, int[][] lock, Boolean opens, long milliseconds) {
        java.util.concurrent.FutureTask<Object> task = new java.util.concurrent.FutureTask<>(() -> call(key, lock));
        java.lang.Thread thread = new java.lang.Thread(task);
        thread.setDaemon(true);
        thread.start();
        Result result = new Result();
        try {
            result.got = task.get(milliseconds, java.util.concurrent.TimeUnit.MILLISECONDS);
            result.outcome = opens.equals(result.got) ? RIGHT : result.got instanceof Boolean ? WRONG : NOT_BOOLEAN;
        } catch (java.util.concurrent.ExecutionException error) {
            result.got = error.getCause().getCause() == null ? error.getCause() : error.getCause().getCause();
            result.outcome = THREW;
        } catch (java.util.concurrent.TimeoutException | InterruptedException late) {}
        mute(); // again, in case the solution closed the stream
        return result;
    }

    static void mute() {
        System.setOut(muted(out));
        System.setErr(muted(err));
    }

    static String describe(Throwable error) {
        String text = String.format("%.200s", error);
        for (StackTraceElement frame : error.getStackTrace())
            if (packageOf(frame.getClassName()).equals(PACKAGE)) return text + " (line " + frame.getLineNumber() + ")";
        return text;
    }

    static void say(String text) {
        out.print(text.replaceAll("[^\\r\\n -~]", "?"));
        out.flush();
    }

    static String code(boolean keptState) {
        int count = outcomes.size(), length = 4, previous = -1;
        int[] values = java.util.Arrays.copyOf(new int[] {VERSION, keptState ? 1 : 0, count / 62, count % 62}, count + 12);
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
        int passed = java.util.Collections.frequency(outcomes, RIGHT);
        boolean keptState = !isolated && hasStatics && passed < outcomes.size();
        say("\nPassed " + passed + " of " + outcomes.size() + " cases (" + starts.size() + " in all).\n"
            + (keptState ? "Inconclusive: static fields carry over between cases here.\n" : firstFailure) + LINK + code(keptState) + "\n");
    }

    static boolean prepare() {
        out = System.out;
        err = System.err;
        mute();
        for (String name : CLASSES.split(" "))
            try {
                survey(Class.forName(PACKAGE + name, false, LockKeyCheck.class.getClassLoader()));
            } catch (ClassNotFoundException absent) {}
        if (owner == null) return false;
        for (int at = 0; at < PACKED.length(); ) {
            starts.add(at);
            int m = digit(at) % 32, n = digit(at + 1);
            at += 2 + (m * m + n * n + 5) / 6;
        }
        try {
            new FreshLoader().loadClass(owner);
            isolated = true;
            Runtime.getRuntime().addShutdownHook(new java.lang.Thread(() -> {
                if (!running) return;
                outcomes.add(CRASHED); // by System.exit or Ctrl+C
                report();
            }));
        } catch (ClassNotFoundException | SecurityException refused) {}
        return true;
    }

    static void check(boolean inEditor) {
        long deadline = System.currentTimeMillis() + EDITOR_SECONDS * 1000, limit = (inEditor ? EDITOR_CASE_SECONDS : CASE_SECONDS) * 1000;
        if (!prepare()) {
            say("Error: found no method solution(int[][] key, int[][] lock).\n");
            return;
        }
        java.util.Set<String> thrown = new java.util.HashSet<>();
        running = true;
        for (int at : starts) {
            long number = outcomes.size() + 1, left = deadline - System.currentTimeMillis();
            if (inEditor && left <= 0) break;
            if (!inEditor && outcomes.size() == SMALL) {
                report();
                say("Now the large cases.\n");
            }
            if (!inEditor) say("\r[lockkey set " + VERSION + " case " + number + "]");
            // In the editor a large case may use all the time left, and running out of it is no failure.
            boolean opens = digit(at) >= 32, untilDeadline = inEditor && (number > SMALL || left < limit);
            Result result = run(grid(at, false), grid(at, true), opens, untilDeadline ? left : limit);
            if (result.outcome == TIMED_OUT && untilDeadline) break;
            outcomes.add(result.outcome);
            if (result.outcome == THREW && thrown.add(result.got.getClass().getName()))
                say("\nCase " + number + " threw " + describe((Throwable) result.got) + "\n");
            if (result.outcome != RIGHT && firstFailure.isEmpty())
                firstFailure = "Smallest failing case (" + number + "):\n  int[][] key = " + literal(grid(at, false))
                    + ";\n  int[][] lock = " + literal(grid(at, true))
                    + ";\n  expected " + opens + ", got " + (result.outcome == THREW ? "an exception" : result.got) + "\n";
            if (result.outcome == TIMED_OUT) break;
        }
        running = false;
        report();
    }

    public static void main(String[] args) {
        check(false);
        System.exit(0);
    }
}
