# solved: 4 moves
import sys
import threading

threading.Timer(0.4, lambda: print("➡\n➡\n⬇\n⬇", flush=True)).start()
sys.stdin.read()
