// @kit
// ---- Lock and Key: checks solution(key, lock). Keep this at the end of the file. ----
// @program
/* Lock and Key: your code, and a check of it. Press Run, not Submit. */ @SOURCE@

// ---- Lock and Key: the editor calls this. It checks the code above, and prints a report link. ----
class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean = LockKeyCheck.answerInEditor(key, lock)
}

// @both
// The class that holds this file's top-level functions and variables.
private fun lockKeyFileClass(): Class<*> = object {}.javaClass.enclosingClass

object LockKeyCheck {
    private const val LINK = "@LINK@"
    private const val DIGITS = "@DIGITS@"
    private const val CLASSES = "@ENTRY@" // where to look for the function
    private const val VERSION = SET_VERSION
    private const val SMALL = SMALL_COUNT
    private const val RIGHT = 0
    private const val WRONG = 1
    private const val THREW = 2
    private const val NOT_BOOLEAN = 3
    private const val TIMED_OUT = 4
    private const val CRASHED = 5
    // Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
    private val packed = listOf(
        "@CASES@",
    "").joinToString("").map { DIGITS.indexOf(it) }

    private val home = packageOf(javaClass.name)
    private val out = System.out
    private val err = System.err
    private val starts = mutableListOf<Int>()
    private val outcomes = mutableListOf<Int>()
    private val classFiles = java.util.concurrent.ConcurrentHashMap<String, ByteArray>()
    private var owner = ""
    private var firstFailure = ""
    private var hasStatics = false
    private var isolated = false
    private var checked = false
    private var running = false

    private fun grid(at: Int, isLock: Boolean): Array<IntArray> {
        val m = packed[at] % 32
        val size = if (isLock) packed[at + 1] else m
        val first = if (isLock) m * m else 0
        return Array(size) { r -> IntArray(size) { c -> (first + r * size + c).let { packed[at + 2 + it / 6] shr it % 6 and 1 } } }
    }

    private fun literal(cells: Array<IntArray>) = cells.joinToString(",", "arrayOf(", ")") { it.joinToString(",", "intArrayOf(", ")") }

    private fun packageOf(name: String) = name.substring(0, name.lastIndexOf('.') + 1)

    private fun solutionIn(type: Class<*>) = type.declaredMethods.find { method ->
        method.name.substringBefore('$') == "solution" && !method.name.contains("lambda") &&
            !java.lang.reflect.Modifier.isAbstract(method.modifiers) &&
            method.parameterTypes.map { it.name } == listOf("[[I", "[[I")
    }

    // Looks through a class and its nested classes for the function, and for static state.
    private fun survey(type: Class<*>) {
        hasStatics = hasStatics || type.declaredFields.any {
            java.lang.reflect.Modifier.isStatic(it.modifiers) && !(java.lang.reflect.Modifier.isFinal(it.modifiers) && it.type.isPrimitive)
        }
        if (owner.isEmpty() && solutionIn(type) != null) owner = type.name
        for (nested in type.declaredClasses) survey(nested)
    }

    // Defines the solution's classes again, so that globals start anew.
    private class FreshLoader : ClassLoader(LockKeyCheck::class.java.classLoader) {
        @Synchronized override fun loadClass(name: String, resolve: Boolean): Class<*> {
            if (packageOf(name) != home) return super.loadClass(name, resolve)
            val file = classFiles.getOrPut(name) {
                parent.getResourceAsStream(name.replace('.', '/') + ".class")?.use { it.readBytes() } ?: throw ClassNotFoundException(name)
            }
            return findLoadedClass(name) ?: defineClass(name, file, 0, file.size)
        }
    }

    // An inner class takes an instance of the class around it.
    private fun instance(type: Class<*>): Any {
        val inner = type.isMemberClass && !java.lang.reflect.Modifier.isStatic(type.modifiers)
        val make = if (inner) type.getDeclaredConstructor(type.enclosingClass) else type.getDeclaredConstructor()
        make.isAccessible = true
        return if (inner) make.newInstance(instance(type.enclosingClass)) else make.newInstance()
    }

    private fun call(key: Array<IntArray>, lock: Array<IntArray>): Any? {
        val type = if (isolated) FreshLoader().loadClass(owner) else Class.forName(owner)
        val method = solutionIn(type)!!
        method.isAccessible = true
        return method.invoke(if (java.lang.reflect.Modifier.isStatic(method.modifiers)) null else instance(type), key, lock)
    }

    // Passes on only this thread's output: a case that timed out keeps running in its own.
    private fun muted(stream: java.io.PrintStream): java.io.PrintStream {
        val caller = java.lang.Thread.currentThread()
        return java.io.PrintStream(object : java.io.OutputStream() {
            override fun write(b: Int) = write(byteArrayOf(b.toByte()), 0, 1)
            override fun write(b: ByteArray, off: Int, len: Int) {
                if (java.lang.Thread.currentThread() == caller) stream.write(b, off, len)
            }
            override fun flush() = stream.flush()
        }, true)
    }

    private fun mute() {
        System.setOut(muted(out))
        System.setErr(muted(err))
    }

    private class Result(val outcome: Int, val got: Any?)

