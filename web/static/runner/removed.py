"""Puts back names that the contest's Python 3.8 has and this one lacks, so that importing them works here too."""

import collections.abc
import fractions
import re


def gcd(a: int, b: int) -> int:
    """Unlike math.gcd, keep the sign of b, and take fractions too."""
    while b:
        a, b = b, a % b
    return a


def restore() -> None:
    """Change the modules, once."""
    classes = set(collections.abc.__all__) - {"Buffer"}  # 3.8 has no Buffer.
    vars(collections).update({name: getattr(collections.abc, name) for name in classes})
    vars(fractions).update(gcd=gcd, __all__=[*fractions.__all__, "gcd"])
    vars(re).update(T=1)  # Editors add "from re import T" when they complete a variable T.
