"""Finds lines that run here and fail in Python 3.8, which the contest is reported to run.

A false alarm is worse than a miss, so whatever is in doubt passes.
"""

import ast
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from caution_names import Names
from caution_syntax import newer_syntax
from caution_tables import GENERICS, KEYWORDS, METHODS, NAMES

MAX_CAUTIONS = 5
MAX_CODE = 60

CATCHES_ABSENCE = re.compile(r"\b((Import|ModuleNotFound|Attribute|Name|Type)Error|(Base)?Exception)\b")
TESTS_VERSION = {"version_info", "hasattr", "TYPE_CHECKING"}
PLAIN_TYPES = {"bool", "float", "int", "str"}


class Context(NamedTuple):
    """Where a node stands."""

    function_end: float = math.inf
    has_local_variables: bool = False
    is_annotation: bool = False


def cautions(source: str) -> list[dict[str, int | str]]:
    """Return the first few cautions by line, or none if the source does not parse."""
    try:
        tree = ast.parse(source)
        findings = {*failures(tree), *((line, "newer", code) for line, code in newer_syntax(source, tree))}
    except Exception:  # A check must not fail for the sake of a caution.
        return []
    return [{"line": line, "kind": kind, "code": shortened(code)} for line, kind, code in sorted(findings)[:MAX_CAUTIONS]]


def shortened(code: str) -> str:
    return code if len(code) <= MAX_CODE else code[:MAX_CODE - 1] + "…"


def failures(tree: ast.Module) -> Iterator[tuple[int, str, str]]:
    """Find what 3.8 parses, and then fails to evaluate."""
    names = Names(tree)
    skips_annotations = "__future__.annotations" in names.origins.get("annotations", ())
    pending: list[tuple[ast.AST, Context]] = [(tree, Context())]
    while pending:
        node, context = pending.pop()
        if context.is_annotation and skips_annotations:
            continue
        if isinstance(node, (ast.Subscript, ast.BinOp)) and is_newer_type(node, names):
            yield node.lineno, "annotation" if context.is_annotation else "newer", ast.unparse(node)
            continue
        if context.is_annotation and isinstance(node, ast.Name) and names.is_unbound(node, context.function_end):
            yield node.lineno, "undefined", node.id
        yield from ((line, "newer", code) for line, code in newer_names(node, names))
        pending += evaluated_children(node, context)


def evaluated_children(node: ast.AST, context: Context) -> Iterator[tuple[ast.AST, Context]]:
    """Yield a node's children, without those that 3.8 skips or whose failure the file expects."""
    for field, value in ast.iter_fields(node):
        inner = context
        match node, field:
            case ast.AnnAssign(), "annotation" if context.has_local_variables:
                continue
            case ast.Try(handlers=handlers), "body" | "orelse" if any(map(catches_absence, handlers)):
                continue
            case ast.If(test=test) | ast.IfExp(test=test) | ast.BoolOp(values=[test, *_]), _ if tests_version(test):
                continue
            case _, "annotation" | "returns":
                inner = context._replace(is_annotation=True)
            case ast.FunctionDef(end_lineno=int(end)) | ast.AsyncFunctionDef(end_lineno=int(end)), "body":
                inner = Context(end, has_local_variables=True)
            case ast.ClassDef(), "body":
                inner = Context(context.function_end)
        children = value if isinstance(value, list) else [value]
        yield from ((child, inner) for child in children if isinstance(child, ast.AST))


def catches_absence(handler: ast.ExceptHandler) -> bool:
    return not handler.type or bool(CATCHES_ABSENCE.search(ast.unparse(handler.type)))


def tests_version(test: ast.expr) -> bool:
    return any(getattr(node, "id", getattr(node, "attr", "")) in TESTS_VERSION for node in ast.walk(test))


def is_newer_type(node: ast.Subscript | ast.BinOp, names: Names) -> bool:
    """Report whether a node is a type such as list[int] or int | None."""
    if isinstance(node, ast.Subscript):
        return names.origin(node.value) in GENERICS
    return isinstance(node.op, ast.BitOr) and (is_type(node.left, names) or is_type(node.right, names))


def is_type(node: ast.expr, names: Names) -> bool:
    """Report whether an operand of | is plainly a type, and not a number or a set."""
    if isinstance(node, ast.Constant):
        return node.value is None
    origin = names.origin(node.value if isinstance(node, ast.Subscript) else node)
    return origin in PLAIN_TYPES or origin in GENERICS or origin.startswith("typing.")


def newer_names(node: ast.AST, names: Names) -> Iterator[tuple[int, str]]:
    """Find the entries of the tables that the node itself uses. An import by name is blamed, and not its uses."""
    match node:
        case ast.ImportFrom():
            yield from ((alias.lineno, name) for alias in node.names if (name := f"{node.module}.{alias.name}") in NAMES)
        case ast.Name() if node.id in names.starred and names.origin(node) in NAMES:
            yield node.lineno, names.origin(node)
        case ast.Attribute() if (name := names.origin(node)) in NAMES or name in METHODS:
            yield node.end_lineno or node.lineno, name
        case ast.Call(func=called):
            for keyword in node.keywords:
                if (call := f"{names.origin(called)}({keyword.arg}=…)") in KEYWORDS:
                    yield keyword.lineno, call
            if isinstance(called, ast.Attribute) and called.attr not in names.own_attributes:
                yield from ((called.end_lineno or node.lineno, method) for method in METHODS if method.endswith(f".{called.attr}"))
