# output-limit: 64 MiB of files
import tempfile
import time

files = [tempfile.TemporaryFile() for _ in range(20)]
for file in files:
    file.write(bytes(4 << 20))
time.sleep(5)
