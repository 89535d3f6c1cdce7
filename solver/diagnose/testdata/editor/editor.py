# Stands in for the contest's editor: it calls the solution once, with the example.
from solution import solution  # type: ignore[import-not-found]

print("editor got", str(solution([[0, 0, 0], [1, 0, 0], [0, 1, 1]], [[1, 1, 1], [1, 1, 0], [1, 0, 1]])).lower())
