"""What the user's file finds around it: no input, an output that goes nowhere, and limits."""

import builtins
import copy
import io
import sys
import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from deadline import FILENAME

MODULE = "solution"
"""The file's __name__. It is not "__main__", so that a block under that test does not run."""

USUAL_RECURSION = 1000
MAX_RECURSION = 20_000
"""Three times the placements of the largest puzzle, for a search that recurses once for each."""

set_recursion_limit = sys.setrecursionlimit
full_deepcopy = copy.deepcopy


class NoInput(io.TextIOBase):
    """Raises where an empty file would return nothing, so that a loop over the input ends."""

    def read(self, _size: int | None = -1, /) -> NoReturn:
        raise EOFError("EOF when reading a line")

    def readline(self, _size: int = -1, /) -> NoReturn:  # type: ignore[override]
        self.read()


class Output(io.TextIOBase):
    """Hands what is written to a listener, if there is one."""

    listener: Callable[[str], None] | None = None

    def write(self, text: str, /) -> int:
        if self.listener:
            self.listener(text)
        return len(text)

    def close(self) -> None:
        """Stay open for the next case."""


output = Output()


def quick_print(*values: object, file: Any = None, **options: Any) -> None:
    """Print, but skip the formatting of what nobody will read."""
    if output.listener or file not in (None, output) or sys.stdout is not output:
        print(*values, file=file, **options)


def quick_deepcopy(value: Any, memo: dict[int, Any] | None = None) -> Any:
    """Copy a matrix of numbers a row at a time, and anything else as usual.

    Many right solutions copy their board for every try. With the usual deepcopy,
    each large case would take them half a minute in a browser.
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
    vars(copy).update(deepcopy=quick_deepcopy)
    vars(sys).update(setrecursionlimit=lambda limit: set_recursion_limit(min(limit, MAX_RECURSION)))


def fresh_globals() -> dict[str, Any]:
    """Undo what an earlier run may have changed, and return the globals for a new one."""
    set_recursion_limit(USUAL_RECURSION)
    vars(sys).update(stdin=NoInput(), stdout=output, stderr=output)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    vars(module).update(__file__=FILENAME, __builtins__={**vars(builtins), "print": quick_print})
    return vars(module)
