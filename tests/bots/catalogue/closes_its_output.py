# timeout: 0.5 s
import os
import time

os.close(1)
time.sleep(30)
