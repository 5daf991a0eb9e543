# stalled: flush=True
import sys

for frame in sys.stdin:
    print("➡")
