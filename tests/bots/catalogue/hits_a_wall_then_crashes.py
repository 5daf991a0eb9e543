# wall: row 2, column 2
import os

os.write(1, "⬆".encode())
os.abort()
