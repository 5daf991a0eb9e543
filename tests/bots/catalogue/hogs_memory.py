# memory-limit: 200 MiB
import time

held = b"x" * 400_000_000
time.sleep(5)
