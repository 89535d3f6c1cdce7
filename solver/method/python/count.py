def turn(key):
    m = len(key)
    turned = [[0] * m for _ in range(m)]
    for r in range(m):
        for c in range(m):
            turned[c][m - 1 - r] = key[r][c]
    return turned


def fits(key, board, row, col, left):
    m = len(key)
    for r in range(row, row + m):
        for c in range(col, col + m):
            if board[m + r][m + c] == -1: continue
            total = board[m + r][m + c] + key[r - row][c - col]
            if total != 1: return False  #@ gap collision
            left -= key[r - row][c - col]
    return left == 0  #@ fit left


def solution(key, lock):
    m, n = len(key), len(lock)
    keys = [key]
    for i in range(3):
        keys.append(turn(keys[i]))
    board = [[-1] * (n + 2 * m) for _ in range(n + 2 * m)]
    grooves = 0
    for r in range(n):
        for c in range(n):
            board[m + r][m + c] = lock[r][c]
            if lock[r][c] == 0: grooves += 1
    for turns in range(4):
        for row in range(-m, n + 1):
            for col in range(-m, n + 1):
                if fits(keys[turns], board, row, col, grooves):
                    return True
    return False
