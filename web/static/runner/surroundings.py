"""What the user's file finds around it: no input, an output that goes nowhere, and limits."""

import builtins
import copy
import io
import sys
import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

import removed
from budget import FILENAME

MODULE = "solution"
"""The file's __name__. It is not "__main__", so that a block under that test does not run."""

USUAL_RECURSION = 1000
MAX_RECURSION = 20_000
"""Three times the placements of the largest puzzle, for a search that recurses once for each."""
SHALLOW_RECURSION = 100
"""Calls through a decorator or a built-in fill the browser's stack sooner, but not this soon."""

set_recursion_limit = sys.setrecursionlimit
full_deepcopy = copy.deepcopy


class NoInput(io.RawIOBase):
    """Raises where an empty file would return nothing, so that a loop over the input ends."""

    def readable(self) -> bool:
        return True

    def readinto(self, _buffer: object, /) -> NoReturn:
        raise EOFError("EOF when reading a line")


class Output(io.RawIOBase):
    """Hands what is written to a listener, if there is one."""

    listener: Callable[[str], None] | None = None
    stream: object = None
    """The sys.stdout that a run of the file starts with."""

    def writable(self) -> bool:
        return True

    def write(self, data: Any, /) -> int:
        if self.listener:
            self.listener(bytes(data).decode(errors="replace"))
        return len(data)

    def close(self) -> None:
        """Stay open for the next case."""


class Stack:
    """The limit on recursion. The browser's stack holds less than the contest's."""

    def __init__(self) -> None:
        self.room = MAX_RECURSION
        self.is_capped = False
        """The code has asked for a higher limit than it got."""

    def set_limit(self, limit: int) -> None:
        """Stand in for sys.setrecursionlimit."""
        set_recursion_limit(min(limit, self.room))
        self.is_capped = limit > self.room


output = Output()
stack = Stack()


def is_own(value: object) -> bool:
    """Report whether the user's file defined a function or class."""
    return getattr(value, "__module__", None) == MODULE


def quick_print(*values: object, file: Any = None, **options: Any) -> None:
    """Print, but skip the formatting of what nobody will read."""
    if output.listener or (file or sys.stdout) is not output.stream:
        print(*values, file=file, **options)


def quick_deepcopy(value: Any, memo: dict[int, Any] | None = None) -> Any:
    """Copy a matrix of numbers a row at a time, and anything else as usual.

    Many right solutions copy their board for every try. With the usual deepcopy,
    each large case would be ten times the work.
    """
    if memo is not None or type(value) is not list or set(map(type, value)) != {list}:
        return full_deepcopy(value, memo)
    try:
        sum(map(sum, value))
    except TypeError:
        return full_deepcopy(value)
    copies = {id(row): row[:] for row in value}  # Rows that are one list stay one list.
    return [copies[id(row)] for row in value]


def install() -> None:
    """Change the interpreter, once."""
    warnings.simplefilter("ignore")
    removed.restore()
    vars(copy).update(deepcopy=quick_deepcopy)
    vars(sys).update(setrecursionlimit=stack.set_limit)


def text_stream(raw: Any) -> object:
    """Return a stream such as sys.stdin, with its buffer."""
    return io.TextIOWrapper(raw, encoding="utf-8", errors="backslashreplace", write_through=True)


def fresh_globals() -> dict[str, Any]:
    """Undo what an earlier run may have changed, and return the globals for a new one."""
    stack.set_limit(USUAL_RECURSION)
    output.stream = text_stream(output)
    vars(sys).update(stdin=text_stream(NoInput()), stdout=output.stream, stderr=text_stream(output))
    module = sys.modules[MODULE] = ModuleType(MODULE)
    vars(module).update(__file__=FILENAME, __builtins__={**vars(builtins), "print": quick_print})
    return vars(module)
