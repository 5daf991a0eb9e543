import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { desktop, example, folder, open, program } from "./support.js";

export const solver = example("spaghetti_wall_follower.py");
export const projector = { viewport: { width: 1920, height: 1080 } };

/** A server on loopback that ends with the test. */
export async function serve(context, ...options) {
  const data = options.includes("--data") ? [] : ["--data", mkdtempSync(`${folder}/contest-`)];
  const server = spawn(program, ["serve", "--port", "0", ...data, ...options], {
    cwd: folder,
    stdio: ["ignore", "pipe", "ignore"],
  });
  context.after(() => server.kill("SIGKILL"));
  const [front, board, organiser] = String(await once(server.stdout, "data")).match(/http\S+/g);
  return { server, front, board, organiser };
}

export async function pick(page, code, file = "maze.py") {
  await page.setInputFiles("[name=file]", {
    name: file,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(code),
  });
}

/** Enters from a new browser. */
export async function enter(front, name, code, { device = desktop, file } = {}) {
  const page = await open(front, device);
  await page.fill("[name=name]", name);
  await pick(page, code, file);
  await page.click("button");
  return page;
}

/** Enters as curl does, and returns the id. */
export async function post(front, name, code) {
  const body = new FormData();
  body.set("name", name);
  body.set("file", new Blob([code]), "maze.py");
  return (await (await fetch(`${front}api/submissions`, { method: "POST", body })).json()).id;
}

export async function allJudged(front) {
  while ((await (await fetch(`${front}api/board`)).json()).waiting > 0)
    await new Promise((wake) => setTimeout(wake, 100));
}

export const hasLoaded = (page, selector) =>
  page.waitForFunction((image) => document.querySelector(image)?.naturalWidth > 0, selector);
