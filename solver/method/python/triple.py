def turn(key):
    m = len(key)
    turned = [[0] * m for _ in range(m)]
    for r in range(m):
        for c in range(m):
            turned[c][m - 1 - r] = key[r][c]
    return turned


def add(board, grid, top, left, sign):
    for r in range(len(grid)):
        for c in range(len(grid)):
            board[top + r][left + c] += sign * grid[r][c]


def fits(board, pad, n):
    for r in range(pad, pad + n):
        for c in range(pad, pad + n):
            total = board[r][c]
            if total != 1: return False  #@ gap collision
    return True  #@ fit


def solution(key, lock):
    m, n = len(key), len(lock)
    pad = max(m, n)  # n in the contest, so the side is 3n
    side = n + 2 * pad
    board = [[0] * side for _ in range(side)]
    add(board, lock, pad, pad, 1)
    for turns in range(4):
        for top in range(pad + n):
            for left in range(pad + n):
                add(board, key, top, left, 1)
                if fits(board, pad, n): return True
                add(board, key, top, left, -1)
        key = turn(key)
    return False
