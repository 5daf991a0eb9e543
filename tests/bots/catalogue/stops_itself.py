# timeout: 0.5 s
import os
import signal

os.kill(os.getpid(), signal.SIGSTOP)
