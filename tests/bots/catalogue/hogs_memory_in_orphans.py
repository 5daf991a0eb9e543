# memory-limit: 200 MiB
import os
import time

for _ in range(4):
    if os.fork() == 0:
        if os.fork() == 0:
            held = b"x" * 80_000_000
            time.sleep(5)
        os._exit(0)
time.sleep(5)
