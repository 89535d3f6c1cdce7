"""Records what a call reads and writes, for package replay. protocol.d.ts describes the events."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

ROUND, LEAVE, CELL, NO_ROW, DID, CONTENTS = range(6)
NUMBER, BOOLEAN, GRID = range(1, 4)

SEQUENCES = (list, tuple)
SCALARS = frozenset([int, bool, float, str, type(None)])
DIGITS = {number: str(number) for number in range(10)}
LARGEST = 2**31 - 1
CELLS_PER_EVENT = 1500
"""Comparing a grid of so many cells takes the room of an event, which bounds the time that a log takes."""


def is_grid(value: Any) -> bool:
    """Report whether a value is a square matrix of at least the contest's smallest size."""
    return (
        type(value) in SEQUENCES
        and len(value) >= 3
        and all(type(row) in SEQUENCES and len(row) == len(value) for row in value)
        and SCALARS.issuperset(map(type, chain(*value)))
    )


def is_number(value: Any) -> bool:
    """Report whether a value is an integer that an event can hold."""
    return type(value) is int and -LARGEST <= value <= LARGEST


@dataclass
class Grid:
    """A matrix that the code has used."""

    number: int
    rows: Any
    logged: Any = None
    """A copy of the rows, as the log last told them."""


class Log:
    """The hooks that probes.py makes the code call. They record nothing before start, or once the log is full."""

    def __init__(self, max_events: int, step: Callable[[], int]) -> None:
        self.max_events, self.step = max_events, step
        self.room = 0.0
        self.events: list[tuple[int, ...]] = []
        self.contents: dict[str, int] = {}
        self.held: dict[int, list[Any]] = {}
        """What each site is about to index or to loop over."""
        self.grids: dict[int, Grid] = {}
        self.rows: dict[int, tuple[Grid, int, Any]] = {}
        """The grid and the index through which a row was last reached. Holding the row keeps its id from being used again."""

    def start(self, key: Any, lock: Any) -> None:
        """Begin with the two grids that solution is given."""
        self.room = self.max_events
        for number, rows in enumerate((key, lock)):
            self.grids[id(rows)] = Grid(number, rows)
            self.grid_of(0, rows)

    def finish(self) -> dict[str, Any]:
        """Stop, and return the record."""
        cut, self.room = self.room <= 0, 0
        return {"events": self.events, "contents": list(self.contents), "cut": cut}

    def add(self, kind: int, site: int, *details: int) -> None:
        """Add an event."""
        if self.room > 0:
            self.room -= 1
            self.events.append((kind, site, self.step(), *details))

    def grid_of(self, site: int, value: Any) -> Grid | None:
        """Return the grid that a value is, if any, and log its contents if they have changed."""
        grid = self.grids.get(id(value))
        if grid is None:
            if not is_grid(value):
                return None
            grid = self.grids[id(value)] = Grid(len(self.grids), value)
        self.room -= len(value) ** 2 / CELLS_PER_EVENT
        if value != grid.logged:
            rows = value if is_grid(value) else []
            grid.logged = type(value)(row[:] for row in rows)
            self.rows.update((id(row), (grid, index, row)) for index, row in enumerate(rows))
            text = "".join(map(DIGITS.get, chain(*rows), repeat("?")))
            shares_rows = len(set(map(id, rows))) < len(rows)
            self.add(CONTENTS, site, grid.number, self.contents.setdefault(text, len(self.contents)), int(shares_rows))
        return grid

    def access(self, site: int, container: Any, index: Any) -> None:
        """Log the use of a row's cells, or note the use of a grid's row."""
        if owner := self.rows.get(id(container)):
            self.grid_of(site, owner[0].rows)
            for col in range(len(container))[index] if type(index) is slice else [index]:
                if is_number(col):
                    self.add(CELL, site, owner[0].number, owner[1], col)
        elif (grid := self.grid_of(site, container)) and is_number(index):
            if -len(container) <= index < len(container):
                self.rows[id(container[index])] = (grid, index, container[index])
            else:
                self.add(NO_ROW, site, grid.number, index)

    def hold[T](self, site: int, container: T) -> T:
        """Be the a of a[i], or what a loop goes through."""
        if self.room > 0:
            self.held.setdefault(site, []).append(container)
        return container

    def at[T](self, site: int, index: T) -> T:
        """Be the i of a[i]."""
        if self.room > 0 and self.held.get(site):
            self.access(site, self.held[site].pop(), index)
        return index

    def whole[T](self, site: int, row: T) -> T:
        """Be a row that is assigned to a slice."""
        if self.room > 0:
            self.access(site, row, slice(None))
        return row

    def each[T](self, site: int, items: Iterable[T]) -> Iterable[T]:
        """Be the items of a for loop."""
        return self.rounds(site, iter(items), self.held.pop(site, [])) if self.room > 0 else items

    def rounds[T](self, site: int, items: Iterator[T], containers: list[Any]) -> Iterator[T]:
        """Yield each item in a round of its own."""
        try:
            for index, item in enumerate(items):
                self.round(site, item)
                for container in containers if self.room > 0 else ():
                    self.access(site, container, index)
                yield item
        finally:
            self.leave(site)

    def round(self, site: int, counter: Any = None) -> None:
        """Begin a round of a loop."""
        self.add(ROUND, site, *([NUMBER, counter] if is_number(counter) else []))

    def leave(self, site: int) -> None:
        """End a loop."""
        self.add(LEAVE, site)

    def did[T](self, site: int, value: T) -> T:
        """Be a value that is assigned or returned, or None before a jump."""
        if self.room <= 0:
            return value
        if isinstance(value, int) and is_number(int(value)):
            self.add(DID, site, BOOLEAN if type(value) is bool else NUMBER, int(value))
        elif grid := self.grid_of(site, value):
            self.add(DID, site, GRID, grid.number)
        else:
            self.add(DID, site)
        return value