    private fun runCase(key: Array<IntArray>, lock: Array<IntArray>, opens: Boolean, milliseconds: Long): Result {
        val task = java.util.concurrent.FutureTask(java.util.concurrent.Callable { call(key, lock) })
        kotlin.concurrent.thread(isDaemon = true) { task.run() }
        return try {
            val got = task.get(milliseconds, java.util.concurrent.TimeUnit.MILLISECONDS)
            Result(if (got !is Boolean) NOT_BOOLEAN else if (got == opens) RIGHT else WRONG, got)
        } catch (error: java.util.concurrent.ExecutionException) {
            Result(THREW, error.cause?.cause ?: error.cause)
        } catch (late: java.util.concurrent.TimeoutException) {
            Result(TIMED_OUT, "no answer in time")
        } finally {
            mute() // again, in case the solution closed the stream
        }
    }

    private fun describe(error: Throwable): String {
        val frame = error.stackTrace.find { packageOf(it.className) == home }
        return error.toString().take(200) + if (frame == null) "" else " (line ${frame.lineNumber})"
    }

    private fun say(text: String) {
        out.print(text.map { if (it > '~') '?' else it }.joinToString(""))
        out.flush()
    }

    private fun code(keptState: Boolean): String {
        val values = mutableListOf(VERSION, if (keptState) 1 else 0, outcomes.size / 62, outcomes.size % 62)
        var previous = -1
        for (bit in 0..2) for (five in outcomes.chunked(5)) {
            val value = five.foldRight(0) { outcome, sum -> sum * 2 + (outcome shr bit and 1) }
            if (value == previous && values.last() in 32..60) values[values.size - 1] += 1
            else values.add(if (value == previous) 32 else value)
            previous = value
        }
        val prime = 14776331
        val check = (prime + 1 - (values + listOf(0, 0, 0, 0)).fold(0) { sum, value -> (sum * 62 + value) % prime }) % prime
        return (values + listOf(62 * 62 * 62, 62 * 62, 62, 1).map { check / it % 62 }).map { DIGITS[it] }.joinToString("")
    }

    private fun report() {
        val passed = outcomes.count { it == RIGHT }
        val keptState = !isolated && hasStatics && passed < outcomes.size
        say("\nPassed $passed of ${outcomes.size} cases (${starts.size} in all).\n")
        say(if (keptState) "Inconclusive: globals carry over between cases here.\n" else firstFailure)
        say(LINK + code(keptState) + "\n")
    }

    private fun prepare(): Boolean {
        checked = true
        mute()
        for (name in CLASSES.split(" ")) runCatching { survey(Class.forName(home + name, false, javaClass.classLoader)) }
        survey(lockKeyFileClass())
        if (owner.isEmpty()) return false
        var at = 0
        while (at < packed.size) {
            starts.add(at)
            val m = packed[at] % 32
            at += 2 + (m * m + packed[at + 1] * packed[at + 1] + 5) / 6
        }
        isolated = runCatching { FreshLoader().loadClass(owner) }.isSuccess
        runCatching {
            Runtime.getRuntime().addShutdownHook(kotlin.concurrent.thread(start = false) {
                if (running) {
                    outcomes.add(CRASHED) // by exitProcess or Ctrl+C
                    report()
                }
            })
        }
        return true
    }

    private fun checkCases(inEditor: Boolean) {
        val deadline = System.currentTimeMillis() + EDITOR_SECONDS * 1000
        val limit = 1000L * if (inEditor) EDITOR_CASE_SECONDS else CASE_SECONDS
        if (!prepare()) return say("Error: found no function solution(key: Array<IntArray>, lock: Array<IntArray>).\n")
        val thrown = mutableSetOf<String>()
        running = true
        for (at in starts) {
            val number = outcomes.size + 1
            val left = deadline - System.currentTimeMillis()
            if (inEditor && left <= 0) break
            if (!inEditor && outcomes.size == SMALL) {
                report()
                say("Now the large cases.\n")
            }
            if (!inEditor) say("\r[lockkey set $VERSION case $number]")
            // In the editor a large case may use all the time left, and running out of it is no failure.
            val untilDeadline = inEditor && (number > SMALL || left < limit)
            val opens = packed[at] >= 32
            val result = runCase(grid(at, false), grid(at, true), opens, if (untilDeadline) left else limit)
            if (result.outcome == TIMED_OUT && untilDeadline) break
            outcomes.add(result.outcome)
            val error = result.got as? Throwable
            if (error != null && thrown.add(error.javaClass.name)) say("\nCase $number threw ${describe(error)}\n")
            if (result.outcome != RIGHT && firstFailure.isEmpty()) {
                firstFailure = "Smallest failing case ($number):\n  val key = ${literal(grid(at, false))}\n" +
                    "  val lock = ${literal(grid(at, true))}\n  expected $opens, got ${if (error != null) "an exception" else result.got}\n"
            }
            if (result.outcome == TIMED_OUT) break
        }
        running = false
        report()
    }

// @program
    fun answerInEditor(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        if (!checked) checkCases(true)
        return runCase(key, lock, true, ANSWER_MILLISECONDS).outcome == RIGHT
    }

// @both
    @JvmStatic fun main(args: Array<String>) {
        checkCases(false)
        System.exit(0)
    }
}
