# timeout: 0.5 s
import sys

while True:
    sys.stderr.write("x" * 100000)
