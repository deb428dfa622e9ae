// The page that `carom view` writes, opened from a file.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { drawn, near, readout, slide, startBrowser, view, withPage, write } from "./support.mjs";

const browser = await startBrowser();
after(() => browser.close());

const FLOOR = `[[body]]\nname = "floor"\nkind = "static"\nshape.type = "plane"\n`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** How many pixels of the picture are about this colour. */
async function pixels(page, [red, green, blue]) {
  await drawn(page);
  const png = await page.screenshot({
    style: ".viewer > :not(.picture), .picture > :not(canvas) { visibility: hidden }",
  });
  return page.evaluate(
    async ([base64, hue]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      return data.filter(
        (_, at) => at % 4 === 0 && hue.every((part, channel) => Math.abs(data[at + channel] - part) < 30),
      ).length;
    },
    [png.toString("base64"), [red, green, blue]],
  );
}

test("slow motion follows the true path through a bounce", async () => {
  // It lands at t = 0.5 and 5 m/s, in the middle of a step of 0.2 s, and leaves at 4 m/s.
  const scene = `world = { duration = 1, rate = 5, gravity = [0, -10, 0] }
    material.rubber = { restitution = 0.8, friction = 0 }
    ${FLOOR}[[body]]
    shape = { type = "sphere", radius = 0.25 }
    material = "rubber"
    position = [0, 1.5, 0]
    velocity = [2, 0, 0]
    spin = [0, 0, 100]`;
  await withPage(browser, view(write("toml", scene)), async (page) => {
    for (const time of [0.13, 0.45, 0.499, 0.501, 0.56]) {
      const since = time - 0.5;
      await slide(page, "Time", time);
      const { position, velocity } = await readout(page);
      near(position[0], 2 * time, 1e-3);
      near(position[1], 0.25 + (since < 0 ? -5 : 4) * since - 5 * since ** 2, 1e-3);
      near(velocity[1], (since < 0 ? -5 : 4) - 10 * since, 0.01);
    }
    assert.equal(await page.locator(".bounce").textContent(), "5.39 → 4.47 m/s\n100 → 100 rad/s");

    for (const [button, time] of [
      ["Step on", 0.6],
      ["Step back", 0.4],
      ["Next bounce", 0.5],
    ]) {
      await press(page, button);
      assert.equal((await readout(page)).time, time);
    }
    const chart = await page.locator(".chart").last().boundingBox();
    await page.mouse.click(chart.x + chart.width / 4, chart.y + 20);
    near((await readout(page)).time, 0.25, 0.01);
    assert.equal(await page.getByRole("figure", { name: "Speed" }).locator("output").textContent(), "3.20 m/s");

    await page.getByLabel("Speed of play").selectOption("1/100×");
    await press(page, "Play");
    await page.waitForFunction(() => Number.parseFloat(document.querySelector(".time").textContent) > 0.252);
    await press(page, "Pause");
    near((await readout(page)).time, 0.26, 0.02);
  });
});

test("a ball flies, slides and rolls, and its arrow is drawn by the size of its spin", async () => {
  const scene = `world.duration = 1.5\n${FLOOR}[[body]]
    shape = { type = "sphere", radius = 0.2 }
    position = [0, 0.25, 0]
    velocity = [6, 0, 0]`;
  await withPage(browser, view(write("toml", scene)), async (page) => {
    const [gaits, arrows] = [[], []];
    for (const time of [0.05, 0.2, 0.6]) {
      await slide(page, "Time", time);
      gaits.push((await readout(page)).gait);
      arrows.push(await pixels(page, [80, 30, 155]));
    }
    assert.deepEqual(gaits, ["flying", "sliding", "rolling"]);
    assert.ok(arrows[0] === 0 && arrows[1] > 0 && arrows[2] > arrows[1], `${arrows}`);
    await press(page, "Spin");
    assert.equal(await pixels(page, [80, 30, 155]), 0);
    assert.equal(await pixels(page, [17, 24, 39]), 0);
    await press(page, "Contacts");
    assert.ok((await pixels(page, [17, 24, 39])) > 0);
  });
});

test("names stay text", async () => {
  const name = "</script><b>";
  const scene = write(
    "toml",
    `world.duration = 1\n${FLOOR}[[body]]\nname = "${name}"\nshape = { type = "sphere", radius = 1 }`,
  );
  const starts = write(
    "csv",
    `shot,x,y,z,vx,vy,vz,wx,wy,wz\n<!--<script>,0,2,0,0,0,0,0,0,0\n<img src=x>,5,2,0,0,0,0,0,0,0`,
  );
  for (const [args, names] of [
    [[], [name]],
    [
      ["--starts", starts],
      ["<!--<script>", "<img src=x>"],
    ],
  ]) {
    await withPage(browser, view(scene, ...args), async (page) => {
      assert.deepEqual(await page.getByLabel("Body").locator("option").allTextContents(), names);
      assert.equal(await page.locator(".labels > .name").first().textContent(), `${names[0]} · flying`);
      assert.equal(await page.locator("img, body > b, .picture b").count(), 0);
    });
  }
});

