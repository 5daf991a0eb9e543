# wall: move 1
print("⬆", flush=True)
while True:
    pass
