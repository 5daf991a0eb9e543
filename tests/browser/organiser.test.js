import assert from "node:assert/strict";
import test from "node:test";
import { allJudged, post, projector, serve, solver } from "./contest_support.js";
import { desktop, inspect, open, phone } from "./support.js";

const saved = (page) => page.waitForSelector("#saved:text-is('Saved')");

test("judging goes from entry to entry, and each field is saved by itself", async (context) => {
  const { front, organiser } = await serve(context, "--size", "9x9");
  const desk = await open(organiser, desktop);
  await desk.waitForSelector("text=No entries yet");
  for (const [name, code] of [
    ["Penne", "import os"],
    ["<i>Orzo", `# orzo\n${solver}`],
    ["penne", solver],
  ])
    await post(front, name, code);
  await allJudged(front);
  await desk.waitForSelector("text=0 waiting");
  await desk.waitForSelector("#entry-3:has-text('counts')");
  assert.deepEqual(await desk.locator("#names h2").allTextContents(), ["Penne", "<i>Orzo"]);

  // A second tab that has stopped hearing of changes.
  const stale = await open(organiser, desktop);
  await stale.click("#entry-2");
  await stale.route("**/entries.json", (route) => route.abort());

  await desk.click("#next");
  for (const key of ["4", "Enter", "9"]) await desk.keyboard.press(key);
  await desk.waitForSelector("#source:has-text('# orzo')");
  await desk.check("#by-style");
  await saved(desk);
  await desk.waitForSelector("#entry-2:has-text('rank 1')");
  await inspect(desk, "organiser-desktop");
  await inspect(await open(organiser, phone), "organiser-phone");
  const rows = async () =>
    (await (await fetch(`${organiser}/entries.csv`)).text()).split("\r\n").slice(1, -1);
  assert.deepEqual(
    (await rows()).map((row) => row[0]),
    ["2", "3", "1"],
  );
  assert.match((await rows())[1], /,4,no,2,.*style, then time/);

  await stale.check("#hidden");
  await saved(stale);
  assert.match((await rows())[2], /^2,.*,9,yes,/);
});

test("a change that did not arrive is shown as such, and sent again", async (context) => {
  const { front, organiser } = await serve(context);
  await post(front, "Penne", "import os");
  const desk = await open(organiser, desktop);
  await desk.route("**/entries/1", (route) => route.abort(), { times: 1 });
  await desk.fill("#style", "5");
  await desk.waitForSelector("text=Not saved yet");
  await saved(desk);
  await desk.waitForSelector("#entry-1:has-text('style 5')");

  await desk.click("#entry-1");
  await desk.locator("#style").press("End");
  await desk.keyboard.type("000");
  await desk.waitForSelector("text=so it keeps 5");
  await saved(desk);
  assert.match(await (await fetch(`${organiser}/entries.csv`)).text(), /,5,no,/);
});

test("a tab with its cursor in the points box shows, and never undoes, another tab's change", async (context) => {
  const { front, organiser } = await serve(context);
  await post(front, "Penne", "import os");
  const [first, second] = [await open(organiser, desktop), await open(organiser, desktop)];
  await first.fill("#style", "12");
  await saved(first);
  await second.fill("#style", "50");
  await saved(second);
  await first.waitForSelector("#entry-1:has-text('style 50')");
  assert.equal(await first.inputValue("#style"), "50");
  await first.fill("#style", "");
  await first.waitForSelector("text=so it keeps 50");
  assert.match(await (await fetch(`${organiser}/entries.csv`)).text(), /,50,no,/);
});

test("a hidden name stays off the projector", async (context) => {
  const { front, board, organiser } = await serve(context, "--size", "9x9");
  await post(front, "Rude", solver);
  const desk = await open(organiser, desktop);
  await desk.check("#name-hidden");
  await saved(desk);
  await post(front, "Polite", solver);
  const id = await post(front, "R U D E", solver);
  await allJudged(front);
  const screen = await open(board, projector);
  await screen.waitForSelector("text=Latest: Polite");
  assert.deepEqual(await screen.locator("td.name").allTextContents(), ["Polite"]);
  await (await open(`${front}entries/${id}`, desktop)).waitForSelector("text=has hidden this name");
});
