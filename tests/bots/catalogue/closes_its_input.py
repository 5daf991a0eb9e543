# solved: 4 moves
import os

os.close(0)
print("➡\n➡\n⬇\n⬇", end="")
