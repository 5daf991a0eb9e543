# bad-output: \x1b[2J
print("\x1b[2J")
