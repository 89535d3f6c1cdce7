def solution(key, lock):
    m, n = len(key), len(lock)
    keys = [key]
    for _ in range(3):
        keys.append(list(zip(*keys[-1][::-1])))
    grooves = sum(line.count(0) for line in lock)
    board = [[None] * (n + 2 * m) for _ in range(n + 2 * m)]
    for r in range(n):
        board[m + r][m:m + n] = lock[r]

    def fits(key, row, col):
        left = grooves
        for r in range(row, row + m):
            for c in range(col, col + m):
                if board[m + r][m + c] is None: continue
                total = board[m + r][m + c] + key[r - row][c - col]
                if total != 1: return False  #@ gap collision
                left -= key[r - row][c - col]
        return left == 0  #@ fit left

    for turns in range(4):
        for row in range(-m, n + 1):
            for col in range(-m, n + 1):
                if fits(keys[turns], row, col): return True
    return False
