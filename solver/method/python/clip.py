def turn(key):
    m = len(key)
    turned = [[0] * m for _ in range(m)]
    for r in range(m):
        for c in range(m):
            turned[c][m - 1 - r] = key[r][c]
    return turned


def fits(key, lock, row, col, left):
    m, n = len(key), len(lock)
    for r in range(row, row + m):
        for c in range(col, col + m):
            if not (0 <= r < n and 0 <= c < n): continue
            if key[r - row][c - col] == 1:
                if lock[r][c] == 1: return False  #@ collision
                left -= 1
    return left == 0  #@ fit left


def solution(key, lock):
    m, n = len(key), len(lock)
    grooves = sum(line.count(0) for line in lock)
    for turns in range(4):
        for row in range(1 - m, n):
            for col in range(1 - m, n):
                if fits(key, lock, row, col, grooves): return True
        key = turn(key)
    return False
