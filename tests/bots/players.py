"""Correct players for all games, written apart from the product. Other test bots build on them."""
import itertools
import sys
from collections import deque

WAYS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
ARROW = dict(zip(WAYS, ["⬆️", "➡️", "⬇️", "⬅️"]))


def places(rows, symbols):
    return [(y, x) for y, row in enumerate(rows) for x, c in enumerate(row) if c in symbols]


def search(rows, start, stride, walls, ways=WAYS, take=deque.popleft):
    found, waiting = {start: []}, deque([start])
    while waiting:
        y, x = take(waiting)
        for way in ways:
            dy, dx = WAYS[way]
            there = (y + stride * dy, x + stride * dx)
            if rows[y + dy][x + dx] not in walls and there not in found:
                found[there] = found[y, x] + [way]
                waiting.append(there)
    return found


def read_frame():
    return input().split("\t")


def way_out(rows):
    return search(rows, places(rows, "🍝")[0], 1, "⬛")[places(rows, "😮")[0]]


def spaghetti(plan=way_out):
    for way in plan(read_frame()):
        print(ARROW[way], flush=True)
        input()


def read_cave():
    return sys.stdin.read().splitlines()


def shortest(rows, walls="|-", **how):
    return search(rows, (1, 1), 2, walls, **how)[places(rows, "x")[0]]


def cave(plan=shortest):
    print("\n".join(plan(read_cave())))


def richest(rows, battery=100, orders=itertools.permutations, counts=range(5), walls="|-"):
    end, loot = places(rows, "x")[0], places(rows, "$")
    legs = {at: search(rows, at, 2, walls) for at in [(1, 1)] + loot}
    last_legs = {at: search(rows, at, 2, "|-")[end] for at in legs}
    for count in sorted(counts, reverse=True):
        routes = []
        for order in orders(loot, count):
            stops = [(1, 1), *order]
            pairs = list(zip(stops, stops[1:]))
            if all(b in legs[a] for a, b in pairs):
                routes.append(sum((legs[a][b] for a, b in pairs), []) + last_legs[stops[-1]])
        if routes and len(min(routes, key=len)) <= battery:
            return min(routes, key=len)
    return shortest(rows)


def cells_on(route):
    steps = (WAYS[way] for way in route)
    return list(
        itertools.accumulate(steps, lambda a, b: (a[0] + 2 * b[0], a[1] + 2 * b[1]), initial=(1, 1))
    )


def treasure(plan=richest, visits=set):
    rows = read_cave()
    route = plan(rows)
    print(len(route), sum(rows[y][x] == "$" for y, x in visits(cells_on(route))))
    print("\n".join(route))


def read_screen():
    lines = itertools.takewhile(lambda line: "=>" not in line, iter(input, None))
    return ["".join(line.split("|")[1:-1]) for line in lines if "|" in line]


def scout(view, safe=" *^>v<", sides=(0,)):
    cells = {(y, x): c for y, row in enumerate(view) for x, c in enumerate(row)}
    y, x = places(view, "^>v<")[0]
    waiting = [(y, x, "^>v<".index(view[y][x]), "")]
    seen = set()
    for y, x, heading, line in waiting:
        dy, dx = list(WAYS.values())[heading]
        sight = [cells.get((y + dy + side * dx, x + dx + side * dy)) for side in sides]
        if cells[y, x] == "*" or "?" in sight:
            return line
        if (y, x, heading) not in seen:
            seen.add((y, x, heading))
            waiting += [(y, x, (heading + turn) % 4, line + c) for turn, c in [(1, "R"), (3, "L")]]
            if cells.get((y + dy, x + dx), "▓") in safe:
                waiting.append((y + dy, x + dx, heading, line + "M"))
    return "Q"


def rover(plan=scout):
    while True:
        print(plan(read_screen()), flush=True)


DOORS = {11: "n", 12: "nes", 13: "es", 21: "n", 22: "sw", 23: "ew", 32: "ns", 33: "sw"}
COMPASS = {"n": ("(N)orth", 1), "e": ("(E)ast", 10), "s": ("(S)outh", -1), "w": ("(W)est", -10)}


def levers(
    is_way=lambda tile, reply: reply.lower() in list(DOORS[tile]),
    is_yes=lambda reply: reply in ("y", "Y"),
    offers=lambda tile, moved, pulled: moved,
    total=str,
):
    tile, pulled = 11, []
    while tile != 31:
        print("You can travel:", " or ".join(COMPASS[way][0] for way in DOORS[tile]) + ".")
        reply = input("Direction: ")
        moved = is_way(tile, reply)
        if moved:
            tile += COMPASS.get(reply[:1].lower(), ("", 0))[1]
        else:
            print("Not a valid direction!")
        if tile in (12, 22, 23, 32) and offers(tile, moved, pulled):
            if is_yes(input("Pull a lever (y/n): ")):
                pulled.append(tile)
                print(f"You received 1 coin, your total is now {total(len(pulled))}.")
    print(f"Victory! Total coins {total(len(pulled))}.")
