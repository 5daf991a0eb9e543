"""A depth-first search, which walks back when a cell has no new neighbour."""
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
BACK = {"N": "S", "E": "W", "S": "N", "W": "E"}

y, x = 0, 0
seen = {(y, x)}
trail: list[str] = []
while (view := input()) != "done":
    around = {way: (y + dy, x + dx) for way, (dy, dx) in STEPS.items()}
    new = [way for way, cell in zip(STEPS, view) if cell != "#" and around[way] not in seen]
    way = new[0] if new else BACK[trail.pop()]
    trail += new[:1]
    y, x = around[way]
    seen.add((y, x))
    print(way, flush=True)
