"""Checks the Python source on stdin against the contest rules, without running it.

Prints "reading", then for a fault the verdict and the message.
"""
import ast
import sys
from typing import Iterator, Optional

MODULES = {"sys", "time", "os", "importlib"}
FUNCTIONS = {"eval", "exec", "__import__"}
MOST_LISTED = 100
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


def is_banned(module: str) -> bool:
    return module.split(".")[0] in MODULES


def is_borrowed(module: str, name: str) -> bool:
    """Whether module.name is a banned module that the other has imported, as in random._os."""
    return name.lstrip("_") in MODULES and (module, name) != ("datetime", "time")


def literal(node: ast.AST) -> Optional[str]:
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return str(ast.literal_eval(node)) if is_text else None


def name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def imported_modules(nodes: list[ast.AST]) -> dict[str, str]:
    """Each module by the name that the program has for it."""
    imports = (node for node in nodes if isinstance(node, ast.Import))
    modules = {alias.asname or alias.name: alias.name for node in imports for alias in node.names}
    return {"builtins": "builtins", "__builtins__": "builtins", **modules}


def harmless_imports(nodes: list[ast.AST]) -> set[ast.AST]:
    """The uses of __import__ that plainly name a module that is allowed."""
    calls = (node for node in nodes if isinstance(node, ast.Call) and node.args)
    return {
        call.func
        for call in calls
        if name_of(call.func) == "__import__"
        and not is_banned(literal(call.args[0]) or "os")
        and literal(call.args[0]) != "builtins"
    }


def nodes_in_scope(scope: ast.AST) -> Iterator[ast.AST]:
    """Includes each function or class that the scope defines, but not what is inside."""
    pending = list(ast.iter_child_nodes(scope))
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, SCOPES):
            pending.extend(ast.iter_child_nodes(node))


def name_bound_by(node: ast.AST) -> str:
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        return node.name
    if isinstance(node, ast.arg):
        return node.arg
    if isinstance(node, ast.alias):
        return node.asname or node.name
    return node.id if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else ""


def uses_of_builtins(scope: ast.AST, outer_names: set[str]) -> Iterator[ast.Name]:
    """The uses of banned functions' names that do not mean something of the program's own."""
    nodes = list(nodes_in_scope(scope))
    bindings = [(name_bound_by(node), getattr(node, "lineno", 0)) for node in nodes]
    bindings = [(name, line) for name, line in bindings if name in FUNCTIONS]
    names = {name for name, _ in bindings}
    # A function's names hold throughout it. Elsewhere, as in `eval = eval`, only from the next line.
    is_function = not isinstance(scope, (ast.Module, ast.ClassDef))
    for node in nodes:
        if isinstance(node, SCOPES):
            seen_inside = outer_names if isinstance(scope, ast.ClassDef) else outer_names | names
            yield from uses_of_builtins(node, seen_inside)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in FUNCTIONS:
            bound = {name for name, line in bindings if is_function or line < node.lineno}
            if node.id not in outer_names | bound:
                yield node


def breaches(tree: ast.AST) -> Iterator[tuple[int, str]]:
    nodes = list(ast.walk(tree))
    modules, harmless = imported_modules(nodes), harmless_imports(nodes)
    for use in uses_of_builtins(tree, set()):
        if use not in harmless:
            yield use.lineno, f"uses {use.id}"
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                if is_banned(alias.name):
                    yield node.lineno, f"imports {alias.name}"
        elif isinstance(node, ast.ImportFrom):
            module = node.module or ""
            if is_banned(module):
                yield node.lineno, f"imports from {module}"
            for alias in node.names:
                is_builtin = module == "builtins" and alias.name in FUNCTIONS
                if is_builtin or is_borrowed(module, alias.name):
                    yield node.lineno, f"imports {alias.name}"
        elif isinstance(node, ast.Attribute):
            module = modules.get(name_of(node.value), "")
            is_builtin = module == "builtins" and node.attr in FUNCTIONS
            if is_builtin or node.attr == "__import__" or module and is_borrowed(module, node.attr):
                yield node.lineno, f"uses {node.attr}"
        elif isinstance(node, ast.Call) and name_of(node.func) == "getattr" and len(node.args) > 1:
            owner, name = modules.get(name_of(node.args[0])), literal(node.args[1])
            if owner == "builtins" and name in FUNCTIONS:
                yield node.lineno, f"uses {name}"


def main() -> None:
    print("reading", flush=True)
    try:
        # As bytes, so that a BOM or a coding line means what it will when the file runs.
        tree = ast.parse(sys.stdin.buffer.read())
    except SyntaxError as error:
        print(f"build-error line {error.lineno or 1} is not valid Python: {error.msg}")
        if line := (error.text or "").rstrip().partition("\n")[0][:200]:
            print(line, "^".rjust(min(error.offset or 1, len(line) + 1)), sep="\n")
    except ValueError:
        print("build-error the file is not text; save it as UTF-8")
    else:
        found = [f"line {number} {what}" for number, what in sorted(set(breaches(tree)))]
        if found:
            listed = ", ".join(found[:MOST_LISTED]) + (", and more" if found[MOST_LISTED:] else "")
            rule = "no sys, time, os, importlib, eval or exec"
            print(f"rejected {listed}; the contest rules allow {rule}")


main()
