"""Runs the user's file afresh, skipping the top-level statements that fail."""

import marshal
from functools import partial
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from budget import Budget, Overworked
from leftovers import unlink
from log import Log
from probes import HOOKS, Probes
from statements import Statement, compile_file, enclosed_solution
from surroundings import fresh_globals, is_own

TEST_ROUNDS = 200_000
"""A top-level call of solution that does more work is left out, since it would run for every case."""


class NoSolutionError(Exception):
    """The file's top level has no function named solution. The arguments are a line and a detail: see protocol.NoSolution."""


class Program:
    """A compiled file."""

    def __init__(self, source: str, skip_tests: bool, budget: Budget) -> None:
        self.source = source
        self.statements = [s for s in compile_file(source) if not (skip_tests and s.is_test)]
        self.budget = budget
        self.skipped: BaseException | None = None
        """The error of the first statement that failed, other than a test."""
        self.has_run = False
        self.hooks: dict[str, Log] = {}

    def report_to(self, log: Log) -> list[dict[str, Any]]:
        """Make the code call a log's hooks, and return the sites that the calls name."""
        probes = Probes()
        self.statements, self.hooks = [s.rewritten(probes) for s in self.statements], {HOOKS: log}
        return probes.sites

    def load(self, rounds: float) -> Any:
        """Run the file, and return its solution."""
        names = fresh_globals() | self.hooks
        for statement in self.statements[:]:
            if statement.is_test:
                self.run_test(statement, names, min(rounds, TEST_ROUNDS))
            else:
                self.run(statement, names, rounds)
        self.has_run = True
        if not callable(names.get("solution")):
            functions = (name for name, value in names.items() if is_own(value) and type(value) is FunctionType)
            raise NoSolutionError(*enclosed_solution(self.source) or (0, ", ".join(functions)))
        return names["solution"]

    def run(self, statement: Statement, names: dict[str, Any], rounds: float) -> None:
        """Run a statement. An error skips it, but too much work, a MemoryError or a missing module ends the run."""
        try:
            self.budget.run(rounds, partial(exec, statement.code, names))
        except (Overworked, MemoryError, ModuleNotFoundError):
            raise
        except BaseException as error:
            self.skipped = self.skipped or error

    def run_test(self, statement: Statement, names: dict[str, Any], rounds: float) -> None:
        """Run a call of solution. It runs again for later cases only if it changes the globals."""
        before = None if self.has_run else state_of(names)
        try:
            self.budget.run(rounds, partial(exec, statement.code, names))
        except (Overworked, MemoryError, RecursionError) as error:
            unlink(error)
            self.statements.remove(statement)
            return
        except BaseException:
            pass  # The cases will show what is wrong.
        if before is not None and before == state_of(names):
            self.statements.remove(statement)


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
