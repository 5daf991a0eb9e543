"""Levers: the whole game."""
WAYS = {
    "N": ("(N)orth", 0, 1),
    "E": ("(E)ast", 1, 0),
    "S": ("(S)outh", 0, -1),
    "W": ("(W)est", -1, 0),
}
OPEN = {
    (1, 3): "ES",
    (2, 3): "EW",
    (3, 3): "SW",
    (1, 2): "NES",
    (2, 2): "SW",
    (3, 2): "NS",
    (1, 1): "N",
    (2, 1): "N",
}
LEVERS = {(2, 3), (1, 2), (2, 2), (3, 2)}
GOAL = (3, 1)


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
