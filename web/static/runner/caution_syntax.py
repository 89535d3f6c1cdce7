"""Finds syntax that Python 3.8 rejects, also in code that never runs. Each finding is a line and a piece of code."""

import ast
import io
import tokenize
from collections.abc import Iterable, Iterator


def newer_syntax(source: str, tree: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.Match():
                yield node.lineno, "match"
            case ast.TypeAlias():
                yield node.lineno, f"type {node.name.id}"
            case ast.FunctionDef() | ast.ClassDef() if node.type_params:
                yield node.lineno, f"{node.name}[{listed(node.type_params)}]"
            case ast.ExceptHandler(type=ast.Tuple() as classes) if is_bare(classes):
                yield node.lineno, f"except {listed(classes.elts)}"
            case ast.Subscript(slice=ast.Tuple() as index) if is_bare(index) and ast.Starred in map(type, index.elts):
                yield node.lineno, f"[{listed(index.elts)}]"
    yield from newer_fstrings(source)


def listed(nodes: Iterable[ast.AST]) -> str:
    return ", ".join(map(ast.unparse, nodes))


def is_bare(items: ast.Tuple) -> bool:
    """Report whether a tuple is written without parentheses."""
    return any((item.lineno, item.col_offset) == (items.lineno, items.col_offset) for item in items.elts)


def newer_fstrings(source: str) -> Iterator[tuple[int, str]]:
    """Find f-strings whose expressions 3.8 cannot read, since it first takes the whole for a plain string."""
    starts: list[tokenize.TokenInfo] = []
    is_newer = False
    for token in tokenize.generate_tokens(io.StringIO(source, newline=None).readline):
        around = starts[:-1] if token.type in (tokenize.FSTRING_MIDDLE, tokenize.FSTRING_END) else starts
        for quote in (start.string.lstrip("fFrR") for start in around):
            is_newer |= quote in token.string or "\\" in token.string or (token.type == tokenize.NL and len(quote) == 1)
        if token.type == tokenize.FSTRING_START:
            starts.append(token)
        elif token.type == tokenize.FSTRING_END:
            (first_line, left), (line, right) = starts.pop().start, token.end
            if is_newer and not starts:
                yield first_line, token.line[left:right] if line == first_line else 'f"{…⏎…}"'
                is_newer = False
