# stalled: no line end
input()
print("➡", end="", flush=True)
input()
