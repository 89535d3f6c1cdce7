"""Tells what the names in a file stand for. Scopes are not told apart, so a name with two meanings has no known one."""

import ast
import builtins
from collections import defaultdict
from importlib import import_module

KNOWN_STARS = {"bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "sys", "typing"}
"""Modules that are safe to import, to see what their star brings."""


class Names:
    """The names of one file."""

    def __init__(self, tree: ast.Module) -> None:
        self.origins: dict[str, set[str]] = defaultdict(set)
        self.bound_on: dict[str, list[int]] = defaultdict(list)
        self.starred: set[str] = set()
        self.own_attributes: set[str] = set()
        for node in ast.walk(tree):
            self.read(node)

    def read(self, node: ast.AST) -> None:
        match node:
            case ast.Import():
                for alias in node.names:
                    package = alias.name.partition(".")[0]
                    self.bind(alias.asname or package, node, alias.name if alias.asname else package)
            case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]) if module in KNOWN_STARS:
                members = vars(import_module(module))
                for name in members.get("__all__", members):
                    self.bind(name, node, f"{module}.{name}")
                    self.starred.add(name)
            case ast.ImportFrom():
                for alias in node.names:
                    self.bind(alias.asname or alias.name, node, f"{node.module}.{alias.name}")
            case ast.Attribute(ctx=ast.Store()):
                self.own_attributes.add(node.attr)
            case ast.ClassDef():
                self.bind(node.name, node)
                self.own_attributes.update(map(member_name, node.body))
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name) | ast.FunctionDef(name=name) | ast.TypeVar(name=name):
                self.bind(name, node)

    def bind(self, name: str, node: ast.stmt | ast.expr | ast.arg | ast.TypeVar, origin: str = "") -> None:
        self.origins[name].add(origin)
        self.bound_on[name].append(node.end_lineno or node.lineno)

    def origin(self, node: ast.AST) -> str:
        """Return the full name of a built-in or of something imported, such as "collections.deque", or else ""."""
        if isinstance(node, ast.Name):
            first, *others = self.origins.get(node.id, [node.id])
            return "" if others else first
        if isinstance(node, ast.Attribute) and node.attr not in self.own_attributes and (owner := self.origin(node.value)):
            return f"{owner}.{node.attr}"
        return ""

    def is_unbound(self, name: ast.Name, function_end: float) -> bool:
        """Report whether a name has no value yet. What follows the function around it has run before the call."""
        if "*" in self.origins or name.id in vars(builtins):
            return False
        return all(name.lineno < line <= function_end for line in self.bound_on[name.id])


def member_name(statement: ast.stmt) -> str:
    match statement:
        case ast.FunctionDef(name=name) | ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(target=ast.Name(name)):
            return name
    return ""
