class Solution {
    companion object {
        fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
            if (key.size > 3) error("too large")
            return lock.isEmpty()
        }
    }
}

fun main() { readLine() }
