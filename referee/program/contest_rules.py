"""Checks the Python source on stdin against the contest rules, without running it.

Prints "reading", then for a fault a line with the verdict and the message.
"""
import ast
import sys
from typing import Iterator, Optional

MODULES = {"sys", "time", "os", "importlib"}
FUNCTIONS = {"eval", "exec", "__import__"}


def is_banned(module: str) -> bool:
    return module.split(".")[0] in MODULES


def literal(node: ast.AST) -> Optional[str]:
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return str(ast.literal_eval(node)) if is_text else None


def is_name(node: ast.AST, names: set[str]) -> bool:
    return isinstance(node, ast.Name) and node.id in names


def names_of_builtins(nodes: list[ast.AST]) -> set[str]:
    aliases = (node for node in nodes if isinstance(node, ast.alias))
    renamed = {alias.asname for alias in aliases if alias.name == "builtins"}
    return {"builtins", "__builtins__"} | {name for name in renamed if name}


def harmless_imports(nodes: list[ast.AST]) -> set[ast.AST]:
    """The uses of __import__ that plainly name a module that is allowed."""
    calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
    return {
        call.func
        for call in calls
        if is_name(call.func, {"__import__"})
        and not is_banned(literal(call.args[0]) or "os")
        and literal(call.args[0]) != "builtins"
    }


def breaches(tree: ast.AST) -> Iterator[tuple[int, str]]:
    nodes = list(ast.walk(tree))
    builtins, harmless = names_of_builtins(nodes), harmless_imports(nodes)
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                if is_banned(alias.name):
                    yield node.lineno, f"imports {alias.name}"
        elif isinstance(node, ast.ImportFrom):
            if is_banned(node.module or ""):
                yield node.lineno, f"imports from {node.module}"
            banned = FUNCTIONS if node.module == "builtins" else {"os", "sys"}
            for alias in node.names:
                if alias.name in banned:
                    yield node.lineno, f"imports {alias.name}"
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            if node.id in FUNCTIONS and node not in harmless:
                yield node.lineno, f"uses {node.id}"
        elif isinstance(node, ast.Attribute) and node.attr in FUNCTIONS:
            if node.attr == "__import__" or is_name(node.value, builtins):
                yield node.lineno, f"uses {node.attr}"
        elif isinstance(node, ast.Call) and is_name(node.func, {"getattr"}):
            if len(node.args) > 1 and is_name(node.args[0], builtins):
                if literal(node.args[1]) in FUNCTIONS:
                    yield node.lineno, f"uses {literal(node.args[1])}"


def main() -> None:
    print("reading", flush=True)
    try:
        # As bytes, so that a BOM or a coding line means what it will when the file runs.
        tree = ast.parse(sys.stdin.buffer.read())
    except SyntaxError as error:
        print(f"build-error line {error.lineno or 1} is not valid Python: {error.msg}")
    except ValueError:
        print("build-error the file is not text; save it as UTF-8")
    else:
        for line, what in sorted(breaches(tree))[:1]:
            rule = "no sys, time, os, importlib, eval or exec"
            print(f"rejected line {line} {what}; the contest rules allow {rule}")


main()
