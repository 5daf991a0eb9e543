# output-limit: 64 MiB of files
import time

for number in range(20):
    open(str(number), "wb").write(bytes(4 << 20))
time.sleep(5)
