import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { SIZES } from "../scripts/harness.js";
import { TOURS } from "../scripts/tour.js";
import { STILL, browser } from "./support.js";

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing, and nothing is wider than a phone, on the screens of: ${name}`, async () => {
    const findings = [];
    await tour(browser, async (screen, page) => {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
      for (const [size, colorScheme] of [["phone", "light"], ["phone", "dark"], ["laptop", "light"], ["laptop", "dark"]]) {
        await page.setViewportSize(SIZES[size]);
        await page.emulateMedia({ colorScheme });
        const found = await page.evaluate(async () => {
          // axe cannot judge contrast against a pattern or a gradient, so it gets the colour beneath.
          for (const element of document.querySelectorAll("body, .stage")) element.style.backgroundImage = "none";
          await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
          const { violations } = await window.axe.run({ resultTypes: ["violations"] });
          const isWide = [document.documentElement, ...document.querySelectorAll(".lobby, .ending, .sheet")].some((part) => part.scrollWidth > part.clientWidth + 1);
          return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`).concat(isWide ? ["too wide"] : []);
        });
        findings.push(...found.map((finding) => `${screen}, ${size}, ${colorScheme}: ${finding}`));
      }
    }, STILL);
    assert.deepEqual(findings, []);
  });
}
