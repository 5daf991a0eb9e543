# crash: SIGKILL
import os

os.kill(os.getpid(), 9)
