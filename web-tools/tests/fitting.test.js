import assert from "node:assert/strict";
import { test } from "node:test";
import { drawIn, misfits } from "../scripts/fitting.js";
import { SIZES, open, startServer } from "../scripts/harness.js";
import { TOURS } from "../scripts/tour.js";
import { STILL, browser } from "./support.js";

for (const [name, tour] of Object.entries(TOURS)) {
  test(`no text is cut off on a phone, in any language or from right to left, on the screens of: ${name}`, async () => {
    const findings = new Map();
    await tour(browser, async (screen, page) => {
      await page.setViewportSize(SIZES.phone);
      const [english, ...others] = (await page.locator("meta[name=locales]").getAttribute("content")).split(" ");
      for (const tag of [...others, "ar-XB", english]) {
        await page.evaluate(drawIn, tag);
        for (const fault of await page.evaluate(misfits)) findings.set(`${tag} ${fault}`, screen);
      }
      await page.setViewportSize(SIZES.laptop);
    }, STILL);
    assert.equal(findings.size, 0, [...findings].map(([fault, screen]) => `${screen}: ${fault}`).join("\n"));
  });
}

test("each kind of misfit is found", async () => {
  const page = await open(browser, (await startServer("")).url, { ...STILL, viewport: SIZES.phone });
  await page.locator("#name").waitFor();
  await page.evaluate(() => {
    const [first, second] = document.querySelectorAll(".choice b");
    [first.textContent, second.textContent, second.style.whiteSpace] = ["a".repeat(60), "b ".repeat(60), "nowrap"];
    first.style.overflowWrap = "anywhere";
    document.querySelector("input.code").placeholder = "c".repeat(60);
  });
  const kinds = (await page.evaluate(misfits)).map((fault) => fault.split(/(?<=: .)/)[0]);
  assert.deepEqual(["is broken: a", "overflows: b", "is cut off: c"].filter((kind) => !kinds.includes(kind)), []);
});
