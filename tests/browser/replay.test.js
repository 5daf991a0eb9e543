import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { desktop, folder, inspect, open, phone, referee } from "./support.js";

const picture = (page) => page.evaluate(() => document.querySelector("canvas").toDataURL());
const position = async (page) => Number(await page.inputValue("#slider"));

for (const game of ["spaghetti", "cave", "treasure", "rover", "levers"]) {
  test(`${game} plays, steps and comes back to the same pictures`, async () => {
    const { moves } = JSON.parse(referee("match", game, "--seed", "3", "--html", "r.html", "--json"));
    const page = await open("r.html", desktop);
    await inspect(page, `${game}-solved`);
    const last = await picture(page);
    assert.equal(await position(page), moves);

    await page.keyboard.press("Home");
    assert.equal(await position(page), moves, "keys need the focus");
    await page.focus("#player");
    await page.keyboard.press("Home");
    assert.notEqual(await picture(page), last);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await page.click("#forward");
    assert.equal(await position(page), 2);
    await page.locator("#slider").fill("5");
    assert.match(await page.textContent("#caption"), / 5\b/);

    await page.selectOption("#speed", "16");
    await page.click("#play");
    await page.waitForFunction((end) => document.querySelector("#slider").value === String(end), moves);
    assert.equal(await picture(page), last);
  });

  test(`${game} shows a failure on a phone, with the bot's text as text`, async () => {
    const text = "</script><img src=x onerror=alert(1)>";
    const opening = {
      spaghetti: "",
      cave: "",
      treasure: "1 1\\n",
      rover: "LLL\\n",
      levers: "You can travel: (N)orth.\\nDirection:\\n",
    };
    writeFileSync(
      `${folder}/bot.py`,
      `import sys; print("${text}", file=sys.stderr, flush=True); print("${opening[game]}${text}")`,
    );
    referee("match", game, "bot.py", "--seed", "3", "--html", "r.html");
    const page = await open("r.html", phone);
    assert.equal(await page.locator("img").count(), 0);
    assert.ok((await page.textContent(".message")).includes(text));
    await inspect(page, `${game}-failed-phone`);
  });
}

test("overlays appear on request, and only where a game has them", async () => {
  for (const [game, size, shown, absent] of [
    ["rover", "15x5", "#truth", "#best"],
    ["cave", "20x20", "#best", "#truth"],
    ["spaghetti", "301x301", "#zoom", "#truth"],
  ]) {
    referee("match", game, "--seed", "1", "--size", size, "--html", "r.html");
    const page = await open("r.html", desktop);
    await page.locator("#slider").fill("9");
    const plain = await picture(page);
    await page.check(shown);
    assert.notEqual(await picture(page), plain);
    assert.equal(await page.isVisible(absent), false);
    await inspect(page, `${game}-overlay`);
  }
});

test("each step shows its turn and the bot's marks, also in a long match", async () => {
  writeFileSync(
    `${folder}/bot.py`,
    `import sys
for turn in range(30000):
    while "=>" not in input(): pass
    if turn < 3 or turn > 29990: print(f"thought {turn}\\n@mark 1 {turn % 15 + 1} green {turn % 100}", file=sys.stderr)
    print("LR"[turn % 2], flush=True)`,
  );
  referee("match", "rover", "bot.py", "--seed", "3", "--html", "r.html");
  const page = await open("r.html", desktop);
  await page.click("#back");
  assert.match(await page.textContent("#turn-stderr"), /thought 29999/);
  await page.locator("#slider").fill("1");
  assert.match(await page.textContent("#turn-stderr"), /thought 1\n/);
  assert.equal(await page.textContent("#turn-answer"), "R");
  assert.match(await page.textContent("#turn-sent"), /Total Commands = 1 /);
  await inspect(page, "rover-turn");
});

test("the zoomed view can be dragged", async () => {
  referee("match", "spaghetti", "--seed", "1", "--size", "301x301", "--html", "r.html");
  const page = await open("r.html", desktop);
  await page.check("#zoom");
  const before = await picture(page);
  await page.dragAndDrop("#view", "#view", {
    sourcePosition: { x: 50, y: 50 },
    targetPosition: { x: 250, y: 200 },
  });
  assert.notEqual(await picture(page), before);
});

test("a mouse's runs can be seen in turn, beside its drawing and the best possible run", async () => {
  const { best_run: cost } = JSON.parse(
    referee("match", "micromouse", "--seed", "3", "--html", "r.html", "--json"),
  );
  const page = await open("r.html", desktop);
  const titles = await page.locator("#chapter option").allTextContents();
  assert.deepEqual(titles.slice(1), ["After run 1", `Run 2, which cost ${cost}`]);
  assert.match(await page.textContent("#key"), /wall that the mouse has marked/);
  const last = await picture(page);
  await page.selectOption("#chapter", { index: 0 });
  assert.match(await page.textContent("#caption"), /^Run 1 /);
  assert.notEqual(await picture(page), last);
  await page.check("#best");
  await inspect(page, "micromouse-first-run");
  await inspect(await open("r.html", phone), "micromouse-phone");
});

test("an exercise shows its conversation", async () => {
  const exercise = fileURLToPath(new URL("../../docs/exercises/neighbours", import.meta.url));
  writeFileSync(`${folder}/bot.py`, "input(); print('E'); input(); print('<img src=x>')");
  referee("match", exercise, "bot.py", "--maze", `${exercise}/data/sample/1.in`, "--html", "r.html");
  const page = await open("r.html", phone);
  assert.deepEqual(await page.locator("dd").allInnerTexts(), ["#..#\n", "E\n", "#.#.\n", "<img src=x>\n"]);
  await inspect(page, "exercise-phone");
});
