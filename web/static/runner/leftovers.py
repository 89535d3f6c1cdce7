"""Frees the memory that runaway code has left behind, without crashing the interpreter."""

import sys
import traceback

from surroundings import MODULE


def free_memory(error: BaseException) -> None:
    """After a MemoryError, drop the user's variables, so that the harness can go on."""
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
        vars(sys.modules[MODULE]).clear()


def unlink(error: BaseException) -> None:
    """Free a traceback from its far end. Python would recurse along it, and a deep one overflows the browser's stack."""
    entries, entry = [], error.__traceback__
    error.__traceback__ = None
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    while entries:
        entries.pop().tb_next = None
    if error.__context__:
        unlink(error.__context__)
