"""Calls the user's solution for python.js. protocol.d.ts describes the results."""

import json
import sys
import traceback
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any

import surroundings
from budget import Budget, Overworked
from cautions import cautions
from leftovers import free_memory, unlink
from log import Log
from program import NoSolutionError, Program
from show import show
from tracer import Tracer, is_traced

MAX_DETAIL = 300


def matrix(rows: str) -> list[list[int]]:
    """Read a grid such as "000,100,011"."""
    return [list(map(int, row)) for row in rows.split(",")]


def answer_for(value: object) -> str:
    """Classify what solution returned. As in the contest, 1 and 0 count as true and false."""
    return "other" if value not in (True, False) else "true" if value else "false"


def answer_for_error(error: BaseException) -> str:
    """Classify what solution raised."""
    match error:
        case Overworked():
            return "slow"
        case MemoryError():
            return "died"
        case RecursionError() if surroundings.stack.is_capped:
            return "deep"
        case _:
            return "threw"


def frames_of(error: BaseException) -> list[tuple[FrameType, int]]:
    """Return the user's frames that an error passed, outermost first, with their lines."""
    if isinstance(error, Overworked) and error.__context__:
        error = error.__context__
    return [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if is_traced(frame)]


def problem_for(error: BaseException) -> dict[str, Any]:
    """Describe an error."""
    frames = frames_of(error)
    kind, line, detail = "exception", frames[-1][1] if frames else 0, f"{type(error).__name__}: {error}".removesuffix(": ")
    match error:
        case SyntaxError() if not frames:
            kind, line, detail = "syntax", error.lineno or 0, f"{type(error).__name__}: {error.msg}"
        case NoSolutionError():
            kind, line, detail = "no-solution", *error.args
        case ModuleNotFoundError():
            kind, detail = "missing-import", error.name or ""
        case RecursionError():
            kind = "recursion"
        case MemoryError():
            kind, detail = "memory", ""
        case Overworked():
            kind, detail = "endless", ""
    return {"kind": kind, "line": line, "detail": detail[:MAX_DETAIL]}


def ending_at_top_level(error: BaseException) -> dict[str, Any]:
    """Describe an error that the file raised before solution was called."""
    free_memory(error)
    return {"answer": answer_for_error(error), "problem": {**problem_for(error), "atTopLevel": True}}


class Harness:
    """Runs the source that it was last given."""

    def __init__(self, allow: Callable[[float], float]) -> None:
        surroundings.install()
        self.budget = Budget(allow)
        self.source, self.skip_tests = "", False
        self.program: Program | None = None

    def prepare(self, source: str, skip_tests: bool, shallow: bool) -> None:
        """Set the source. An unchanged source keeps its program, which remembers the tests that can be left out."""
        surroundings.stack.room = surroundings.SHALLOW_RECURSION if shallow else surroundings.MAX_RECURSION
        if (source, skip_tests) != (self.source, self.skip_tests):
            self.source, self.skip_tests, self.program = source, skip_tests, None

    def load(self, rounds: float) -> Any:
        """Run the file afresh, and return its solution."""
        self.program = self.program or Program(self.source, self.skip_tests, self.budget)
        return self.program.load(rounds)

    def inspect(self, rounds: float) -> str:
        """Return what can be said of the file without a puzzle, as JSON."""
        inspection: dict[str, Any] = {"cautions": cautions(self.source)}
        try:
            self.load(rounds)
        except BaseException as error:
            inspection |= ending_at_top_level(error)
        if self.program and self.program.skipped:
            inspection["skipped"] = problem_for(self.program.skipped)
        return json.dumps(inspection)

    def call(self, key: str, lock: str, rounds: float) -> str:
        """Return the answer to a puzzle."""
        try:
            solution = self.load(rounds)
            return answer_for(self.budget.run(rounds, partial(solution, matrix(key), matrix(lock))))
        except BaseException as error:
            free_memory(error)
            unlink(error)
            return answer_for_error(error)

    def trace(self, key: str, lock: str, rounds: float, max_steps: int, max_events: int, send: Callable[[str], None]) -> str:
        """Send the steps of a call, and return how it ended, with its log, as JSON."""
        tracer = Tracer(max_steps, send, self.budget)
        log = Log(max_events, lambda: tracer.steps - 1)
        try:
            program = Program(self.source, self.skip_tests, self.budget)
            sites = program.report_to(log) if max_events else []
            solution = program.load(rounds)
        except BaseException as error:
            return json.dumps(ending_at_top_level(error))
        given = matrix(key), matrix(lock)
        log.start(*given)
        ending = self.follow(partial(solution, *given), rounds, tracer)
        return json.dumps({**ending, "log": {**log.finish(), "sites": sites}})

    def follow(self, call: Callable[[], object], rounds: float, tracer: Tracer) -> dict[str, Any]:
        """Make a call under the tracer, and add the step at which it ended, unless it had to be stopped."""
        ending: dict[str, Any]
        try:
            value = self.budget.run(rounds, partial(self.traced, call, tracer))
            ending = {"answer": answer_for(value), "returned": show(value)[:MAX_DETAIL]}
            if tracer.outermost:
                tracer.record(tracer.outermost, tracer.outermost.f_lineno, 1)
        except BaseException as error:
            free_memory(error)
            ending = {"answer": answer_for_error(error), "problem": problem_for(error)}
            if isinstance(error, Overworked):
                ending["problem"]["line"] = tracer.stuck_line() or ending["problem"]["line"]
            else:
                tracer.record_error(frames_of(error))
            tracer.release_frames()
            unlink(error)
        tracer.flush()
        return {**ending, "cut": tracer.cut, "outputCut": tracer.output_cut}

    def traced(self, call: Callable[[], object], tracer: Tracer) -> object:
        """Make a call with the tracer's hooks in place."""
        surroundings.output.listener, self.budget.reprieve = tracer.on_print, tracer.on_overwork
        sys.settrace(tracer.on_event)
        try:
            return call()
        finally:
            sys.settrace(None)
            surroundings.output.listener = self.budget.reprieve = None
