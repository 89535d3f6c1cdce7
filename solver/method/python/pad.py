def turn(key):
    m = len(key)
    turned = [[0] * m for _ in range(m)]
    for r in range(m):
        for c in range(m):
            turned[c][m - 1 - r] = key[r][c]
    return turned


def fits(key, padded, top, left):
    m, pad = len(key), len(key) - 1
    board = [line[:] for line in padded]
    for r in range(m):
        for c in range(m):
            board[top + r][left + c] += key[r][c]
    for r in range(pad, len(board) - pad):
        for c in range(pad, len(board) - pad):
            total = board[r][c]
            if total != 1: return False  #@ gap collision
    return True  #@ fit


def solution(key, lock):
    m, n = len(key), len(lock)
    pad, side = m - 1, n + 2 * m - 2
    padded = [[0] * side for _ in range(side)]
    for r in range(n):
        for c in range(n):
            padded[pad + r][pad + c] = lock[r][c]
    for turns in range(4):
        for top in range(side - m + 1):
            for left in range(side - m + 1):
                if fits(key, padded, top, left): return True
        key = turn(key)
    return False
