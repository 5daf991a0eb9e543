# timeout: flush=True
import os
import select

while True:
    if select.select([0], [], [], 5)[0]:
        os.read(0, 999)
        print("➡")
