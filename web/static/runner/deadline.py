"""Ends the user's code when its time is up."""

import signal
from collections.abc import Callable
from types import FrameType

FILENAME = "solution.py"
"""The file name under which the user's code is compiled. It identifies that code's stack frames."""


class Overtime(BaseException):
    """Raised inside the user's code. It does not derive from Exception, so that few handlers catch it."""


class Deadline:
    """A time limit, on top of the alarm in python.js."""

    def __init__(self, ring_in: Callable[[float], None]) -> None:
        self.ring_in = ring_in
        self.passed = False
        self.reprieve: Callable[[FrameType], bool] | None = None
        """If set, it is asked when the time is up, and may grant the code more."""
        self.milliseconds = 0.0
        signal.signal(signal.SIGINT, self.ring)

    def run[T](self, milliseconds: float, action: Callable[[], T]) -> T:
        """Return the action's result, or raise Overtime, even if the action caught that."""
        self.passed, self.milliseconds = False, milliseconds
        self.restart()
        try:
            return action()
        finally:
            self.ring_in(-1)
            if self.passed:
                raise Overtime

    def restart(self) -> None:
        """Give the running action its whole time again."""
        self.ring_in(self.milliseconds)

    def ring(self, _signal: int, frame: FrameType | None) -> None:
        """Interrupt the user's code if it is on the stack. An import gets more time, since it is slow only once."""
        while frame and frame.f_code.co_filename != FILENAME:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                self.restart()
                return
            frame = frame.f_back
        if frame is None:
            return
        if self.reprieve and self.reprieve(frame):
            self.restart()
            return
        self.passed = True
        raise Overtime
