"""Records the lines that a call runs, with its variables."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from types import FrameType, ModuleType
from typing import Any

from budget import FILENAME, Budget
from show import has_fields, packed, show

STEPS_PER_CHUNK = 1000
MAX_TEXT = 3_000_000
"""Characters in all the values of a trace."""
MAX_COMPARED = 200_000_000
"""Bytes of values compared, or as much other work. It bounds the time that a trace takes."""
MAX_OUTPUT = 20_000
LINES_TO_FIND_LOOP = 50_000


def is_traced(frame: FrameType) -> bool:
    """Report whether a frame has steps of its own. A generator expression is a part of its line."""
    return frame.f_code.co_filename == FILENAME and frame.f_code.co_name != "<genexpr>"


def generators_in(frame: FrameType, callee: FrameType) -> Iterator[FrameType]:
    """Yield the generator expressions through which a frame has called another, innermost first."""
    between = callee.f_back
    while between and between is not frame:
        if between.f_code.co_filename == FILENAME:
            yield between
        between = between.f_back


def stack_of(frame: FrameType | None) -> Iterator[FrameType]:
    """Yield the traced frames from this one outward."""
    while frame:
        if is_traced(frame):
            yield frame
        frame = frame.f_back


def variables_of(frame: FrameType, generators: Sequence[FrameType]) -> Iterator[tuple[str, Any]]:
    """Yield the data that a frame can see, an object as its fields."""
    names = {**frame.f_globals, **frame.f_locals}
    for generator in generators:
        names.update(generator.f_locals)
    for name, value in names.items():
        if name.startswith(("__", ".")) or callable(value) or type(value) is ModuleType:
            continue
        if has_fields(value):
            yield from ((f"{name}.{field}", part) for field, part in vars(value).items())
        else:
            yield name, value


class Tracer:
    """The trace of one call. Once it is full, the call runs on untraced, and only its last step is added."""

    def __init__(self, max_steps: int, send: Callable[[str], None], budget: Budget) -> None:
        self.max_steps, self.send, self.budget = max_steps, send, budget
        self.cut = self.output_cut = False
        self.outermost: FrameType | None = None
        self.chunk: dict[str, list[Any]] = {"texts": [], "steps": [], "prints": []}
        self.numbers: dict[str, int] = {}
        self.known: dict[tuple[str, object], int] = {}
        """A cache of text numbers, by a variable's name and marshalled value. Marshalling is quicker than formatting."""
        self.visible: set[int] = set()
        self.place: tuple[FrameType, int] | None = None
        self.steps = self.text_size = self.compared = self.output_size = 0
        self.overdue: list[tuple[int, int]] | None = None
        """The depth and line of the steps after the rounds ran out."""
        self.callers: dict[FrameType, int] = {}
        """The depth of each frame that was running then."""

    def on_event(self, frame: FrameType, event: str, _argument: object) -> Any:
        """Be the trace function."""
        if event == "call" and not is_traced(frame):
            return None
        self.outermost = self.outermost or frame
        if event == "line" and self.overdue is not None:
            self.overdue.append((self.callers.get(frame, len(self.callers) + 1), frame.f_lineno))
            if len(self.overdue) == LINES_TO_FIND_LOOP:
                self.budget.allow(0)
                sys.settrace(None)
        elif event == "line" and self.place != (frame, frame.f_lineno):
            self.step(frame, [])
        elif event == "call" and self.overdue is None and (caller := next(stack_of(frame.f_back), None)):
            # Each call from a generator expression is a round of its loop, so its line is a step again.
            if generators := list(generators_in(caller, frame)):
                self.step(caller, generators)
        return self.on_event

    def step(self, frame: FrameType, generators: Sequence[FrameType]) -> None:
        """Record the line that a frame is at, or stop tracing if the trace is full."""
        if self.steps < self.max_steps and self.text_size < MAX_TEXT and self.compared < MAX_COMPARED:
            with self.budget.unmetered():
                depth = sum(1 for _ in stack_of(frame))
                self.compared += 100 * depth
                self.record(frame, generators[-1].f_code.co_firstlineno if generators else frame.f_lineno, depth, generators)
        else:
            self.cut = True
            sys.settrace(None)

    def on_overwork(self, frame: FrameType) -> bool:
        """Let the code run a little longer, once, to see which loop it is stuck in."""
        if self.overdue is not None:
            return False
        self.overdue, self.cut = [], True
        self.callers = {caller: depth for depth, caller in enumerate(reversed(list(stack_of(frame))))}
        for caller in self.callers:
            caller.f_trace = self.on_event
        sys.settrace(self.on_event)
        return True

    def stuck_line(self) -> int:
        """Return the head of the loop that did not end: the first line of the outermost function that still moved."""
        return min(self.overdue)[1] if self.overdue else 0

    def on_print(self, text: str) -> None:
        """Note output of the current step."""
        kept = "" if self.cut else text[: MAX_OUTPUT - self.output_size]
        self.output_cut |= kept != text
        self.output_size += len(kept)
        if kept:
            self.chunk["prints"].append({"step": self.steps - 1, "text": kept})

    def record(self, frame: FrameType, line: int, depth: int, generators: Sequence[FrameType] = ()) -> None:
        """Add a step."""
        visible = {self.number_of_variable(name, value) for name, value in variables_of(frame, generators)}
        self.chunk["steps"].append([line, depth, self.number_of(frame.f_code.co_name), *(visible ^ self.visible)])
        self.visible, self.place = visible, (frame, line)
        self.steps += 1
        if self.steps % STEPS_PER_CHUNK == 0:
            self.flush()

    def record_error(self, frames: list[tuple[FrameType, int]]) -> None:
        """Add the step at which an error was raised."""
        if frames:
            self.record(*frames[-1], len(frames))

    def release_frames(self) -> None:
        """Let go of the user's frames, so that a traceback can be freed."""
        self.place, self.callers = None, {}

    def flush(self) -> None:
        """Send what has been recorded."""
        self.send(json.dumps(self.chunk))
        self.chunk = {name: [] for name in self.chunk}

    def number_of_variable(self, name: str, value: Any) -> int:
        """Return the number of the text "name=value"."""
        content = packed(value)
        if content is None:
            text = show(value)
            self.compared += 20 * len(text)
            return self.number_of(f"{name}={text}")
        self.compared += len(content)
        if (name, content) not in self.known:
            self.known[name, content] = self.number_of(f"{name}={show(value)}")
        return self.known[name, content]

    def number_of(self, text: str) -> int:
        """Return the position of a text among those of the trace."""
        if text not in self.numbers:
            self.numbers[text] = len(self.numbers)
            self.chunk["texts"].append(text)
            self.text_size += len(text)
        return self.numbers[text]
