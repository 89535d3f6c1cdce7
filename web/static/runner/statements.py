"""Compiles a file one top-level statement at a time.

A statement that fails can then be skipped, and the search for a fix compiles only
the function that it has changed.
"""

import __future__

import ast
import re
from functools import lru_cache
from itertools import pairwise
from types import CodeType
from typing import NamedTuple

from budget import FILENAME

STARTS_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\W\d]|@")
DEFINITION = re.compile(r"(?:def|class|async)\b|@")
CALLS_SOLUTION = re.compile(r"(?<!def )\bsolution\s*\(")


class Statement(NamedTuple):
    """One top-level statement, or a few."""

    code: CodeType
    is_test: bool
    """It calls solution."""
    text: str
    """Its source, after an empty line for each line above it."""

    def rewritten(self, rewriter: ast.NodeTransformer) -> Statement:
        """Return the statement with its syntax tree changed."""
        flags = self.code.co_flags & __future__.annotations.compiler_flag
        return self._replace(code=compile(rewriter.visit(ast.parse(self.text)), FILENAME, "exec", flags, dont_inherit=True))


def compile_file(source: str) -> list[Statement]:
    """Return the file's statements, or raise its SyntaxError."""
    lines = source.split("\n")
    try:
        return compile_pieces(lines, likely_starts(lines))
    except SyntaxError:
        compile(source, FILENAME, "exec", dont_inherit=True)
        return compile_pieces(lines, exact_starts(source))


def likely_starts(lines: list[str]) -> list[int]:
    """Guess where statements start, without parsing. A wrong guess does not compile."""
    return [i for i, line in enumerate(lines) if STARTS_STATEMENT.match(line) and not lines[i - 1].startswith("@")]


def exact_starts(source: str) -> list[int]:
    """Return the indexes of the lines at which statements start."""
    statements = [node for node in ast.parse(source).body if node.col_offset == 0]
    return [min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1 for node in statements]


def compile_pieces(lines: list[str], starts: list[int]) -> list[Statement]:
    """Compile the lines in pieces that begin at starts."""
    bounds = sorted({0, *starts, len(lines)})
    statements, flags = [], 0
    for start, end in pairwise(bounds):
        statements.append(compile_piece(start, "\n".join(lines[start:end]), flags))
        flags |= statements[-1].code.co_flags & __future__.annotations.compiler_flag
    return statements


@lru_cache(maxsize=256)
def compile_piece(start: int, text: str, flags: int) -> Statement:
    """Compile text as if it stood after that many lines."""
    padded = "\n" * start + text + "\n"
    code = compile(padded, FILENAME, "exec", flags, dont_inherit=True)
    return Statement(code, "solution" in code.co_names and not DEFINITION.match(text) and bool(CALLS_SOLUTION.search(text)), padded)


def enclosed_solution(source: str) -> tuple[int, str] | None:
    """Return the line of a solution that is defined inside a class or a function, and what encloses it."""
    for outer in ast.walk(ast.parse(source)):
        if isinstance(outer, (ast.ClassDef, ast.FunctionDef)):
            for inner in outer.body:
                if isinstance(inner, ast.FunctionDef) and inner.name == "solution":
                    return inner.lineno, f"{'class' if isinstance(outer, ast.ClassDef) else 'def'} {outer.name}"
    return None
