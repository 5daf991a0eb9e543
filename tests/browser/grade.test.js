import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import test from "node:test";
import { desktop, example, folder, inspect, open, phone, referee } from "./support.js";

mkdirSync(`${folder}/class`);
const bot = example("cave_first_route.py");
const files = {
  "zoë_1_1_robot.py": bot.replace("waiting.pop()", "waiting.pop(0)"),
  "bo_LATE_2_2_robot.py": bot,
  "cy_3_3_robot.py": bot,
  "<img src=x onerror=alert(1)>_4_4_essay.pdf": "%PDF",
  "di_5_5_robot.c": "int main( {",
  [`ed_6_6_${"x".repeat(200)}.py`]: `raise SystemExit("${"long".repeat(500)}")`,
};
for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/class/${name}`, text);
referee("grade", "cave", "class", "--out", "marks", "--count", "10", "--seed", "1");

test("the class page sorts, and flags identical work", async () => {
  const page = await open("marks/index.html", desktop);
  const grades = async () => (await page.locator("tbody td:nth-child(3)").allTextContents()).map(Number);
  await page.click("th >> text=Grade");
  const rising = await grades();
  assert.deepEqual(
    rising,
    [...rising].sort((a, b) => a - b),
  );
  await page.click("th >> text=Grade");
  assert.deepEqual(await grades(), rising.reverse());
  assert.match(await page.textContent("#identical"), /bo, cy/);
  assert.match(await page.textContent("#causes"), /suboptimal 2 submissions/);
  await inspect(page, "class");
  await inspect(await open("marks/index.html", phone), "class-phone");
});

test("a feedback page lets its student repeat the failure", async () => {
  const page = await open("marks/feedback/2.html", desktop);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  await download.saveAs(`${folder}/${download.suggestedFilename()}`);
  writeFileSync(`${folder}/robot.py`, bot);
  const words = (await page.textContent(".command")).split(" ").slice(1);
  assert.equal(JSON.parse(referee(...words, "--json")).message, await page.textContent(".message"));
  await inspect(page, "feedback");
  await inspect(await open("marks/feedback/5.html", phone), "feedback-phone");
});

test("a long word stretches no table, and a phone shows every message", async () => {
  for (const device of [desktop, phone]) {
    for (const file of ["index.html", "feedback/6.html"]) {
      const page = await open(`marks/${file}`, device);
      const edges = await page.$$eval("td", (cells) =>
        cells.map((cell) => cell.getBoundingClientRect().right),
      );
      assert.ok(edges.length > 0 && Math.max(...edges) <= device.viewport.width, file);
    }
  }
});

test("a feedback page shows the failure without JavaScript", async () => {
  const page = await open("marks/feedback/2.html", { ...phone, javaScriptEnabled: false });
  assert.ok(await page.locator(".picture").isVisible());
  assert.ok(await page.locator(".message").isVisible());
  assert.ok(await page.locator(".player").isHidden());
});
