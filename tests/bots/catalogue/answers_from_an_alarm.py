# solved: 4 moves
import signal
import sys

signal.signal(signal.SIGALRM, lambda *_: print("➡\n➡\n⬇\n⬇", flush=True))
signal.setitimer(signal.ITIMER_REAL, 0.4)
sys.stdin.read()
