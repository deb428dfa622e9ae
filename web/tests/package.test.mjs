// The packed npm package, installed outside the checkout: the docs' programs in Node, in TypeScript and in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { build } from "esbuild";
import { ROOT, startBrowser, startServer } from "./support.mjs";

const folder = mkdtempSync(join(tmpdir(), "carom-test-"));
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
const program = (page) =>
  Array.from(readFileSync(join(ROOT, page), "utf8").matchAll(/```js\n(.*?)```/gs), (block) => block[1]).join("");
const FIRST_OUTPUT = "backspin brings it back at 1.00 m/s";

before(() => {
  writeFileSync(join(folder, "package.json"), `{ "type": "module" }`);
  run("npm", "install", "--offline", "--no-audit", run("npm", "pack", "--silent", join(ROOT, "bindings/wasm")).trim());
  writeFileSync(join(folder, "first.js"), program("bindings/wasm/README.md"));
  for (const name of ["manual.js", "manual.ts"]) writeFileSync(join(folder, name), program("docs/javascript.md"));
});
after(() => rmSync(folder, { recursive: true }));

test("it runs in Node", () => {
  assert.equal(run("node", "first.js").trim(), FIRST_OUTPUT);
  assert.match(run("node", "manual.js"), /rolled back: true/);
});

test("its types take the manual, and refuse a misspelt option", () => {
  const check = (file) =>
    run(
      join(ROOT, "web/node_modules/.bin/tsc"),
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--lib",
      "es2022,dom",
      file,
    );
  check("manual.ts");
  writeFileSync(join(folder, "wrong.ts"), `import { World } from "carom";\nnew World({ gravty: [0, 0, 0] });`);
  assert.throws(() => check("wrong.ts"), { stdout: /gravty/ });
});

test("it runs in a browser", async (context) => {
  await build({ absWorkingDir: folder, entryPoints: ["first.js"], bundle: true, format: "esm", outfile: "bundle.js" });
  copyFileSync(join(folder, "node_modules/carom/dist/carom_bg.wasm"), join(folder, "carom_bg.wasm"));
  writeFileSync(
    join(folder, "index.html"),
    `<link rel="icon" href="data:,"><script type="module" src="bundle.js"></script>`,
  );
  const [browser, server] = [await startBrowser(), await startServer(folder)];
  context.after(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(server.address)]);
  assert.equal(message.text(), FIRST_OUTPUT);
});
