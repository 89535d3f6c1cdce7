"""Calls the user's solution for python.js. protocol.d.ts describes the results."""

import json
import sys
import traceback
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any

import surroundings
from deadline import Deadline, Overtime
from leftovers import free_memory, unlink
from program import NoSolutionError, Program
from statements import loops
from tracer import Tracer, is_traced, show

MAX_DETAIL = 300


def matrix(rows: str) -> list[list[int]]:
    """Read a grid such as "000,100,011"."""
    return [list(map(int, row)) for row in rows.split(",")]


def answer_for(value: object) -> str:
    """Classify what solution returned. As in the contest, 1 and 0 count as true and false."""
    return "other" if value not in (True, False) else "true" if value else "false"


def answer_for_error(error: BaseException) -> str:
    """Classify what solution raised."""
    return "slow" if isinstance(error, Overtime) else "died" if isinstance(error, MemoryError) else "threw"


def frames_of(error: BaseException) -> list[tuple[FrameType, int]]:
    """Return the user's frames that an error passed, outermost first, with their lines."""
    if isinstance(error, Overtime) and error.__context__:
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
            kind, detail = "no-solution", ", ".join(error.args)
        case ModuleNotFoundError():
            kind, detail = "missing-import", error.name or ""
        case RecursionError():
            kind = "recursion"
        case MemoryError():
            kind, detail = "memory", ""
        case Overtime():
            kind, detail = "endless", ""
    return {"kind": kind, "line": line, "detail": detail[:MAX_DETAIL]}


class Harness:
    """Runs the source that it was last given."""

    def __init__(self, ring_in: Callable[[float], None]) -> None:
        surroundings.install()
        self.deadline = Deadline(ring_in)
        self.source, self.skip_tests = "", False
        self.program: Program | None = None

    def prepare(self, source: str, skip_tests: bool) -> None:
        """Set the source. An unchanged source keeps its program, which remembers the tests that can be left out."""
        if (source, skip_tests) != (self.source, self.skip_tests):
            self.source, self.skip_tests, self.program = source, skip_tests, None

    def load(self, milliseconds: float) -> Any:
        """Run the file afresh, and return its solution."""
        self.program = self.program or Program(self.source, self.skip_tests, self.deadline)
        return self.program.load(milliseconds)

    def call(self, key: str, lock: str, milliseconds: float) -> str:
        """Return the answer to a puzzle."""
        try:
            solution = self.load(milliseconds)
            return answer_for(self.deadline.run(milliseconds, partial(solution, matrix(key), matrix(lock))))
        except BaseException as error:
            free_memory(error)
            unlink(error)
            return answer_for_error(error)

    def trace(self, key: str, lock: str, milliseconds: float, max_steps: int, send: Callable[[str], None]) -> str:
        """Send the steps of a call, and return how it ended, as JSON."""
        try:
            solution = self.load(milliseconds)
        except BaseException as error:
            free_memory(error)
            ending = {"answer": answer_for_error(error), "problem": {**problem_for(error), "atTopLevel": True}}
        else:
            ending = self.follow(partial(solution, matrix(key), matrix(lock)), milliseconds, Tracer(max_steps, send, self.deadline))
        if self.program and self.program.skipped:
            ending["skipped"] = problem_for(self.program.skipped)
        return json.dumps(ending)

    def follow(self, call: Callable[[], object], milliseconds: float, tracer: Tracer) -> dict[str, Any]:
        """Make a call under the tracer, and add the step at which it ended."""
        ending: dict[str, Any]
        try:
            value = self.deadline.run(milliseconds, partial(self.traced, call, tracer))
            ending = {"answer": answer_for(value), "returned": show(value)[:MAX_DETAIL]}
            if tracer.outermost:
                tracer.record(tracer.outermost, tracer.outermost.f_lineno, 1)
        except BaseException as error:
            free_memory(error)
            ending = {"answer": answer_for_error(error), "problem": problem_for(error)}
            if isinstance(error, Overtime):
                ending["problem"]["line"] = tracer.stuck_line() or ending["problem"]["line"]
            tracer.record_end(frames_of(error))
            unlink(error)
        tracer.flush()
        self.deadline.ring_in(-1)
        return {**ending, "loops": loops(self.source), "cut": tracer.cut, "outputCut": tracer.output_cut}

    def traced(self, call: Callable[[], object], tracer: Tracer) -> object:
        """Make a call with the tracer's hooks in place."""
        surroundings.output.listener, self.deadline.reprieve = tracer.on_print, tracer.on_overtime
        sys.settrace(tracer.on_event)
        try:
            return call()
        finally:
            sys.settrace(None)
            surroundings.output.listener = self.deadline.reprieve = None
