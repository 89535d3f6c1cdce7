"""Runs the user's file afresh, skipping the top-level statements that fail."""

import marshal
from functools import partial
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from deadline import Deadline, Overtime
from leftovers import unlink
from statements import Statement, compile_file
from surroundings import MODULE, fresh_globals

TEST_MILLISECONDS = 100
"""A top-level call of solution that takes longer is left out, since it would run for every case."""


class NoSolutionError(Exception):
    """The file defines no function named solution. The arguments are the functions that it does define."""


class Program:
    """A compiled file."""

    def __init__(self, source: str, skip_tests: bool, deadline: Deadline) -> None:
        self.statements = [s for s in compile_file(source) if not (skip_tests and s.is_test)]
        self.deadline = deadline
        self.skipped: BaseException | None = None
        """The error of the first statement that failed, other than a test."""
        self.has_run = False

    def load(self, milliseconds: float) -> Any:
        """Run the file, and return its solution."""
        names = fresh_globals()
        for statement in self.statements[:]:
            if statement.is_test:
                self.run_test(statement, names, min(milliseconds, TEST_MILLISECONDS))
            else:
                self.run(statement, names, milliseconds)
        self.has_run = True
        if not callable(names.get("solution")):
            raise NoSolutionError(*(name for name, value in names.items() if is_own(value) and type(value) is FunctionType))
        return names["solution"]

    def run(self, statement: Statement, names: dict[str, Any], milliseconds: float) -> None:
        """Run a statement. An error skips it, but a timeout, a MemoryError or a missing module ends the run."""
        try:
            self.deadline.run(milliseconds, partial(exec, statement.code, names))
        except (Overtime, MemoryError, ModuleNotFoundError):
            raise
        except BaseException as error:
            self.skipped = self.skipped or error

    def run_test(self, statement: Statement, names: dict[str, Any], milliseconds: float) -> None:
        """Run a call of solution. It runs again for later cases only if it changes the globals."""
        before = None if self.has_run else state_of(names)
        try:
            self.deadline.run(milliseconds, partial(exec, statement.code, names))
        except (Overtime, MemoryError, RecursionError) as error:
            unlink(error)
            self.statements.remove(statement)
            return
        except BaseException:
            pass  # The cases will show what is wrong.
        if before is not None and before == state_of(names):
            self.statements.remove(statement)


def is_own(value: object) -> bool:
    """Report whether the user's file defined a function or class."""
    return getattr(value, "__module__", None) == MODULE


def state_of(names: dict[str, Any]) -> bytes | None:
    """Return all that a call could change in the file's globals, or None if that cannot be told."""
    try:
        return marshal.dumps(mutable_parts(names), 2)
    except (ValueError, RecursionError):
        return None


def mutable_parts(value: Any) -> Any:
    """Replace functions and classes by the data that they hold."""
    if type(value) is dict:
        return [(name, mutable_parts(part)) for name, part in value.items() if not str(name).startswith("__")]
    if is_own(value) and type(value) is FunctionType:
        return value.__defaults__, value.__kwdefaults__, vars(value), value.__closure__
    if is_own(value) and isinstance(value, type):
        return mutable_parts(dict(vars(value)))
    if isinstance(value, (ModuleType, FunctionType, BuiltinFunctionType, MethodType, type)) or type(value).__module__ == "typing":
        return None
    return value
