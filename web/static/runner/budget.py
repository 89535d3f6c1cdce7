"""Ends the user's code when it has done too much work."""

import math
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

FILENAME = "solution.py"
"""The file name under which the user's code is compiled. It identifies that code's stack frames."""


class Overworked(BaseException):
    """Raised inside the user's code. It does not derive from Exception, so that few handlers catch it."""


class Budget:
    """A limit on the rounds of work, on top of the meter in python.js."""

    def __init__(self, allow: Callable[[float], float]) -> None:
        self.allow = allow
        """Sets how many more rounds may run, and returns how many were left."""
        self.spent = False
        self.reprieve: Callable[[FrameType], bool] | None = None
        """If set, it is asked when the rounds run out, and may grant the code more."""
        self.rounds = 0.0
        signal.signal(signal.SIGINT, self.interrupt)

    def run[T](self, rounds: float, action: Callable[[], T]) -> T:
        """Return the action's result, or raise Overworked, even if the action caught that."""
        self.spent, self.rounds = False, rounds
        self.allow(rounds)
        try:
            return action()
        finally:
            self.allow(math.inf)
            if self.spent:
                raise Overworked

    @contextmanager
    def unmetered(self) -> Iterator[None]:
        """Do the harness's own work in the middle of the user's, at no cost to it."""
        left = self.allow(math.inf)
        try:
            yield
        finally:
            self.allow(left)

    def interrupt(self, _signal: int, frame: FrameType | None) -> None:
        """Stop the user's code if it is on the stack. An import gets more rounds, since it is slow only once."""
        while frame and frame.f_code.co_filename != FILENAME:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                self.allow(self.rounds)
                return
            frame = frame.f_back
        if frame is None:
            return
        if self.reprieve and self.reprieve(frame):
            self.allow(self.rounds)
            return
        self.spent = True
        raise Overworked
