# unfinished: without making a move
import os
import time

if os.fork() == 0:
    time.sleep(30)
