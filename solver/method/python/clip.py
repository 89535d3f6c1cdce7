def solution(key, lock):
    m, n = len(key), len(lock)
    grooves = sum(line.count(0) for line in lock)

    def fits(row, col):
        left = grooves
        for r in range(row, row + m):
            for c in range(col, col + m):
                if not (0 <= r < n and 0 <= c < n): continue
                if key[r - row][c - col] == 1:
                    if lock[r][c] == 1: return False  #@ collision
                    left -= 1
        return left == 0  #@ fit left

    for turns in range(4):
        for row in range(1 - m, n):
            for col in range(1 - m, n):
                if fits(row, col): return True
        key = list(zip(*key[::-1]))
    return False
