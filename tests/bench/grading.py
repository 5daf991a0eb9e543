"""Grades a mixed class, against the same builds and runs with no referee."""
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from measure import REFEREE, run, scratch, seconds

JAVA = """
public class Robot {
  public static void main(String[] arguments) throws Exception {
    String cave = new String(System.in.readAllBytes());
    String[] route = new String[cave.length()], words = {"up", "right", "down", "left"};
    int[] steps = {-42, 1, 42, -1};
    var queue = new java.util.ArrayDeque<Integer>();
    route[43] = "";
    for (int at = 43; cave.charAt(at) != 'x'; at = queue.remove())
      for (int way = 0; way < 4; way++)
        if (cave.charAt(at + steps[way]) == ' ' && route[at + 2 * steps[way]] == null) {
          route[at + 2 * steps[way]] = route[at].concat(words[way]).concat("\\n");
          queue.add(at + 2 * steps[way]);
        }
    System.out.print(route[cave.indexOf('x')]);
  }
}
"""
JVM = ["-XX:+UseSerialGC", "-XX:-UsePerfData"]
BARE = {
    "robot.cpp": (["g++", "-O2", "-std=gnu++20", "robot.cpp", "-o", "../bot"], ["../bot"]),
    "robot.py": (["true"], [sys.executable, "robot.py"]),
    "Robot.java": (
        [
            "javac",
            "-J-XX:TieredStopAtLevel=1",
            *("-J" + flag for flag in JVM),
            "-d",
            "..",
            "Robot.java",
        ],
        ["java", *JVM, "-cp", "..", "Robot"],
    ),
}


def hand_in(folder, count, names):
    code = {
        "robot.cpp": open("docs/examples/cave_first_route.cpp").read() + "// ",
        "robot.py": open("docs/examples/cave_first_route.py").read() + "# ",
        "Robot.java": JAVA + "// ",
    }
    files = [folder / f"student{i}" / "src" / names[i % len(names)] for i in range(count)]
    for i, file in enumerate(files):
        file.parent.mkdir(parents=True)
        file.write_text(f"{code[file.name]}{i}\n")
    return files


def run_bare(file, caves):
    build, start = BARE[file.name]
    subprocess.run(build, cwd=file.parent, check=True)
    for cave in caves:
        subprocess.run(start, cwd=file.parent, input=cave, stdout=subprocess.DEVNULL, check=True)


def grading():
    files = hand_in(scratch / "class", 120, list(BARE))
    grade = [REFEREE, "grade", "cave", scratch / "class", "--out", scratch / "marks"]
    first, again = seconds(grade), seconds(grade)
    caves = [run([REFEREE, "generate", "cave", "--seed", seed]) for seed in range(50)]
    start = time.perf_counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(lambda file: run_bare(file, caves), files))
    bare = time.perf_counter() - start
    yield f"120 mixed submissions on 50 caves: {first:.0f} s, {first / bare:.2f}x the bare builds and runs; again {again:.2f} s"

    hand_in(scratch / "year", 1200, ["robot.py"])
    grade = [REFEREE, "grade", "cave", scratch / "year", "--out", scratch / "more", "--count", 3]
    yield f"1,200 Python submissions on 3 caves: {seconds(grade):.0f} s; again {seconds(grade):.2f} s"
