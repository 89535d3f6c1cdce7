# @linter
SET_VERSION = SMALL_COUNT = CASE_SECONDS = EDITOR_SECONDS = EDITOR_CASE_SECONDS = ANSWER_SECONDS = 0
# @kit
# ---- Lock and Key: checks solution(key, lock). Keep this at the top of the file. ----
# @program
# Lock and Key: your code, and a check of it. In the contest's editor, press Run and not Submit.
# The check prints a link to its report.
_LOCKKEY_SOURCE = """@SOURCE@"""
# @both
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


def _lockkey_check(source: "str | bytes | None", in_editor: "bool") -> "Callable[[Any, Any], bool]":
    """Runs the cases and prints the report. Returns a function that answers one more case."""
    # Imported here, since the solution may use these names for something else.
    from builtins import BaseException, NameError, any, compile, divmod, enumerate, exec, getattr
    from builtins import globals, isinstance, len, min, open, print, range, repr, str, sum, type
    import ast, os, sys, threading, time, traceback

    link = "@LINK@"
    digits = "@DIGITS@"
    version, small_count = SET_VERSION, SMALL_COUNT
    case_seconds = EDITOR_CASE_SECONDS if in_editor else CASE_SECONDS
    deadline = time.monotonic() + (EDITOR_SECONDS if in_editor else 1e6)
    RIGHT, WRONG, THREW, NOT_BOOLEAN, TIMED_OUT = range(5)
    # Each case: M (plus 32 if it opens), N, then the cells, six to a digit.
    packed = (
        "@CASES@"
    )

    def unpack() -> "list[Any]":
        values, cases = [digits.index(digit) for digit in packed], []
        while values:
            m, n = values[0] % 32, values[1]
            cells = [values[2 + i // 6] >> i % 6 & 1 for i in range(m * m + n * n)]
            key = [cells[r * m:][:m] for r in range(m)]
            lock = [cells[m * m + r * n:][:n] for r in range(n)]
            cases.append((key, lock, values[0] >= 32))
            del values[:2 + (len(cells) + 5) // 6]
        return cases

    def compile_leniently(text: "str | bytes") -> "Any":
        """Drops top-level test calls, and lets other top-level statements such as input() fail."""
        tree = ast.parse(text, "<solution>")
        statements, tree.body = tree.body, []
        for statement in statements:
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
                tree.body.append(statement)
            elif not any(isinstance(n, ast.Call) and getattr(n.func, "id", "") == "solution" for n in ast.walk(statement)):
                guard: Any = ast.parse("try: pass\nexcept: pass").body[0]
                guard.body = [statement]
                tree.body.append(guard)
        return compile(tree, "<solution>", "exec")

    def load() -> "Any":
        """Runs the file afresh, so that globals start anew, and returns its solution."""
        names = globals()
        if program:
            module = sys.modules["lockkey_case"] = type(sys)("lockkey_case")
            names = module.__dict__
            exec(program, names)
            sys.setrecursionlimit(min(sys.getrecursionlimit(), 20000))  # Any deeper, and Python could crash.
        if "solution" not in names:
            raise NameError("there is no function named solution")
        return names["solution"]

    def attempt(work: "Callable[[], Any]", seconds: "float") -> "tuple[int, Any]":
        """Returns RIGHT and the result, THREW and the exception, or TIMED_OUT."""
        ended: list[tuple[int, Any]] = []

        def call() -> None:
            try:
                ended.append((RIGHT, work()))
            except BaseException as error:
                ended.append((THREW, error))

        thread = threading.Thread(target=call, daemon=True)
        thread.start()
        thread.join(seconds)
        return ended[0] if ended else (TIMED_OUT, None)

    def run(key: "Any", lock: "Any", opens: "bool", seconds: "float") -> "tuple[int, Any]":
        def judge() -> "tuple[int, str]":
            answer = load()([row[:] for row in key], [row[:] for row in lock])
            return NOT_BOOLEAN if answer not in (True, False) else RIGHT if answer == opens else WRONG, repr(answer)

        outcome, result = attempt(judge, seconds)
        return result if outcome == RIGHT else (outcome, result)

    def describe(error: "BaseException") -> "str":
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == "<solution>" or not program]
        return "%s: %s%s" % (type(error).__name__, str(error)[:200], " (line %s)" % lines[-1] if lines else "")

    def say(text: "str") -> None:
        print(text.encode("ascii", "replace").decode(), end="", file=out, flush=True)

    def code() -> "str":
        values, previous = [version, kept_state, *divmod(len(outcomes), 62)], -1
        for bit in range(3):
            for start in range(0, len(outcomes), 5):
                value = sum((outcome >> bit & 1) << i for i, outcome in enumerate(outcomes[start:start + 5]))
                if value == previous and 32 <= values[-1] < 61:
                    values[-1] += 1
                else:
                    values.append(32 if value == previous else value)
                previous = value
        check = (1 - sum(value * 62 ** (i + 4) for i, value in enumerate(values[::-1]))) % 14776331
        return "".join(digits[value] for value in values + [check // 62 ** i % 62 for i in (3, 2, 1, 0)])

    def report() -> None:
        say("\nPassed %d of %d cases (%d in all).\n" % (outcomes.count(RIGHT), len(outcomes), len(cases)))
        say("Inconclusive: globals may carry over between cases. Run this as a file.\n" if kept_state else first_failure)
        say(link + code() + "\n")

    class Muted:
        """Passes on only this thread's output: a case that timed out keeps running in its own."""

        def __init__(self, stream: "Any") -> None:
            self.stream, self.owner = stream, threading.current_thread()
            self.nowhere = open(os.devnull, "r+", encoding="utf-8")

        def __getattr__(self, name: "str") -> "Any":
            return getattr(self.stream if threading.current_thread() is self.owner else self.nowhere, name)

    program = compile_leniently(source) if source else None
    cases, kept_state, first_failure = unpack(), 0, ""
    outcomes: list[int] = []
    thrown: list[Any] = []
    # Without a source, as in a notebook, two known cases are repeated to notice kept state.
    known = [] if program else [([[0, 0, 0], [1, 0, 0], [0, 1, 1]], lock, opens) for lock, opens in (
        ([[1, 1, 1], [1, 1, 0], [1, 0, 1]], True), ([[0, 1, 1], [1, 1, 1], [1, 1, 0]], False))]
    out, streams = sys.stdout, (sys.stdin, sys.stdout, sys.stderr)
    sys.stdin, sys.stdout, sys.stderr = [Muted(stream) for stream in streams]
    threading.stack_size(64 << 20)

    outcome, result = attempt(load, deadline - time.monotonic() if in_editor else case_seconds)
    if outcome != RIGHT:
        say("Error: your code does not start. %s\n" % (describe(result) if outcome == THREW else "Its top level hangs."))
        return lambda key, lock: False
    for key, lock, opens in cases:
        number, left = len(outcomes) + 1, deadline - time.monotonic()
        if not in_editor:
            if len(outcomes) == small_count:
                report()
                say("Now the large cases.\n")
            say("\r[lockkey set %d case %d]" % (version, number))
        # In the editor a large case may use all the time left, and running out of it is no failure.
        until_deadline = in_editor and (number > small_count or left < case_seconds)
        outcome, result = run(key, lock, opens, left if until_deadline else case_seconds)
        if left <= 0 or (outcome == TIMED_OUT and until_deadline):
            break
        outcomes.append(outcome)
        if outcome == THREW and type(result).__name__ not in thrown:
            thrown.append(type(result).__name__)
            say("\nCase %d threw %s\n" % (number, describe(result)))
        if outcome != RIGHT and not first_failure:
            got = "an exception" if outcome == THREW else "no answer in time" if outcome == TIMED_OUT else result[:200]
            first_failure = "Smallest failing case (%d):\n  key = %s\n  lock = %s\n" % (number, key, lock)
            first_failure += "  expected %s, got %s\n" % (opens, got)
        if outcome == TIMED_OUT:
            break
        if any(run(*again, case_seconds)[0] != RIGHT for again in known):
            kept_state = 1
            break
    report()
    if not program:
        sys.stdin, sys.stdout, sys.stderr = streams
    return lambda key, lock: run(key, lock, True, ANSWER_SECONDS)[0] == RIGHT


# @kit
def _lockkey_main() -> None:
    from builtins import OSError, SystemExit, globals, open

    try:
        with open(globals().get("__file__", ""), "rb") as file:
            source = file.read()
    except OSError:  # A notebook has no file.
        _lockkey_check(None, False)
        return
    _lockkey_check(source, False)
    raise SystemExit  # The rest of the file has been run already.


if __name__ == "__main__":
    _lockkey_main()
# @program
_lockkey_answer = None


def solution(key: "Any", lock: "Any") -> bool:
    global _lockkey_answer
    _lockkey_answer = _lockkey_answer or _lockkey_check(_LOCKKEY_SOURCE, True)
    return _lockkey_answer(key, lock)


if __name__ == "__main__":
    # Only the downloaded file runs without the editor's time limit.
    _lockkey_answer = _lockkey_check(_LOCKKEY_SOURCE, not globals().get("__file__", "").endswith("lockkey.py"))