test("measured tracks are drawn beside the shots that were fitted to them", async () => {
  await withPage(browser, view("examples/table-tennis.toml", "--tracks", "examples/tracks.csv"), async (page) => {
    assert.ok((await page.getByLabel("Body").locator("option").count()) >= 3);
    await press(page, "Trails");
    await press(page, "Bounces");
    assert.ok((await pixels(page, [43, 125, 224])) > 100);
  });
});

test("every shape is drawn, with every switch, far from the origin and with Z up", async () => {
  const shapes = [
    `{ type = "box", size = [1, 0.5, 0.7] }`,
    `{ type = "capsule", radius = 0.3, length = 0.5 }`,
    `{ type = "cylinder", radius = 0.4, length = 0.5 }`,
    `{ type = "hull", points = [[0.5, 0, 0], [-0.5, 0, 0.3], [0, 0.5, 0], [0, 0, -0.5]] }`,
    `{ type = "compound", parts = [{ shape = { type = "sphere", radius = 0.3 }, position = [0.4, 0, 0] }, { shape = { type = "box", size = [1, 0.2, 0.2] } }] }`,
  ];
  const scene = `world = { duration = 4, gravity = [0, 0, -10] }
    action = [{ time = 3.5, body = "body1", remove = true }]
    ${shapes.map((shape, at) => `[[body]]\nshape = ${shape}\nposition = [${1e7 + 1.5 * at}, 0, 1]`).join("\n")}
    [[body]]
    kind = "static"
    shape = { type = "height_field", heights = [[0, 0], [0, 0]], spacing = [20, 20] }
    position = [1e7, 0, 0]
    rotation = [1, 0, 0, 1]`;
  await withPage(browser, view(write("toml", scene)), async (page) => {
    await slide(page, "Time", 3);
    const { position, gait } = await readout(page);
    assert.deepEqual([position, gait], [[1e7, 0, 0.35], "asleep"]);
    assert.ok((await pixels(page, [238, 90, 60])) > 100);
    await page.getByLabel("Colour").selectOption("sleep");
    await press(page, "Trails");
    await press(page, "Bounces");
    assert.equal(await pixels(page, [238, 90, 60]), 0);
    for (const colouring of ["island", "gait"]) await page.getByLabel("Colour").selectOption(colouring);
    for (const name of ["X-ray", "Follow", "Fit"]) await press(page, name);
    await slide(page, "Time", 4);
    assert.equal((await readout(page)).gait, "gone");
  });
});

test("a scene in which nothing moves, or that has no steps, opens", async () => {
  const ball = `[[body]]\nshape = { type = "sphere", radius = 1 }\nposition = [0, 1, 0]`;
  for (const scene of [`world.duration = 1\n${FLOOR}`, `world.duration = 0\n${FLOOR}${ball}`]) {
    await withPage(browser, view(write("toml", scene)), async (page) => {
      for (const name of ["Step on", "Next bounce", "Follow", "Fit"]) await press(page, name);
      assert.ok((await pixels(page, [233, 230, 223])) > 1000);
    });
  }
});

test("10,000 bodies take as few draw calls as 10", async () => {
  const calls = [];
  for (const count of [10, 10_000]) {
    const box = (at) =>
      `{ shape = { type = "box", size = [0.5, ${0.2 + at / 1e5}, 0.5] }, position = [${at % 100}, 0, ${Math.floor(at / 100)}] }`;
    const scene = `world.duration = 0.05\nbody = [${Array.from({ length: count }, (_, at) => box(at))}]`;
    await withPage(browser, view(write("toml", scene)), async (page) => {
      await drawn(page);
      await page.evaluate(() => {
        window.calls = 0;
        for (const name of ["drawElements", "drawElementsInstanced", "drawArrays", "drawArraysInstanced"]) {
          const draw = WebGL2RenderingContext.prototype[name];
          WebGL2RenderingContext.prototype[name] = function (...args) {
            window.calls++;
            draw.apply(this, args);
          };
        }
      });
      await slide(page, "Time", 0.04);
      calls.push(await page.evaluate(() => window.calls));
    });
  }
  assert.ok(calls[1] > 0 && calls[1] <= calls[0], `${calls}`);
});
