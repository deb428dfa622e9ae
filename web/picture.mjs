// Takes the README's picture: `examples/three-spins.toml` in `carom view`, at its end.

import { join } from "node:path";
import { drawn, ROOT, slide, startBrowser, view, withPage } from "./tests/support.mjs";

const STYLE = ".toolbar, .card, .dock, .legend { display: none }";

async function shoot(page) {
  await slide(page, "Time", Number.MAX_SAFE_INTEGER);
  await page.addStyleTag({ content: STYLE });
  await drawn(page);
  await page.screenshot({ path: join(ROOT, "docs/spin.png") });
}

const browser = await startBrowser();
await withPage(browser, view("examples/three-spins.toml"), shoot, {
  viewport: { width: 960, height: 430 },
  deviceScaleFactor: 2,
});
await browser.close();
