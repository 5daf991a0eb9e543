"""Compiles a script and imports the standard modules that it names, then forks a copy for each match.

Usage: python -c THIS SCRIPT [ARGUMENT...], with a socket as all three streams. referee/process/fork_server.hpp has the
protocol. Any other output, or an exception, makes the referee start the script afresh instead.
"""
import sys

del sys.path[0]  # Nothing of the bot's may run in this process.

import _ast  # noqa: E402
import _socket  # noqa: E402
import atexit  # noqa: E402
import gc  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402

MOST_SOURCE_BYTES = 256 * 1024
ACT_WHEN_IMPORTED = {"this", "antigravity"}
GENERATOR = type(_ for _ in ())


def read_source(path: str) -> bytes:
    with open(path, "rb") as file:
        source = file.read(MOST_SOURCE_BYTES + 1)
    if len(source) > MOST_SOURCE_BYTES:
        raise ValueError("it is too long to compile outside the limits")
    return source


def import_standard_modules(path: str, own_modules: dict[str, str], seen: set[str]) -> None:
    """Those that the file imports at its top level, itself or through the bot's own modules."""
    tree = compile(read_source(path), path, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    names = []
    for statement in getattr(tree, "body"):
        if isinstance(statement, _ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.level == 0:
            names.append(statement.module or "")
    for name in names:
        top = name.partition(".")[0]
        if own_modules.get(top, "").endswith(".py") and top not in seen:
            seen.add(top)
            import_standard_modules(own_modules[top], own_modules, seen)
        elif top in sys.stdlib_module_names and top not in ACT_WHEN_IMPORTED:
            __import__(name)


def prepare(script: str) -> None:
    """Leaves sys.path as the script would have found it."""
    folders = [os.path.dirname(os.path.realpath(script))]
    if search_path := os.environ.pop("BOT_PYTHONPATH", ""):
        os.environ["PYTHONPATH"] = search_path
        folders += search_path.split(":")
    own_modules = {
        name.removesuffix(".py"): os.path.join(folder, name)
        for folder in reversed(folders)
        for name in os.listdir(folder)
    }
    import_standard_modules(script, own_modules, set())
    # The script may put any of its folders on the path.
    own_names = own_modules.keys() | {
        name.removesuffix(".py")
        for top in folders
        for _, _, files in os.walk(top)
        for name in files
    }
    if not own_names.isdisjoint(sys.modules.keys() - {"__main__"}):
        raise ImportError("one of its own files has the name of a standard module")
    sys.path[:0] = folders


def serve() -> None:
    """Returns only in a copy, once that may start."""
    referee = _socket.socket(fileno=os.dup(0))
    folder = os.getcwd()
    sys.stdout.flush()
    gc.freeze()  # Otherwise each collection would touch, and so copy, every page.
    while True:
        referee.send(b"ready")
        _, ((_, _, rights),), _, _ = referee.recvmsg(1, _socket.CMSG_SPACE(12))
        streams = memoryview(rights).cast("i")
        copy = os.fork()
        for number, stream in enumerate(streams):
            if copy == 0:
                os.dup2(stream, number)
            os.close(stream)
        if copy == 0:
            break
        os.waitpid(copy, 0)
    os.chdir(folder)  # It may have been made anew.
    referee.send(b"%d" % os.getpid())
    referee.recv(1)
    referee.close()


def with_finalizers() -> list[object]:
    """What the script has made that would still act when it is destroyed."""
    things = gc.get_objects()
    kinds = {kind for kind in set(map(type, things)) if hasattr(kind, "__del__")}
    kinds -= {io.StringIO, io.BytesIO}
    if not kinds:
        return []
    return [
        thing
        for thing in things
        if type(thing) in kinds and not (type(thing).__module__ == "_io" and thing.closed)
    ]


def exit_quickly_if_alike() -> None:
    """Python's own way out takes every module apart, which in a copy costs more than most matches.

    It shows only through finalizers, so it is left to Python if there is any but a generator's.
    """
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    left = with_finalizers()
    generators = [thing for thing in left if isinstance(thing, GENERATOR)]
    if "ctypes" in sys.modules or len(generators) < len(left):
        return gc.unfreeze()
    for generator in generators:
        generator.close()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    os._exit(0)


del sys.argv[0]
code = compile(read_source(sys.argv[0]), sys.argv[0], "exec", dont_inherit=True)
prepare(sys.argv[0])
loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", sys.argv[0])
sys.modules["__main__"] = type(sys)("__main__")
vars(sys.modules["__main__"]).update(
    __file__=sys.argv[0],
    __cached__=None,
    __loader__=loader,
    __builtins__=sys.modules["builtins"],
    __annotations__={},
)
serve()
try:
    exec(code, vars(sys.modules["__main__"]))
except SystemExit as request:
    if request.code is not None and repr(request.code) != "0":
        raise
exit_quickly_if_alike()
