# output-limit: 10 million moves
while True:
    print("➡\n⬅\n" * 10000)
