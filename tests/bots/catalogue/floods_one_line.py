# output-limit: 1 MiB
while True:
    print("x" * 100000, end="")
