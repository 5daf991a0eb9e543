import assert from "node:assert/strict";
import test from "node:test";
import { allJudged, hasLoaded, post, projector, serve, solver } from "./contest_support.js";
import { inspect, open, phone } from "./support.js";

test("a hundred names all come round on the screen, beside an address for the room", async (context) => {
  const { front, board } = await serve(context, "--size", "5x5", "--count", "1");
  for (let team = 0; team < 100; team++)
    await post(
      front,
      team === 7 ? `<b>${"W".repeat(60)}` : `Robotics Club ${team}`,
      team < 12 ? solver : "import os",
    );
  await allJudged(front);
  const page = await open(board, projector);
  await page.waitForSelector("text=The room cannot connect");
  assert.equal(await page.isVisible("#invitation img"), false);
  await hasLoaded(page, "#latest img");
  await inspect(await open(board, phone), "board-phone");

  await page.clock.install();
  await page.reload();
  const seen = new Set();
  for (let turn = 1; turn <= 3; turn++) {
    await page.waitForSelector(`text=Page ${turn} of 3`);
    const onScreen = (cells) =>
      cells
        .filter((cell) => cell.getBoundingClientRect().bottom <= innerHeight)
        .filter((cell) => cell.scrollWidth <= cell.clientWidth || cell.textContent.length > 60)
        .map((cell) => cell.textContent);
    for (const name of await page.locator("td.name").evaluateAll(onScreen)) seen.add(name);
    await inspect(page, `board-page-${turn}`);
    await page.clock.fastForward(8000);
  }
  assert.equal(seen.size, 100);
});

test("the room is given a QR code of its address", async (context) => {
  // The address is only shown. The server stays on loopback, at a port that has just been free.
  const { server, front } = await serve(context);
  server.kill("SIGKILL");
  await new Promise((wake) => server.on("exit", wake));
  await serve(context, "--port", new URL(front).port, "--address", "maze.example:8000");
  const page = await open(`${front}board`, projector);
  await page.waitForSelector("text=Enter at maze.example:8000");
  await hasLoaded(page, "#invitation img");
  await inspect(page, "board-invitation");
});

test("slow entries, unfinished judging, a failed GIF and a frozen server all show", async (context) => {
  const { server, front, board, organiser } = await serve(context, "--size", "5x5", "--time-limit", "4");
  const page = await open(board, projector);
  await page.route("**/gifs/*", (route) => route.abort(), { times: 1 });
  await post(front, "Slow", "while True: pass");
  await post(front, "Quick", solver);
  await fetch(`${organiser}/settings`, { method: "POST", body: new URLSearchParams({ closed: "yes" }) });
  await page.waitForSelector("text=Not final");
  await page.waitForSelector("text=This GIF did not load");
  await inspect(page, "board-not-final");
  await hasLoaded(page, "#latest img");
  await page.waitForSelector("text=Final results");
  await page.waitForSelector("text=Latest: Slow");

  server.kill("SIGSTOP");
  await page.waitForSelector("text=The server is not answering");
  await inspect(page, "board-frozen");
  server.kill("SIGCONT");
  await page.waitForSelector("#trouble", { state: "hidden" });
});
