"""자물쇠와 열쇠: a docstring, a backslash \\ and @CASES@."""
import sys

sys.setrecursionlimit(10 ** 6)
grooves = set()
count = int(input())


def solution(key, lock):
    print("\n".join(map(str, key)))
    m, n = len(key), len(lock)
    grooves.update((r, c) for r in range(n) for c in range(n) if not lock[r][c])
    bumps = [(r, c) for r in range(m) for c in range(m) if key[r][c]]
    for _ in range(4):
        bumps = [(c, m - 1 - r) for r, c in bumps]
        for row in range(1 - m, n):
            for col in range(1 - m, n):
                if grooves == {(r + row, c + col) for r, c in bumps if 0 <= r + row < n and 0 <= c + col < n}:
                    return True
    return False


print(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]]))
assert solution([[0]], [[0]])
assert count == 2
exit()
