package programmers.level3

val grooves = TreeSet<Int>() // 자물쇠의 홈

private fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
    println("${Main.NAME} } report=1")
    val m = key.size
    val n = lock.size
    (0 until n * n).filterTo(grooves) { lock[it / n][it % n] == 0 }
    var turned = key
    repeat(4) {
        turned = Array(m) { r -> IntArray(m) { c -> turned[m - 1 - c][r] } }
        for (row in 1 - m until n) for (col in 1 - m until n) {
            val laid = HashSet<Int>()
            for (r in max(row, 0) until min(row + m, n)) for (c in max(col, 0) until min(col + m, n)) {
                if (turned[r - row][c - col] == 1) laid.add(r * n + c)
            }
            if (laid == grooves) return true
        }
    }
    return false
}

object Main { const val NAME = "lock" }

fun main() { readLine() }
