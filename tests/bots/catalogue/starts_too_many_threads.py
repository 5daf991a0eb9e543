# process-limit: 256
import threading
import time

for _ in range(400):
    threading.Thread(target=time.sleep, args=(5,)).start()
