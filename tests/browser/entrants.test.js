import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, mkdirSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { enter, hasLoaded, pick, serve, solver } from "./contest_support.js";
import { desktop, folder, inspect, open, phone, referee } from "./support.js";

test("an entrant is remembered, ranked, and can move to a second device", async (context) => {
  const { front } = await serve(context, "--size", "25x19");
  const name = "<img src=x onerror=alert(1)>";
  const page = await enter(front, name, solver);
  await page.waitForSelector("text=Rank 1 of 1.");
  await hasLoaded(page, "#gif");
  await inspect(page, "entry-desktop");

  await page.click("text=enter again");
  assert.equal(await page.inputValue("[name=name]"), name);
  await pick(page, `for _ in range(3000000): pass\n${solver}`);
  await page.dblclick("button");
  await page.waitForSelector("text=beaten by an earlier entry, which has rank 1");
  await page.goto(front);
  assert.equal(await page.locator("#mine li").count(), 2);
  await page.click("text=Use a second device");
  await page.click("text=A sample input");
  assert.match(await page.textContent("main"), /10 seconds, 512 MiB.*ranking is by time/s);
  await inspect(page, "front-desktop");

  const link = await page.getAttribute("#private", "href");
  const second = await open(link, phone);
  assert.equal(await second.locator("#mine li").count(), 2);
  await inspect(second, "front-phone");
  await second.click("text=Entry 1");
  await hasLoaded(second, "#gif");
  await inspect(second, "entry-phone");

  const other = await enter(front, "Other", "pass");
  await other.waitForSelector("text=It is not ranked");
  await other.goto(link);
  await other.waitForSelector("text=has entries of its own");
});

test("a name belongs to its first browser", async (context) => {
  const { front } = await serve(context);
  await (await enter(front, "Sam", "pass")).waitForURL(/entries/);
  const page = await enter(front, " sAm\u200b", "pass", { device: phone });
  await page.waitForSelector("text=has that name already");
  await inspect(page, "front-name-taken");
  await page.fill("[name=name]", "\u200b");
  await page.click("button");
  await page.waitForSelector("text=Please give a name");
});

test("mistakes are explained in terms that an entrant can use", async (context) => {
  const { front } = await serve(context, "--size", "9x9");
  const page = await open(front, phone);
  for (const [file, code, expected] of [
    ["maze.ipynb", '{"nbformat": 4}', /Jupyter notebook/],
    ["maze.zip", "PK\x03\x04", /upload the \.py itself/],
    ["maze.py", "#".repeat(300_000), /too large/],
    ["maze.py", "import os\n\neval('1')", /line 1 imports os, line 3 uses eval/],
    ["maze.py", "x = 1\nprint(x +)", /line 2 is not valid Python.*\nprint\(x \+\)\n +\^/],
    ["maze.py", "print('thinking')", /logging\.warning/],
    ["maze.py", "open('/etc/passwd')", /only its own files/],
  ]) {
    await page.goto(front);
    await page.fill("[name=name]", "Penne");
    await pick(page, code, file);
    await page.click("button");
    await page.locator("#notice, .message").filter({ hasText: expected }).waitFor();
    assert.doesNotMatch(await page.innerText("main"), /sys\.stderr| --[a-z]/);
  }
  await inspect(page, "entry-failed-phone");
  assert.equal((await page.goto(`${front}leaderboard`)).status(), 404);
  await page.waitForSelector("text=There is nothing at this address");
  await inspect(page, "not-found");
});

test("a copy of the one file, after a stop, has the entries", async (context) => {
  const { server, front } = await serve(context, "--data", "first");
  const page = await enter(front, "Penne", "import os");
  await page.waitForSelector("text=imports os");
  server.kill("SIGINT");
  await once(server, "exit");
  mkdirSync(`${folder}/copy`);
  copyFileSync(`${folder}/first/contest.sqlite`, `${folder}/copy/contest.sqlite`);
  await page.goto((await serve(context, "--data", "copy")).front);
  assert.match(await page.textContent("#mine"), /Penne\s+rejected/);
});

test("any game or exercise is served, in any language", async (context) => {
  const mouse = await serve(context, "micromouse");
  await inspect(await open(mouse.front, desktop), "front-micromouse");
  const starter = referee("starter", "micromouse", "--language", "cpp");
  const page = await enter(mouse.front, "Mouse", starter, { file: "mouse.cpp" });
  await page.waitForSelector("text=without having reached the goal");
  await hasLoaded(page, "#gif");

  const lab = await serve(context, fileURLToPath(new URL("../../docs/exercises/levers", import.meta.url)));
  await inspect(await open(lab.front, desktop), "front-exercise");
  const student = await enter(lab.front, "Ann", 'console.log("Welcome")', { file: "game.js" });
  await student.waitForSelector("text=The conversation");
  await inspect(student, "entry-exercise");
});
