# ---- Lock and Key: checks solution(key, lock). Keep this at the end of the file. ----
def _lockkey_check() -> None:
    # Imported here, since the file above may use these names for something else.
    from builtins import BaseException, OSError, ascii, compile, divmod, enumerate, exec
    from builtins import globals, len, open, print, range, sum
    import os, sys, threading

    link = "@LINK@"
    digits = "@DIGITS@"
    version, small_count, seconds = SET_VERSION, SMALL_COUNT, 30
    RIGHT, WRONG, THREW, NOT_BOOLEAN, TIMED_OUT = range(5)
    # Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
    packed = (
        "@CASES@"
    )

    def unpack() -> "list":
        values, cases = [digits.index(digit) for digit in packed], []
        while values:
            m, n = values[0] % 32, values[1]
            cells = [values[2 + i // 6] >> i % 6 & 1 for i in range(m * m + n * n)]
            key = [cells[r * m:][:m] for r in range(m)]
            lock = [cells[m * m + r * n:][:n] for r in range(n)]
            cases.append((key, lock, values[0] >= 32))
            del values[:2 + (len(cells) + 5) // 6]
        return cases

    def run(key: "list", lock: "list", opens: "bool") -> "tuple":
        results = []

        def call() -> None:
            try:
                names = globals()
                if program:  # Run the file afresh, so that globals start anew.
                    module = sys.modules["lockkey_case"] = sys.__class__("lockkey_case")
                    names = module.__dict__
                    names["__file__"] = path
                    exec(program, names)
                answer = names["solution"]([row[:] for row in key], [row[:] for row in lock])
                outcome = NOT_BOOLEAN if answer not in (True, False) else RIGHT if answer == opens else WRONG
                results.append((outcome, ascii(answer)))
            except BaseException as error:
                results.append((THREW, ascii(error)))

        thread = threading.Thread(target=call, daemon=True)
        thread.start()
        thread.join(seconds)
        return results[0] if results else (TIMED_OUT, "no answer in %d s" % seconds)

    def code() -> "str":
        values, previous = [version, kept_state, *divmod(len(results), 62)], -1
        for bit in range(3):
            for start in range(0, len(results), 5):
                value = sum((result[0] >> bit & 1) << i for i, result in enumerate(results[start:start + 5]))
                if value == previous and 32 <= values[-1] < 61:
                    values[-1] += 1
                else:
                    values.append(32 if value == previous else value)
                previous = value
        check = (1 - sum(value * 62 ** (i + 4) for i, value in enumerate(values[::-1]))) % 14776331
        return "".join(digits[value] for value in values + [check // 62 ** i % 62 for i in (3, 2, 1, 0)])

    def report() -> None:
        failed = [i for i, result in enumerate(results) if result[0] != RIGHT]
        text = "\nPassed %d of %d cases (%d in all).\n" % (len(results) - len(failed), len(results), len(cases))
        if kept_state:
            text += "Inconclusive: a repeated case went wrong, so globals may carry over. Run this as a file.\n"
        elif failed:
            key, lock, opens = cases[failed[0]]
            text += "Smallest failing case (%d):\n  key = %s\n  lock = %s\n" % (failed[0] + 1, key, lock)
            text += "  expected %s, got %s\n" % (opens, results[failed[0]][1][:200])
        print(text + link + code(), file=out, flush=True)

    try:
        path = globals().get("__file__", "")
        with open(path, "rb") as file:
            program = compile(file.read(), path, "exec")
    except OSError:  # A notebook has no file, so known cases are repeated instead.
        program = None
    cases, results, kept_state = unpack(), [], 0
    known = [([[0, 0, 0], [1, 0, 0], [0, 1, 1]], lock, opens) for lock, opens in (
        ([[1, 1, 1], [1, 1, 0], [1, 0, 1]], True), ([[0, 1, 1], [1, 1, 1], [1, 1, 0]], False))]
    out, err = sys.stdout, sys.stderr
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")
    try:
        for case in cases:
            if len(results) == small_count:
                report()
                print("Now the large cases.", file=out)
            print("\r[lockkey set %d case %d]" % (version, len(results) + 1), end="", file=out, flush=True)
            results.append(run(*case))
            if results[-1][0] == TIMED_OUT:
                break
            if not program and [again for again in known if run(*again)[0] != RIGHT]:
                kept_state = 1
                break
        report()
    finally:
        if not program:  # With a file, output stays off so that the link is the last line.
            sys.stdout, sys.stderr = out, err


if __name__ == "__main__":
    _lockkey_check()
