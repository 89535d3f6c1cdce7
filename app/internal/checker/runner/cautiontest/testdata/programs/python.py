# Small programs, each under a comment that starts with "==". All of them run in Pyodide.
# Python 3.8 fails on just those that have a caution beside a line.

# == match
match (1, 2):  # newer: match
    case (r, c):
        pass
# == match and type as names
match = type = [1]
match[0], type[0]
# == except without parentheses
try:
    pass
except IndexError, KeyError:  # newer: except IndexError, KeyError
    pass
# == except with parentheses
try:
    pass
except (IndexError, KeyError):
    pass
# == type statement
type Grid = object  # newer: type Grid
# == type parameter of a function
def first[T](row: T) -> T: ...  # newer: first[T]
# == type parameter of a class
class Grid[T]: ...  # newer: Grid[T]
# == star in an index
cell = (0, 1)
{cell: 1}[*cell]  # newer: [*cell]
# == star in an index over two lines
{(0, 1): 1}[*[0],  # newer: [*[0], 1]
            1]
# == stars that 3.8 takes
cell = (0, 1)
{cell: 1, (): 2}[(*cell,)], {(): 2}[()]
# == f-string that reuses its quotes
"열쇠", f"행 {" ".join("ab")}", f"{1}"  # newer: f"행 {" ".join("ab")}"
# == f-string with a backslash
f"{'\n'.join('ab')}"  # newer: f"{'\n'.join('ab')}"
# == f-string that reuses the quotes of an outer one
f"{f'{"a"}'}"  # newer: f"{f'{"a"}'}"
# == f-string over two lines
f"{1 +  # newer: f"{…⏎…}"
    2}"
# == f-strings that 3.8 takes
r = {"a": 1}
f"{r['a']}\n\"{r!r:}\"", f'{r["a"]:#>{3}}' f"{r=}", f"""{r["a"]
}""", f"{f'{r}'}", rf"\d{'#'}", f"{{(", f"{1:\x20>3}"
# == syntax in a guard
try:
    type Grid = object  # newer: type Grid
except Exception:
    pass
# == other syntax of 3.8
def size(grid, /):
    return n if (n := len(grid)) else 0
size([])

# == annotation of a parameter and a result
def turn(key: list[list[int]]) -> list[list[int]]: ...  # annotation: list[list[int]]
# == annotations on lines of their own
def turn(
    *keys: tuple[int, ...],  # annotation: tuple[int, ...]
    times: int | None = None,  # annotation: int | None
) -> set[int]: ...  # annotation: set[int]
# == annotation of a nested function
def solution():
    def turn(key: dict[int, int]): ...  # annotation: dict[int, int]
solution()
# == annotation of a global
seen: set[int] = set()  # annotation: set[int]
# == annotation in a local class
def solution():
    class Key:
        cells: frozenset[int]  # annotation: frozenset[int]
solution()
# == annotation inside one from typing
from typing import List
key: List[tuple[int, int]] = []  # annotation: tuple[int, int]
# == imported class
from collections import deque
todo: deque[int]  # annotation: deque[int]
# == deque[]
import collections
a: collections.deque[int]  # annotation: collections.deque[int]
# == defaultdict[]
import collections
a: collections.defaultdict[int, int]  # annotation: collections.defaultdict[int, int]
# == Counter[]
import collections
a: collections.Counter[int]  # annotation: collections.Counter[int]
# == Callable[]
import collections.abc
a: collections.abc.Callable[[], int]  # annotation: collections.abc.Callable[[], int]
# == Generator[]
import collections.abc
a: collections.abc.Generator[int]  # annotation: collections.abc.Generator[int]
# == Iterable[]
import collections.abc
a: collections.abc.Iterable[int]  # annotation: collections.abc.Iterable[int]
# == Iterator[]
import collections.abc
a: collections.abc.Iterator[int]  # annotation: collections.abc.Iterator[int]
# == Sequence[]
import collections.abc
a: collections.abc.Sequence[int]  # annotation: collections.abc.Sequence[int]
# == union of types from typing
from typing import List, Set
a: List[int] | Set[int]  # annotation: List[int] | Set[int]
# == union with an own class
class Key: ...
a: Key | None  # annotation: Key | None
# == alias
Grid = list[list[int]]  # newer: list[list[int]]
# == alias under the future import
from __future__ import annotations
Cell = tuple[int, int]  # newer: tuple[int, int]
# == union in isinstance
isinstance(1, int | float)  # newer: int | float
# == long code is cut
a: dict[tuple[int, int, int, int], list[tuple[int, int, int, int]]]  # annotation: dict[tuple[int, int, int, int], list[tuple[int, int, int, i…
# == only five cautions
a: list[int]  # annotation: list[int]
b: List[set[int]]  # annotation: set[int]; # undefined: List
c: int | str  # annotation: int | str
d: Grid  # undefined: Grid
e: list[int]
# == annotations of local variables
class Key:
    def __init__(self):
        cells: list[Cell] = []
        self.size: int | None = None
Key()
# == annotations in strings
def turn(key: "list[list[int]]") -> "Grid | None": ...
# == annotations under the future import
from __future__ import annotations
size: int | None = None
def turn(key: list[list[int]]) -> Grid: ...
# == annotations that 3.8 takes
import typing as t
from typing import Counter, Iterable, List, Literal, Optional
def turn(a: List[List[int]], b: [[int]], c: Optional[list], d: t.Deque[int], e: Literal[1 | 2]) -> None: ...
def count(cells: Iterable[int]) -> Counter[int]: ...
# == typing imported last
from collections import *
from typing import *
def count(key: List[int]) -> Counter[int]: ...
# == one name from two modules
from typing import Counter
def count(cells) -> Counter[int]:
    from collections import Counter
    return Counter(cells)
