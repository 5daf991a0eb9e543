"""The model solution. What it prints is the right answer."""
WAYS = {
    "N": ("(N)orth", 0, 1),
    "E": ("(E)ast", 1, 0),
    "S": ("(S)outh", 0, -1),
    "W": ("(W)est", -1, 0),
}
OPEN = {
    (1, 2): "ES",
    (2, 2): "ESW",
    (3, 2): "EW",
    (4, 2): "SW",
    (1, 1): "N",
    (2, 1): "NE",
    (3, 1): "W",
}
LEVERS = {(2, 2), (3, 1), (4, 2)}
GOAL = (4, 1)


def ask(prompt: str) -> str:
    return input(prompt + "\n").upper()


def play() -> None:
    x, y, coins = 1, 1, 0
    while (x, y) != GOAL:
        print("You can travel:", " or ".join(WAYS[way][0] for way in OPEN[x, y]) + ".")
        way = ask("Direction:")
        if way not in list(OPEN[x, y]):
            print("Not a valid direction!")
            continue
        x, y = x + WAYS[way][1], y + WAYS[way][2]
        if (x, y) in LEVERS and ask("Pull a lever (y/n):") == "Y":
            coins += 1
            print(f"You received 1 coin, your total is now {coins}.")
    print(f"Victory! Total coins {coins}.")


play()
