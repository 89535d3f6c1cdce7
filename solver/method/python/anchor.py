def solution(key, lock):
    m, n = len(key), len(lock)
    cells = [(r, c) for r in range(n) for c in range(n)
             if lock[r][c] == 0]
    if not cells: return True
    (top, first), bottom = cells[0], cells[-1][0]
    left, right = min(c for _, c in cells), max(c for _, c in cells)
    word = lambda line: int("".join(map(str, line)), 2)
    grooves = [2**n - 1 - word(line) for line in lock]

    def fits(row, col):
        for r in range(max(row, 0), min(row + m, n)):
            bumps = (rows[r - row] << n >> col + m) % 2**n
            if bumps != grooves[r]: return False  #@ row
        return True  #@ fit

    for turns in range(4):
        rows = [word(line) for line in key]
        for row in range(bottom - m + 1, top + 1):
            for col in range(right - m + 1, left + 1):
                if key[top - row][first - col] == 1:
                    if fits(row, col): return True
        key = list(zip(*key[::-1]))
    return False