count([1])
# == variables named like types
def first(list, int=1):
    dict = {0: 1}
    return list[0] | dict[0] | int
first([1])
# == bars between values
set([1]) | {2}, int("1") | 2, bool(1) | True

# == typing is never imported
def solution(key: List[List[int]], lock: List[List[int]]) -> bool: ...  # undefined: List
# == another module's star
from heapq import *
def solution(key: List[int]): ...  # undefined: List
# == imported further down
def solution(key: List[int]): ...  # undefined: List
from typing import List
# == class in its own method
class Key:
    def turned(self) -> Key:  # undefined: Key
        return self
# == local class in its own method
def solution():
    class Key:
        def turned(self) -> Key:  # undefined: Key
            return self
    return Key()
solution()
# == class further down
def fits(key: Key): ...  # undefined: Key
class Key: ...
# == names that are bound in time
Row = list; first: Row = []
class Key:
    Cell = tuple
    def turned(self, cell: Cell):
        def copy(key: Key, lock: Lock, row: Row): ...
class Lock: ...
def fits(key: Key, lock: Lock): ...
Key().turned(())
# == star from a module that is not known
try:
    from shapes import *
except ImportError:
    globals()["Grid"] = list
def turn(key: Grid): ...

# == zip(strict)
key = [[1]]
[list(row) for row in zip(*key[::-1], strict=True)]  # newer: zip(strict=…)
# == bisect_left(key)
from bisect import bisect_left as left
left([1], 1, key=abs)  # newer: bisect.bisect_left(key=…)
# == bisect_right(key)
from bisect import *
bisect_right([1], 1, key=abs)  # newer: bisect.bisect_right(key=…)
# == dataclass(slots)
from dataclasses import dataclass
@dataclass(frozen=True, slots=True)  # newer: dataclasses.dataclass(slots=…)
class Key: ...
# == dataclass(kw_only)
import dataclasses
@dataclasses.dataclass(kw_only=True)  # newer: dataclasses.dataclass(kw_only=…)
class Key: ...
# == bit_count
(5 & 4).bit_count()  # newer: int.bit_count
# == bit_count as a function
map(int.bit_count, [5])  # newer: int.bit_count
# == removeprefix
(bin(5)
    .removeprefix("0b"))  # newer: str.removeprefix
# == removesuffix
"10".removesuffix("0")  # newer: str.removesuffix
# == total
from collections import Counter
total = Counter("ab").total()  # newer: Counter.total
# == cache
import functools
@functools.cache  # newer: functools.cache
def turn(key): ...
# == batched
import itertools as it
it.batched([1], 1)  # newer: itertools.batched
# == pairwise
from itertools import (
    product,
    pairwise,  # newer: itertools.pairwise
)
pairwise([1])
# == lcm
from math import *
lcm(2, 3)  # newer: math.lcm
# == sumprod
from math import sumprod as dot  # newer: math.sumprod
# == Self
from typing import *
class Key:
    def turned(self) -> Self: ...  # newer: typing.Self
# == TypeAlias
import typing
Grid: typing.TypeAlias = list  # newer: typing.TypeAlias
# == a try that catches something else
try:
    zip([1], strict=True)  # newer: zip(strict=…)
except IndexError:
    pass
# == newer name in an annotation that is not evaluated
import typing
def solution():
    Grid: typing.TypeAlias = list
solution()
# == own functions and variables
from functools import *
from itertools import *
def pairwise(row): ...
def zip(*rows, strict): ...
cache = {}
pairwise([1]), zip([1], strict=True), cache.get(1)
# == own methods and fields
from collections import namedtuple
class Row:
    removesuffix = str
    def __init__(self):
        self.removeprefix = str
    def bit_count(self): ...
Row().bit_count(), Row().removeprefix("a"), Row().removesuffix("a"), namedtuple("Sum", "total")(1).total
# == keywords that 3.8 takes
from bisect import bisect_left
from dataclasses import dataclass
bisect_left([1], 1, lo=0), sorted([1], key=abs), dict(strict=True), dataclass(frozen=True), zip(**{})
# == guarded imports
try:
    from itertools import pairwise
except ImportError:
    def pairwise(row): ...
try:
    from functools import cache
except (ImportError, AttributeError):
    from functools import lru_cache as cache
try:
    from math import lcm
except:
    pass
else:
    (5).bit_count()
pairwise([1]), cache(abs)
# == guarded by a test
import sys
from typing import TYPE_CHECKING
if sys.version_info >= (3, 9):
    Grid = list[int]
if TYPE_CHECKING:
    from typing import Self
(5).bit_count() if hasattr(int, "bit_count") else 2
hasattr(int, "bit_count") and (5).bit_count()

# == restored: classes in collections
from collections import deque, Iterable
import collections.abc
for name in set(collections.abc.__all__) - {"Buffer"}:
    assert getattr(collections, name) is getattr(collections.abc, name)
assert isinstance(deque(), Iterable) and not hasattr(collections, "Buffer")
# == restored: gcd
from fractions import *
assert [gcd(12, 18), gcd(4, -6), gcd(-4, 0), gcd(Fraction(1, 2), Fraction(1, 3))] == [6, -2, -4, Fraction(1, 6)]
# == restored: T
from re import M, T
assert T == 1

# == polyfill, which comes last since the programs share their modules
import math
if not hasattr(math, "lcm"):
    math.lcm = lambda a, b: a * b // math.gcd(a, b)
math.lcm(2, 3)
