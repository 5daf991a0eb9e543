import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import test, { after } from "node:test";
import { desktop, example, folder, inspect, open, phone, program } from "./support.js";

const server = spawn(program, ["serve", "--port", "0", "--size", "25x19"], {
  cwd: folder,
  stdio: ["ignore", "pipe", "ignore"],
});
after(() => server.kill());
const [front, board, organiser] = String(await once(server.stdout, "data")).match(/http\S+/g);
const bot = example("spaghetti_wall_follower.py");
const awkwardName = "<img src=x onerror=alert(1)>";

async function enter(device, name, code) {
  const page = await open(front, device);
  await page.fill("[name=name]", name);
  await page.setInputFiles("[name=file]", {
    name: "maze.py",
    mimeType: "text/x-python",
    buffer: Buffer.from(code),
  });
  await page.click("button");
  return page;
}

const gifHasLoaded = (page) => page.waitForFunction(() => document.querySelector("img")?.naturalWidth > 0);

test("an evening, from the first upload to the close", async () => {
  const projector = await open(board, { viewport: { width: 1920, height: 1080 } });
  for (const [size, device, name] of [
    ["desktop", desktop, "Team Penne"],
    ["phone", phone, awkwardName],
  ]) {
    await inspect(await open(front, device), `front-${size}`);
    const page = await enter(device, name, bot);
    await page.waitForSelector("text=Solved all 5 hidden mazes");
    await gifHasLoaded(page);
    await inspect(page, `entry-${size}`);
  }
  const rejected = await enter(phone, "Rule Bender", "\nfrom os import system");
  await rejected.waitForSelector("text=line 2 imports from os");
  await inspect(rejected, "entry-rejected");
  await (await enter(desktop, "Big", "#".repeat(300_000))).waitForSelector("text=too large");

  await projector.waitForSelector("text=Rule Bender");
  await gifHasLoaded(projector);
  assert.ok((await projector.textContent("tbody")).includes(awkwardName));
  await inspect(projector, "board-projector");
  const pocket = await open(board, phone);
  await gifHasLoaded(pocket);
  await inspect(pocket, "board-phone");

  const desk = await open(organiser, desktop);
  await desk.fill("#entry-2 [name=style]", "9");
  await desk.click("#entry-2 button");
  await desk.check("#entry-3 [name=hidden]");
  await desk.click("#entry-3 button");
  await desk.click("text=Rank by style");
  await desk.click("text=Close submissions");
  await desk.waitForSelector("text=Reopen");
  await inspect(desk, "organiser-desktop");
  await inspect(await open(organiser, phone), "organiser-phone");
  await projector.waitForSelector("text=Submissions are closed");
  assert.deepEqual(await projector.locator("tbody td:nth-child(2)").allTextContents(), [
    awkwardName,
    "Team Penne",
  ]);
  await desk.click("#entry-1 >> text=Source");
  await desk.waitForSelector("text=def choose_move");
});
