"""A busy minute for a contest server of its own, on loopback."""
import asyncio
import contextlib
import json
import re
import statistics
import subprocess
import time

from measure import REFEREE, scratch

SECONDS, BOARDS, UPLOADS, IDLERS = 60, 200, 200, 100


class Crowd:
    def __init__(self, port):
        self.port, self.end = port, time.monotonic() + SECONDS
        self.page_times, self.gif_times, self.verdicts = [], [], []
        self.code = open("docs/examples/spaghetti_wall_follower.py").read()

    async def request(self, path, form=""):
        head = f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip, br\r\n"
        if form:
            head += f"Content-Type: multipart/form-data; boundary=b\r\nContent-Length: {len(form.encode())}\r\n"
        start = time.monotonic()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(f"{head}\r\n{form}".encode())
        answer = await reader.read()
        writer.close()
        self.page_times.append(time.monotonic() - start)
        assert answer.startswith(b"HTTP/1.1 200"), answer
        return answer.partition(b"\r\n\r\n")[2]

    async def idle(self):
        while time.monotonic() < self.end:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            await reader.read()
            writer.close()

    async def watch_board(self, delay):
        await asyncio.sleep(delay)
        await self.request("/board")
        shown = None
        while time.monotonic() < self.end:
            latest = json.loads(await self.request("/api/board"))["latest"]
            if latest and latest != shown:
                await self.request((shown := latest)["gif"])
            await asyncio.sleep(2)

    async def upload(self, number, code):
        part = "--b\r\nContent-Disposition: form-data; name="
        form = f'{part}"name"\r\n\r\nteam {number}\r\n{part}"file"; filename="m.py"\r\n\r\n{code}\r\n--b--\r\n'
        return json.loads(await self.request("/api/submissions", form))

    async def enter(self, number):
        await asyncio.sleep(number * SECONDS / UPLOADS)
        await self.request("/")
        entry = {**await self.upload(number, self.code), "status": "queued", "has_gif": False}
        while not entry["has_gif"] and time.monotonic() < self.end + 300:
            if entry["status"] == "queued":
                at_front = time.monotonic()
            await asyncio.sleep(0.05 if entry.get("place", 0) < 5 else 0.7)
            entry = json.loads(await self.request(f"/api/submissions/{entry['id']}"))
        self.gif_times.append(time.monotonic() - at_front)
        while "verdict" not in entry and time.monotonic() < self.end + 300:
            await asyncio.sleep(0.7)
            entry = json.loads(await self.request(f"/api/submissions/{entry['id']}"))
        await self.request(f"/entries/{entry['id']}")
        self.verdicts.append(entry.get("verdict"))

    async def arrive(self):
        await asyncio.gather(
            *(self.idle() for _ in range(IDLERS)),
            *(self.watch_board(2 * i / BOARDS) for i in range(BOARDS)),
            *(self.enter(i) for i in range(UPLOADS)),
        )


@contextlib.contextmanager
def serving(name):
    command = [REFEREE, "serve", "--port", "0", "--data", scratch / name]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield Crowd(int(re.search(r":(\d+)/", process.stdout.readline())[1]))
        finally:
            process.kill()


def ranking():
    """Eight entries of one plain search, and one that searches twice, on an idle server."""
    search = (
        open("bot/spaghetti/solution.py")
        .read()
        .partition("# In bytes")[0]
        .replace("import sys", "")
    )
    play = "for move in shortest_route(rows):\n    print(move)\n    input()\n"
    plain = f"{search}rows = input().split('\\t')\n{play}"
    twice = plain.replace(play, f"shortest_route(rows)\n{play}")

    async def time_of(crowd, number, code):
        entry = await crowd.upload(number, code)
        while "verdict" not in entry:
            await asyncio.sleep(0.5)
            entry = json.loads(await crowd.request(f"/api/submissions/{entry['id']}"))
        return entry["time_s"] * 1000

    with serving("ranking") as crowd:
        *same, slower = [
            asyncio.run(time_of(crowd, *entry)) for entry in enumerate([plain] * 8 + [twice])
        ]
    yield f"identical entries: {min(same):.1f} to {max(same):.1f} ms in total; one that searches twice: {slower:.1f} ms"


def server():
    with serving("contest") as crowd:
        asyncio.run(crowd.arrive())
    p99 = statistics.quantiles(crowd.page_times, n=100)[98]
    yield f"{len(crowd.page_times)} requests, p99 {p99 * 1000:.0f} ms; {crowd.verdicts.count('solved')} of {UPLOADS} uploads solved"
    yield f"from the front of the queue to the GIF: median {statistics.median(crowd.gif_times):.2f} s, worst {max(crowd.gif_times):.2f} s"
