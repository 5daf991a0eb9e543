import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const build = fileURLToPath(new URL("../../build", import.meta.url));
export const program = path.join(build, "bin/maze-referee");
export const folder = mkdtempSync(path.join(tmpdir(), "maze-browser-"));
export const phone = {
  viewport: { width: 375, height: 700 },
  hasTouch: true,
  isMobile: true,
  colorScheme: "dark",
};
export const desktop = { viewport: { width: 1280, height: 800 } };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export const example = (name) => readFileSync(path.join(build, "../docs/examples", name), "utf8");

export function referee(...words) {
  const ended = spawnSync(program, words, { cwd: folder, encoding: "utf8" });
  assert.notEqual(ended.status, 2, ended.stderr);
  return ended.stdout;
}

/** Opens a file or an address. Errors, dialogs and requests to anywhere else fail inspect(). */
export async function open(target, device) {
  const page = await (await browser.newContext(device)).newPage();
  const url = target.startsWith("http") ? new URL(target) : pathToFileURL(path.join(folder, target));
  page.problems = [];
  page.on("pageerror", (error) => page.problems.push(error.message));
  page.on("dialog", (dialog) => page.problems.push("dialog") && dialog.dismiss());
  page.on(
    "request",
    (request) => new URL(request.url()).origin === url.origin || page.problems.push(request.url()),
  );
  await page.goto(url.href);
  return page;
}

/** Checks that the page is sound and fits its screen, and keeps a picture in build/screenshots. */
export async function inspect(page, name) {
  await page.screenshot({ path: path.join(build, "screenshots", `${name}.png`), fullPage: true });
  assert.deepEqual(page.problems, []);
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width,
    "too wide",
  );
}
