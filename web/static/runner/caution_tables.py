"""What Python 3.8 lacks, as far as a solution to a grid problem might use it."""

NAMES = {
    "functools.cache", "itertools.batched", "itertools.pairwise", "math.lcm", "math.sumprod", "typing.Self", "typing.TypeAlias",
}

METHODS = {"Counter.total", "int.bit_count", "str.removeprefix", "str.removesuffix"}

KEYWORDS = {
    "bisect.bisect_left(key=…)", "bisect.bisect_right(key=…)", "dataclasses.dataclass(kw_only=…)", "dataclasses.dataclass(slots=…)",
    "zip(strict=…)",
}

GENERICS = {
    "dict", "frozenset", "list", "set", "tuple", "collections.Counter", "collections.defaultdict", "collections.deque",
    "collections.abc.Callable", "collections.abc.Generator", "collections.abc.Iterable", "collections.abc.Iterator",
    "collections.abc.Sequence",
}
"""Classes that 3.8 has, but that take no subscript there."""
