def solution(key, lock):
    m, n = len(key), len(lock)
    pad, side = m - 1, n + 2 * m - 2
    padded = [[0] * side for _ in range(side)]
    for r in range(n):
        padded[pad + r][pad:pad + n] = lock[r]

    def fits(row, col):
        board = [line[:] for line in padded]
        for r in range(m):
            for c in range(m):
                board[pad + row + r][pad + col + c] += key[r][c]
        for r in range(n):
            for c in range(n):
                total = board[pad + r][pad + c]
                if total != 1: return False  #@ gap collision
        return True  #@ fit

    for turns in range(4):
        for row in range(1 - m, n):
            for col in range(1 - m, n):
                if fits(row, col): return True
        key = list(zip(*key[::-1]))
    return False
