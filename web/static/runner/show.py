"""Writes values as text. It runs none of the user's code and writes no addresses, so that watching changes nothing."""

import marshal
from array import array
from collections import deque
from collections.abc import Callable, Iterable
from numbers import Number
from typing import Any

from surroundings import is_own

MAX_VALUE = 120_000
"""Characters in one value: enough for the padded board of a 64×64 lock."""
MAX_DEPTH = 5
MAX_ITEMS = 40_000
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]", dict: "{}"}


def show(value: object) -> str:
    """Write a value much as Python does, but an object of the user's with its fields."""
    if is_huge(value):
        return f"{type(value).__name__} …"
    try:
        text = repr(value) if packed(value) else Writer().write(value, 0)
    except Exception:
        return "…"
    return text if len(text) <= MAX_VALUE else text[:200] + "…"


def packed(value: Any) -> bytes | None:
    """Return the value marshalled, or None unless it is made of the built-in types alone."""
    try:
        return marshal.dumps(... if is_huge(value) else value, 2)
    except (ValueError, MemoryError):
        return None


def is_huge(value: Any) -> bool:
    """Report whether a value is too long to look at."""
    return (type(value) in BRACKETS or type(value) is str) and len(value) > MAX_VALUE


def has_fields(value: object) -> bool:
    """Report whether a value is an object of one of the user's classes, and not a collection."""
    return is_own(type(value)) and type(value).__dictoffset__ != 0 and not issubclass(type(value), tuple(BRACKETS))


class Writer:
    """Writes one value that holds more than the built-in types."""

    def __init__(self) -> None:
        self.items_left = MAX_ITEMS

    def write(self, value: Any, depth: int) -> str:
        """Return the text of a value that is nested this deep."""
        kind = type(value)
        is_plain = issubclass(kind, (Number, str, bytes, bytearray, range, array)) and not is_own(kind)
        if value is None or is_plain:
            return repr(value)
        if depth == MAX_DEPTH:
            return "…"

        def inner(item: object) -> str:
            return self.write(item, depth + 1)

        if has_fields(value):
            return f"{kind.__name__}({self.join(vars(value).items(), lambda field: f'{field[0]}={inner(field[1])}')})"
        base: Any = next((base for base in BRACKETS if issubclass(kind, base)), None)
        if base is None:
            return f"<{kind.__name__}>"
        if base is dict:
            items = self.join(dict.items(value), lambda pair: f"{inner(pair[0])}: {inner(pair[1])}")
        else:
            items = self.join(base.__iter__(value), inner)
        text = BRACKETS[base][0] + items + BRACKETS[base][1]
        return text if kind in (list, tuple, set, dict) else f"{kind.__name__}({text})"

    def join[T](self, items: Iterable[T], write: Callable[[T], str]) -> str:
        """List items, as far as the allowance for the whole value reaches."""
        texts = []
        for item in items:
            self.items_left -= 1
            texts.append(write(item) if self.items_left >= 0 else "…")
            if self.items_left < 0:
                break
        return ", ".join(texts)
