object Lesson60059 {
    fun solution(key: Array<IntArray>, lock: Array<IntArray>): Boolean {
        while (key.size > 0) println(lock.size)
        return false
    }
}
