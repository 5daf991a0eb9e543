"""Measures every figure in docs/performance.md, each beside its baseline.

Usage: run.py [SECTION...], from the project's root, on an idle machine.
"""
import json
import os
import statistics
import sys

from grading import grading
from load import ranking, server
from measure import (
    BOT,
    EXTRAS,
    REFEREE,
    maze_file,
    medians,
    peak_mib,
    pinned,
    run,
    scratch,
    seconds,
)

sys.path.append("tests/bots")
import players  # noqa: E402

ALGORITHMS = ["backtracker", "kruskal", "prim", "wilson", "division", "corridor"]
LOCKSTEP, SPAWN = EXTRAS / "lockstep", EXTRAS / "spawn"
RUNPIPE = os.environ.get("RUNPIPE")  # DOMjudge's, if you have built it.


def turns():
    for tiles, extra in [(21, 80000), (41, 80000), (101, 40000), (301, 8000), (1001, 0)]:
        maze = maze_file("spaghetti", "--size", f"{tiles}x{tiles}", "--algorithm", "kruskal")
        match = [REFEREE, "match", "spaghetti", f"{LOCKSTEP} {extra}", "--maze", maze, "--json"]
        baseline = [EXTRAS / "baseline", maze, LOCKSTEP, extra]
        pair = [REFEREE, "validate", "spaghetti", maze, maze, scratch, "=", LOCKSTEP, extra]
        theirs = [[RUNPIPE, "-o", "/dev/null", *pair], [RUNPIPE, *pair]] if RUNPIPE else []
        ours, tuned, *others = medians(match, pinned(baseline), *theirs, runs=3, statuses=(0, 42))
        turn = 1e6 * ours / json.loads(run(match))["moves"]
        yield f"{tiles} tiles: {turn:.1f} us a turn, {tuned / ours:.2f}x the pinned baseline" + "".join(
            f", {took / ours:.1f}x runpipe {name} its log"
            for name, took in zip(["with", "without"], others)
        )


def matches():
    sweep = [REFEREE, "time", "spaghetti", LOCKSTEP, "--size", "7x7", "--count"]
    one, two, floor = medians(
        [*sweep, 4000, "--jobs", 1], [*sweep, 4000, "--jobs", 2], [SPAWN, 4000, LOCKSTEP]
    )
    yield f"a confined 7x7 match: {one / 4:.2f} ms, {one / floor:.2f} bare launches; two jobs give {one / two:.2f}x"
    whole, bare = medians([SPAWN, 200, REFEREE, "match", "cave"], [SPAWN, 200, LOCKSTEP])
    yield f"a whole `match cave`: {whole * 5:.2f} ms, {whole / bare:.1f} bare launches"
    few, many = (peak_mib([*sweep, count]) for count in (1000, 100000))
    yield f"memory: {few:.1f} MiB for 1,000 matches, {many:.1f} MiB for 100,000, all solved"


def starts():
    python = run(["python3", "-c", "import sys; print(sys.executable)"]).decode().strip()
    bot, script = "bot/levers/solution.py", "referee/games/levers/sample-1.txt"
    copy = scratch / "levers.py"
    copy.write_text(open(bot).read())
    afresh = ["sh", "-c", f"for n in $(seq 300); do {python} -B {bot} < {script}; done"]
    warm, cold = medians(
        [REFEREE, "fuzz", "levers", copy, "--count", 300, "--jobs", 1, "--out", scratch],
        afresh,
        runs=3,
    )
    yield f"a warm Python match: {warm / 0.3:.1f} ms, {cold / warm:.1f}x as fast as a bare fresh start"
    students, marks = scratch / "levers-class", scratch / "levers-marks"
    students.mkdir()
    for number in range(120):
        (students / f"s{number}.py").write_text(f"{copy.read_text()}# {number}")
    took = seconds([REFEREE, "grade", "levers", students, "--out", marks, "--jobs", 1])
    yield f"a Python class of 120 on 50 cases, on one core: {took:.1f} s, {cold * 20 / took:.1f}x as fast"

    source = scratch / "competitor.cpp"
    source.write_text(
        "#include <bits/stdc++.h>\n" + open("docs/examples/cave_first_route.cpp").read()
    )
    match = f"echo // >> {source}; {REFEREE} match cave {source} --seed 1"
    first = seconds(["sh", "-c", match], (0, 1))
    ours, plain = medians(
        ["sh", "-c", match], ["g++", "-O2", source, "-o", scratch / "a.out"], statuses=(0, 1)
    )
    yield f"C++ from an edit to the verdict: {ours:.2f} s, {ours / plain:.0%} of g++ -O2; {first:.1f} s the first time"


