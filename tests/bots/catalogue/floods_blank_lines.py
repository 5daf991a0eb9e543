# output-limit: 256 MiB
while True:
    print(" " * 100000)
