# output-limit: 64 MiB of files
import os
import time

for _ in range(3000):
    os.mkdir("deeper", 0o300)
    os.chdir("deeper")
time.sleep(5)
