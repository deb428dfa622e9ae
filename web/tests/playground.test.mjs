// The built playground, served on loopback.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { drawn, near, readout, slide, startBrowser, startServer, withPage } from "./support.mjs";

const [browser, server] = [await startBrowser(), await startServer()];
after(() => Promise.all([browser.close(), server.close()]));

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const linkTo = (text) => `${server.address}#v1=${deflateSync(text).toString("base64url")}`;

/** The chosen body at the end of the run, once that has been recorded. */
async function ending(page) {
  await slide(page, "Time", 1e9);
  await drawn(page);
  return readout(page);
}

test("the spin slider brings the ball back, and the link shares that", async () => {
  // Once it grips, v = (v₀ − k·r·ω₀) / (1 + k).
  const rolling = (spin) => (3 - 0.6667 * 0.02 * spin) / 1.6667;
  let link;
  const permissions = ["clipboard-read", "clipboard-write"];
  const use = async (page) => {
    near((await ending(page)).velocity[0], rolling(-450), 0.01);
    await slide(page, "Spin z", 400);
    await slide(page, "Friction", 1.2);
    const { position, velocity } = await ending(page);
    near(velocity[0], rolling(400), 0.01);
    assert.ok(position[0] < 0, "it ends behind its start");
    await press(page, "Copy link");
    await page.getByText("The link is copied").waitFor();
    link = await page.evaluate(() => navigator.clipboard.readText());
  };
  await withPage(browser, server.address, use, { permissions });
  await withPage(browser, link, async (page) => {
    near((await ending(page)).velocity[0], rolling(400), 0.01);
    assert.equal(await page.getByLabel("Friction, as a number").inputValue(), "1.2");
    await slide(page, "Restitution", 0);
    assert.equal((await ending(page)).gait, "rolling");
    await slide(page, "Air density", 4);
    assert.ok(Math.abs((await ending(page)).velocity[0]) < 0.9 * Math.abs(rolling(400)));
  });
});

test("a fault is shown on its line, and the last good scene plays on", async () => {
  await withPage(browser, server.address, async (page) => {
    await press(page, "Scene");
    const text = (key) =>
      `world.duration = 1\n[[body]]\nname = "</script><b>"\n${key} = [0, 7, 0]\nshape = { type = "sphere", radius = 1 }`;
    await page.getByLabel("The scene, in TOML").fill(text("positon"));
    assert.match(await page.locator(".faulty").textContent(), /^positon/);
    assert.match(await page.locator(".fault").textContent(), /positon.*position/);
    assert.equal((await readout(page)).position[1], 0.3);
    assert.ok(await page.getByLabel("Spin z", { exact: true }).isDisabled());

    await page.waitForURL(/#v1=/);
    const faultyLink = page.url();
    await page.getByLabel("The scene, in TOML").fill(text("position"));
    await page.waitForURL((link) => link.href !== faultyLink);
    assert.equal(await page.locator(".fault").count(), 0);
    assert.equal((await readout(page)).position[1], 7);
    assert.equal(await page.locator(".sliders h2 > span").first().textContent(), "Velocity of </script><b>");

    await page.getByRole("link", { name: "Backspin" }).click();
    await page.getByText("turns the ball round").first().waitFor();
    await page.goBack();
    await page.getByText("A shared scene").waitFor();
    assert.equal((await readout(page)).position[1], 7);
  });
});

test("a body that is dragged follows the pointer, and flies on when it is let go", async () => {
  const scene = `world = { duration = 1, gravity = [0, 0, 0] }\n[[body]]\nshape = { type = "box", size = [1, 1, 1] }`;
  await withPage(browser, linkTo(scene), async (page) => {
    const { x, y, width, height } = await page.locator(".picture").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2 - 60, { steps: 2 });
    await page.waitForFunction(() => Number(document.querySelectorAll(".readout td")[1].textContent) > 0.3);
    await page.mouse.move(x + width / 2, y + height / 2 - 3000);
    await drawn(page);
    await page.mouse.up();
    await press(page, "Pause");
    await page.waitForTimeout(200);
    const { position, velocity } = await ending(page);
    assert.ok(velocity[1] > 1 && position[1] > 4, `${position}; ${velocity}`);
    await press(page, "Undo throw");
    assert.deepEqual((await ending(page)).position, [0, 0, 0]);
  });
});

test("every scene of the gallery plays, on a narrow screen that does not scroll sideways", async () => {
  const use = async (page) => {
    const links = await page.locator(".gallery > a").all();
    assert.equal(links.length, 9);
    for (const link of links) {
      await link.click();
      await page.locator(`[href="${await link.getAttribute("href")}"][aria-current="true"]`).waitFor();
      const start = await readout(page);
      await slide(page, "Time", 0.2);
      assert.notDeepEqual((await readout(page)).position, start.position);
      assert.equal(await page.locator(".notice").textContent(), "");
    }
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  };
  await withPage(browser, server.address, use, { viewport: { width: 360, height: 640 } });
});

test("a bad link says what is wrong with it", async () => {
  const links = [
    [linkTo("world.duration = 1").slice(0, -3), /damaged or cut short/],
    [linkTo("#".repeat(17 << 20)), /larger than the limit/],
    [`${server.address}#v2=abc`, /later version/],
  ];
  await withPage(browser, server.address, async (page) => {
    for (const [link, words] of links) {
      await page.goto(link);
      await page.getByRole("status").getByText(words).waitFor();
    }
  });
});