def algorithms():
    flags = [
        "--benchmark_format=json",
        "--benchmark_repetitions=3",
        "--benchmark_min_time=0.1",
        "--benchmark_enable_random_interleaving=true",
    ]
    rows = json.loads(run([EXTRAS / "algorithms", *flags]))["benchmarks"]
    ms = {
        row["run_name"]: row["real_time"] / 1e6
        for row in rows
        if row.get("aggregate_name") == "median"
    }
    for i, name in enumerate(ALGORITHMS):
        carving, route = ms[f"generate/{i}"], ms[f"route/{i}"]
        yield (
            f"{name}: carved in {carving:.0f} ms, {carving / ms['plain_backtracker']:.1f}x the plain backtracker; "
            f"route in {route:.0f} ms, {ms[f'boost_graph/{i}'] / route:.1f}x faster than Boost.Graph "
            f"and {ms[f'plain_search/{i}'] / route:.1f}x than a plain search"
        )
    yield f"a route takes at most {max(row.get('bytes_a_tile', 0) for row in rows):.1f} bytes a tile"
    for game, size in [("spaghetti", "4001x4001"), ("cave", "2000x2000")]:
        (cat,) = medians(["cat", maze_file(game, "--size", size)])
        for job in ("parse", "print"):
            took = ms[f"{job}_{game}/0"]
            yield f"{job} the largest {game}: {took:.0f} ms, {took / 1000 / cat:.1f}x cat"


def bots():
    for tiles in (301, 1001):
        maze = maze_file("spaghetti", "--size", f"{tiles}x{tiles}", "--algorithm", "prim")
        times = [
            statistics.median(
                json.loads(run([REFEREE, "match", "spaghetti", bot, "--maze", maze, "--json"]))[
                    "time_s"
                ]
                for _ in range(5)
            )
            for bot in (f"{BOT} spaghetti", LOCKSTEP)
        ]
        yield f"maze-bot at {tiles} tiles: {times[0] * 1000:.1f} ms, {times[1] / times[0]:.1f}x faster than lockstep"
    for name, words in [
        ("the 4001x4001 corridor", ["spaghetti", "--size", "4001x4001", "--algorithm", "corridor"]),
        ("twenty treasures, all in reach", ["treasure", "--treasures", 20, "--battery", 1000]),
        ("a 99x99 Mars", ["rover", "--size", "99x99"]),
    ]:
        (bot,) = json.loads(
            run(
                [
                    REFEREE,
                    "time",
                    words[0],
                    f"{BOT} {words[0]} --battery 1000",
                    *words[1:],
                    "--count",
                    3,
                    "--seed",
                    5,
                    "--json",
                ]
            )
        )["bots"]
        yield f"maze-bot on {name}: {bot['worst_time_s']:.2f} s at worst"

    frontier = scratch / "frontier.py"
    frontier.write_text(open(players.__file__).read() + FRONTIER_SEARCH)
    ours, plain = json.loads(
        run(
            [
                REFEREE,
                "time",
                "rover",
                f"{BOT} rover",
                frontier,
                "--count",
                2000,
                "--seed",
                2027,
                "--json",
            ]
        )
    )["bots"]
    yield (
        f"rover: {ours['mean_points']:.1f} points against frontier search's {plain['mean_points']:.1f}, "
        f"in {ours['median_time_s'] * 1000:.1f} ms ({ours['worst_time_s'] * 1000:.1f} ms at worst)"
    )


# The nearest gold in sight, else the nearest look at an unseen cell.
FRONTIER_SEARCH = """
def frontier(view):
    to_gold = scout([row.replace("?", "#") for row in view])
    return scout(view, sides=(-1, 0, 1)) if to_gold == "Q" else to_gold
rover(frontier)
"""


