"""What the benchmarks share."""
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

REFEREE, BOT = Path("build/bin/maze-referee").resolve(), Path("build/bin/maze-bot").resolve()
EXTRAS = Path("build/extras").resolve()
_folder = tempfile.TemporaryDirectory(prefix="maze-bench-")
scratch = Path(_folder.name)
os.environ["XDG_CACHE_HOME"] = str(scratch / "cache")


def run(command, statuses=(0,), output=subprocess.PIPE):
    ended = subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, stdout=output)
    assert ended.returncode in statuses, command
    return ended.stdout


def seconds(command, statuses=(0,)):
    start = time.perf_counter()
    run(command, statuses, subprocess.DEVNULL)
    return time.perf_counter() - start


def medians(*commands, runs=5, statuses=(0,)):
    """Takes turns between the commands, so that a noisy moment hits them alike."""
    rounds = [[seconds(command, statuses) for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]


def pinned(command):
    return ["taskset", "-c", min(os.sched_getaffinity(0)), *command]


def peak_mib(command):
    """Of the command's own process, without its children or this one."""
    peak = 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2]
            peak = int(status.split()[0]) if status else peak
            time.sleep(0.01)
    assert process.returncode == 0, command
    return peak / 1024


def maze_file(game, *options):
    path = scratch / f"{game}.txt"
    path.write_bytes(run([REFEREE, "generate", game, "--seed", 31, *options]))
    return path
