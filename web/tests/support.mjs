// Headless Chromium, the `carom` command, and a server on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const CAROM = process.env.CAROM ?? join(ROOT, "target/debug/carom");
const FLAGS = [
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--enable-unsafe-swiftshader",
];

const scratch = mkdtempSync(join(tmpdir(), "carom-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let files = 0;

export function write(extension, text) {
  const path = join(scratch, `${files++}.${extension}`);
  writeFileSync(path, text);
  return path;
}

export function carom(...args) {
  return execFileSync(CAROM, args, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** The address of the page that `carom view` writes. */
export function view(...args) {
  return pathToFileURL(carom("view", ...args, "--no-open", "--out", write("html", "")).trim()).href;
}

export function startBrowser() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync), args: FLAGS });
}

/** Serves a flat folder. */
export async function startServer(folder = join(ROOT, "web/dist")) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
  const server = createServer((request, response) => {
    const name = basename(request.url) || "index.html";
    response.writeHead(200, { "content-type": types[extname(name)] }).end(readFileSync(join(folder, name)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { address: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

/** Runs `use` on a page that starts paused, and fails on any console error or request to another place. */
export async function withPage(browser, address, use, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 520 },
    reducedMotion: "reduce",
    ...options,
  });
  const [faults, home] = [[], address.split("#")[0]];
  await context.route(
    (url) => !url.href.startsWith(home),
    (route) => {
      faults.push(`a request for ${route.request().url()}`);
      return route.abort();
    },
  );
  try {
    const page = await context.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    await page.goto(address);
    await page.locator(".time:not(:empty), .failure").waitFor();
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** Waits until what has been done is drawn. */
export function drawn(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Moves a slider as a drag does. A value beyond its end goes to the end. */
export async function slide(page, label, value) {
  await page.getByRole("slider", { name: label, exact: true }).evaluate((slider, value) => {
    slider.value = value;
    for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
  }, value);
  await drawn(page);
}

/** What the card says of the chosen body. */
export async function readout(page) {
  await drawn(page);
  const numbers = (await page.locator(".readout td:not(.unit)").allTextContents()).map((text) =>
    Number(text.replace("−", "-")),
  );
  const [gait, time] = await Promise.all([".gait", ".time"].map((part) => page.locator(part).textContent()));
  return {
    position: numbers.slice(0, 3),
    velocity: numbers.slice(3, 6),
    spin: numbers.slice(6),
    gait,
    time: Number.parseFloat(time),
  };
}

export function near(got, expected, limit) {
  assert.ok(Math.abs(got - expected) <= limit, `${got} is not within ${limit} of ${expected}`);
}
