class Solution {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        val m = key.size
        val n = lock.size
        var turned = key
        repeat(4) {
            for (row in 1 - m until n) for (col in 1 - m until n) {
                if ((0 until n * n).all { lock[it / n][it % n] == 1 || turned.getOrNull(it / n - row)?.getOrNull(it % n - col) == 1 }) return true
            }
            turned = Array(m) { r -> IntArray(m) { c -> turned[m - 1 - c][r] } }
        }
        return false
    }
}
