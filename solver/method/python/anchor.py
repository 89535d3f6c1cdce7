def turn(key):
    m = len(key)
    turned = [[0] * m for _ in range(m)]
    for r in range(m):
        for c in range(m):
            turned[c][m - 1 - r] = key[r][c]
    return turned


def pack(grid, value):
    words = [0] * len(grid)
    for r in range(len(grid)):
        for cell in grid[r]:
            words[r] = words[r] * 2 + (1 if cell == value else 0)
    return words


def fits(rows, grooves, row, col):
    m, n = len(rows), len(grooves)
    over = col + m - n
    for r in range(max(row, 0), min(row + m, n)):
        word = rows[r - row]
        bumps = word >> over if over >= 0 else word << -over
        bumps &= (1 << n) - 1
        if bumps != grooves[r]: return False  #@ row
    return True  #@ fit


def solution(key, lock):
    m, n = len(key), len(lock)
    top, first, bottom, left, right = -1, 0, 0, n, 0
    for r in range(n):
        for c in range(n):
            if lock[r][c] == 1: continue
            if top < 0: top, first = r, c
            bottom, left, right = r, min(left, c), max(right, c)
    if top < 0: return True
    grooves = pack(lock, 0)
    for turns in range(4):
        rows = pack(key, 1)
        for row in range(bottom - m + 1, top + 1):
            for col in range(right - m + 1, left + 1):
                if key[top - row][first - col] == 0: continue
                if fits(rows, grooves, row, col): return True
        key = turn(key)
    return False