def micromouse():
    maze = maze_file("spaghetti", "--size", "21x21", "--algorithm", "kruskal")
    turns = [REFEREE, "match", "spaghetti", f"{LOCKSTEP} 200000", "--maze", maze, "--json"]
    asking, drawing = (
        [REFEREE, "match", "micromouse", f"{EXTRAS / 'mouse'} {counts}", "--seed", 31]
        for counts in ("200000 0", "0 20000000")
    )
    turn, question, lines = medians(turns, asking, drawing, statuses=(0, 1))
    yield f"a question: {question * 5:.1f} us, {question / turn:.2f}x a spaghetti turn at 21 tiles"
    yield f"drawing: {20 / lines:.1f} million lines a second"
    folder = os.environ.get("MOUSE_MAZES")
    mazes = ["--mazes", folder] if folder else ["--count", 521, "--seed", 31]
    (took,) = medians([REFEREE, "time", "micromouse", f"{BOT} micromouse", *mazes], runs=3)
    yield f"maze-bot on {folder or '521 generated mazes'}: {took:.1f} s"


def exercises():
    turns = 100000
    case = scratch / "echo/data/secret/1.in"
    for path, text in [
        (case, f"{turns}\n"),
        (scratch / "echo/problem.yaml", "validation: custom interactive\n"),
        (scratch / "echo/output_validator/echo.cpp", open("tests/bench/echo.cpp").read()),
    ]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    match = [REFEREE, "match", scratch / "echo", EXTRAS / "echo"]
    run(match)  # This builds the validator.
    pair = [EXTRAS / "echo", case, case, scratch, "=", EXTRAS / "echo"]
    theirs = [[RUNPIPE, "-o", scratch / "log", *pair], [RUNPIPE, *pair]] if RUNPIPE else []
    ours, *others = medians(match, *theirs, runs=3, statuses=(0, 42))
    yield f"an interactive turn: {1e6 * ours / turns:.1f} us"
    for name, took in zip(["with", "without"], others):
        yield f"  {took / ours:.2f}x as fast as runpipe {name} its log"


def commands():
    sizes = {
        "spaghetti": ["61x61", "601x601", "4001x4001"],
        "cave": ["20x20", "200x200", "2000x2000"],
        "treasure": ["20x20", "200x200", "2000x2000"],
        "rover": ["15x5", "50x50", "99x99"],
        "levers": [None],
        "micromouse": ["16x16", "64x64", "256x256"],
    }
    replay = scratch / "replay.json"
    for game, size in ((game, size) for game in sizes for size in sizes[game]):
        maze = [game, "--seed", 77] + ["--size", size] * bool(size)
        maze += ["--battery", 5 * int(size.split("x")[0])] if game == "treasure" else []
        jobs = {
            "generate": ["generate", *maze],
            "match": ["match", *maze, "--replay", replay],
            "replay": ["replay", replay],
            "gif": ["replay", replay, "--gif", scratch / "r.gif"],
            "html": ["replay", replay, "--html", scratch / "r.html"],
        }
        times = medians(*([REFEREE, *job] for job in jobs.values()), runs=3)
        yield f"{game} {size or ''}: " + ", ".join(
            f"{job} {took * 1000:.0f} ms" for job, took in zip(jobs, times)
        )
    largest = ["spaghetti", "--size", "4001x4001", "--algorithm", "corridor"]
    yield f"the referee on the 4001x4001 corridor: {peak_mib([REFEREE, 'match', *largest]):.0f} MiB"


def gifs():
    wanderer = scratch / "wanderer.py"
    wanderer.write_text('print("➡\\n⬅\\n" * 500000)')
    for name, words in [
        ("301x301", ["--size", "301x301", "--algorithm", "backtracker"]),
        ("a million moves", [wanderer, "--size", "61x61", "--loops", 1]),
    ]:
        replay, gif = scratch / "replay.json", scratch / "r.gif"
        run(
            [REFEREE, "match", "spaghetti", *words, "--seed", 5, "--replay", replay],
            statuses=(0, 1),
        )
        (took,) = medians([REFEREE, "replay", replay, "--gif", gif], statuses=(0, 1))
        yield f"{name}: {took:.2f} s, {os.path.getsize(gif) / 1024:.0f} KiB"


for section in (
    turns,
    matches,
    starts,
    algorithms,
    bots,
    micromouse,
    exercises,
    commands,
    gifs,
    grading,
    ranking,
    server,
):
    if section.__name__ in sys.argv[1:] or len(sys.argv) == 1:
        for line in section():
            print(f"{section.__name__:<11}{line}", flush=True)
