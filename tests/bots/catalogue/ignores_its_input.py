# solved: 200004 moves
print("➡\n⬅\n" * 100000 + "➡\n➡\n⬇\n⬇")
