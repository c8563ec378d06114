// A picture of every screen, at each size and in both themes:
//   [LOCALE=de] node scripts/gallery.js FOLDER [TOUR]...

import { join } from "node:path";
import { drawIn } from "./fitting.js";
import { SIZES, faults, startBrowser, stopAll } from "./harness.js";
import { TOURS } from "./tour.js";

const [folder, ...wanted] = process.argv.slice(2);

/** @type {import("./tour.js").Look} */
async function photograph(name, page) {
  await page.evaluate(drawIn, process.env.LOCALE ?? "en");
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await page.screenshot({ path: join(folder, `${name}.${size}.${colorScheme}.jpg`), animations: "disabled" });
    }
  }
  await page.setViewportSize(SIZES.laptop);
  await page.evaluate(drawIn, "en");
}

try {
  const browser = await startBrowser();
  for (const [name, tour] of Object.entries(TOURS)) {
    if (!wanted.length || wanted.includes(name)) await tour(browser, photograph, {});
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
} finally {
  faults.forEach((fault) => console.error(fault));
  await stopAll();
}
