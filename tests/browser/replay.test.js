import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import test from "node:test";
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
