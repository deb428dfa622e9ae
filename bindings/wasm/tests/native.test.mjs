// The same bits as the `carom` command, whose numbers read back exactly.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Scene } from "carom";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CAROM = process.env.CAROM ?? join(ROOT, "target/debug/carom");

function compare(path) {
  const track = execFileSync(CAROM, ["run", path, "--out", "-"], { encoding: "utf8", maxBuffer: 1 << 28 });
  const rows = track.trim().split("\n").slice(1).values();
  const scene = Scene.parse(readFileSync(path, "utf8"));
  const [world, bodies] = [scene.world(), scene.bodies().filter((body) => body.kind !== "static")];
  for (let step = 0; step <= scene.steps; step++) {
    for (const { id, name } of bodies.filter(({ id }) => world.hasBody(id))) {
      const native = rows.next().value.split(",").slice(2, 15).map(Number);
      assert.deepEqual([...world.poses([id]), ...world.velocities([id])], native, `${name} at step ${step}`);
    }
    scene.step(world, step);
  }
  assert.ok(rows.next().done);
}

for (const name of readdirSync(join(ROOT, "examples")).filter((name) => name.endsWith(".toml"))) {
  test(name, () => compare(join(ROOT, "examples", name)));
}

test("a crowd of every solid on uneven ground, with joints and in several blocks", (context) => {
  const shapes = [
    `type = "sphere", radius = 0.2`,
    `type = "box", size = [0.4, 0.3, 0.35]`,
    `type = "capsule", radius = 0.1, length = 0.2`,
    `type = "cylinder", radius = 0.18, length = 0.3`,
    `type = "hull", points = [[0.2, 0, 0], [-0.2, 0, 0.1], [0, 0.2, 0], [0, -0.1, -0.2], [0, -0.2, 0.1]]`,
    `type = "compound", parts = [{ shape = { type = "box", size = [0.4, 0.1, 0.1] } }, { shape = { type = "sphere", radius = 0.12 } }]`,
  ];
  const place = (at) => [
    0.42 * (at % 15) - 3,
    0.6 + 0.42 * Math.floor(at / 225),
    0.42 * (Math.floor(at / 15) % 15) - 3,
  ];
  const heights = Array.from({ length: 12 }, (_, z) =>
    Array.from({ length: 12 }, (_, x) => ((x * 7 + z * 3) % 5) / 15),
  );
  const text = [
    `world.duration = 1\nmaterial.lively.restitution = 0.3`,
    `[[body]]\nkind = "static"\nshape = { type = "height_field", spacing = [1, 1], heights = ${JSON.stringify(heights)} }`,
    ...Array.from({ length: 1575 }, (_, at) => {
      const motion = `position = [${place(at)}]\nvelocity = [0, -2, 0]\nspin = [${at % 3}, 1, ${at % 7}]`;
      return `[[body]]\nname = "${at}"\nmaterial = "lively"\nshape = { ${shapes[(at + (at >> 4)) % 6]} }\n${motion}`;
    }),
    ...Array.from(
      { length: 50 },
      (_, at) => `[[joint]]\ntype = "ball"\nbodies = ["${30 * at}", "${30 * at + 1}"]\nanchor = [${place(30 * at)}]`,
    ),
  ];
  const folder = mkdtempSync(join(tmpdir(), "carom-test-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "crowd.toml"), text.join("\n"));
  compare(join(folder, "crowd.toml"));
});
