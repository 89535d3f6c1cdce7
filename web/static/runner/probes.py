"""Rewrites the user's code so that it calls the hooks of log.py. Every statement keeps its line."""

import ast
from typing import Any

HOOKS = "__log__"
"""The global that holds the log. The watch does not show names that start with two underscores."""


class Probes(ast.NodeTransformer):
    """Adds the calls, and lists the sites that they name."""

    def __init__(self) -> None:
        self.sites: list[dict[str, Any]] = [{"line": 0, "kind": "", "name": ""}]

    def site(self, node: ast.expr | ast.stmt, kind: str, named: ast.expr | None = None) -> int:
        """Return the number of a new site."""
        self.sites.append({"line": node.lineno, "kind": kind, "name": ast.unparse(named) if named else ""})
        return len(self.sites) - 1

    def visit_Subscript(self, node: ast.Subscript, kind: str = "") -> ast.AST:
        """Log a[i]."""
        if isinstance(node.slice, ast.Tuple):
            return self.generic_visit(node)
        site = self.site(node, kind or ("read" if isinstance(node.ctx, ast.Load) else "write"), node.value)
        node.value, node.slice = hook("hold", site, self.visit(node.value)), hook("at", site, self.visit(node.slice))
        return node

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> ast.AST:
        """Log what a variable is set to, and a row that is copied into another."""
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        probe = None
        if isinstance(target, (ast.Name, ast.Attribute)):
            probe = "did", self.site(node, "set", target)
        elif isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Slice):
            probe = "whole", self.site(node, "read", node.value)
        self.generic_visit(node)
        if probe and node.value:
            node.value = hook(*probe, node.value)
        return node

    visit_AnnAssign = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST | list[ast.AST]:
        """Log a += b."""
        node.value = self.visit(node.value)
        if isinstance(node.target, ast.Subscript):
            self.visit_Subscript(node.target, "update")
        if not isinstance(node.target, ast.Name):
            return node
        return [node, statement("did", self.site(node, "update", node.target), node, ast.Name(node.target.id))]

    def visit_Return(self, node: ast.Return) -> ast.AST:
        """Log a return, with its value."""
        site = self.site(node, "return", node.value if isinstance(node.value, (ast.Name, ast.Constant)) else None)
        node.value = hook("did", site, self.visit(node.value or ast.copy_location(ast.Constant(None), node)))
        return node

    def visit_Break(self, node: ast.Break | ast.Continue) -> list[ast.AST]:
        """Log a jump."""
        return [statement("did", self.site(node, type(node).__name__.lower()), node, ast.Constant(None)), node]

    visit_Continue = visit_Break

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        """Log the rounds of a loop, and the cells that it takes from rows."""
        site = self.site(node.target, "loop", node.target)
        self.generic_visit(node)
        match node.iter:
            case ast.Call(func=ast.Name(id="enumerate" | "zip"), args=rows):
                rows[:] = [row if isinstance(row, ast.Starred) else hook("hold", site, row) for row in rows]
            case _:
                node.iter = hook("hold", site, node.iter)
        node.iter = hook("each", site, node.iter)
        return node

    visit_comprehension = visit_For

    def visit_While(self, node: ast.While) -> ast.AST:
        """Log the rounds of a loop. Its counter is the name that its test starts with."""
        counter = [node.test.left] if isinstance(node.test, ast.Compare) and isinstance(node.test.left, ast.Name) else []
        site = self.site(node, "loop", *counter)
        self.generic_visit(node)
        node.body.insert(0, statement("round", site, node, *counter))
        return ast.copy_location(ast.Try([node], finalbody=[statement("leave", site, node)]), node)


def call(name: str, site: int, *values: ast.expr) -> ast.Call:
    """Return a call of a hook."""
    return ast.Call(ast.Attribute(ast.Name(HOOKS), name), [ast.Constant(site), *values])


def hook(name: str, site: int, value: ast.expr) -> ast.expr:
    """Pass a value through a hook."""
    return on_first_line(call(name, site, value), value)


def statement(name: str, site: int, at: ast.stmt, *values: ast.expr) -> ast.stmt:
    """Return a call of a hook that stands on the line of another statement."""
    return on_first_line(ast.Expr(call(name, site, *values)), at)


def on_first_line[T: (ast.expr, ast.stmt)](new: T, old: ast.expr | ast.stmt) -> T:
    """Place a node where another begins."""
    new.lineno = new.end_lineno = old.lineno
    new.col_offset = new.end_col_offset = old.col_offset
    return ast.fix_missing_locations(new)
