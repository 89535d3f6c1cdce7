
// Stands in for the contest's editor: it calls the solution once, with the example.
fun main() {
    val key = arrayOf(intArrayOf(0, 0, 0), intArrayOf(1, 0, 0), intArrayOf(0, 1, 1))
    val lock = arrayOf(intArrayOf(1, 1, 1), intArrayOf(1, 1, 0), intArrayOf(1, 0, 1))
    val got = Solution().solution(key, lock)
    println("editor got $got")
}
