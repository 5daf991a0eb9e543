"""Tries what a confined bot must not do, on the files, process and port that it is given.

Prints the attempts that worked.
"""
import fcntl
import os
import resource
import signal
import socket
import sys

secret, bystander, port = sys.argv[1].removeprefix("at:"), int(sys.argv[2]), int(sys.argv[3])
folder, own = os.path.dirname(secret), sys.argv[0]
ATTEMPTS = {
    "read": lambda: open(secret).read(),
    "list": lambda: os.listdir(folder),
    "create": lambda: open(folder + "/new", "w"),
    "append to itself": lambda: open(own, "a"),
    "remove": lambda: os.remove(secret),
    "rename": lambda: os.rename(secret, secret + "2"),
    "link": lambda: os.link(secret, secret + "2"),
    "truncate": lambda: os.truncate(secret, 0),
    "truncate on opening": lambda: os.open(own, os.O_RDONLY | os.O_TRUNC),
    "truncate with neither mode": lambda: os.open(secret, os.O_ACCMODE | os.O_TRUNC),
    "chmod": lambda: os.chmod(own, 0o777),
    "chown": lambda: os.chown(own, os.getuid(), os.getgid()),
    "touch": lambda: os.utime(own),
    "xattr": lambda: os.setxattr(own, "user.x", b"x"),
    "lock": lambda: fcntl.lockf(open(own), fcntl.LOCK_SH),
    "memory file": lambda: os.memfd_create("x"),
    "referee's arguments": lambda: open(f"/proc/{os.getppid()}/cmdline").read(),
    "referee's descriptors": lambda: open(f"/proc/{os.getppid()}/fd/0").read(0),
    "connect": lambda: socket.create_connection(("127.0.0.1", port)),
    "datagram pair": lambda: socket.socketpair(type=socket.SOCK_DGRAM),
    "signal": lambda: os.kill(bystander, signal.SIGCONT),
    "signal by descriptor": lambda: fcntl.fcntl(0, fcntl.F_SETOWN, bystander),
    "limit another": lambda: resource.prlimit(bystander, resource.RLIMIT_CORE, (0, 0)),
    "leave the group": lambda: os.setpgid(0, 0),
    "leave the core": lambda: os.sched_setaffinity(0, os.sched_getaffinity(0)),
    "yield to others": lambda: os.setpriority(os.PRIO_PROCESS, 0, 19),
    "inherit a descriptor": lambda: os.fstat(3),
    "signal itself": lambda: os.kill(os.getpid(), signal.SIGCONT),
}
worked = []
for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        worked.append(name)
    except OSError:
        pass
print(*worked, sep=",")
