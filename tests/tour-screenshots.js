// Photographs every state of the tours at seven sizes, in both themes, with animations on.
//
//   node tests/tour-screenshots.js FOLDER [TOUR...]

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { App } from "./browser/app.js";
import { launchOptions, phone } from "./browser/chromium.js";
import { serve } from "./browser/server.js";
import { SIZES, TOURS } from "./browser/tours.js";
import { photograph, saveRows } from "./contact-sheet.js";

const [folder, ...names] = process.argv.slice(2);
if (!folder) throw new Error("usage: node tests/tour-screenshots.js FOLDER [TOUR...]");
mkdirSync(folder, { recursive: true });
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);

for (const name of names.length > 0 ? names : Object.keys(TOURS)) {
  const page = await browser.newPage({ ...phone, baseURL: site.url, serviceWorkers: "block" });
  await TOURS[name](new App(page), async (state) => {
    const path = join(folder, `${name} - ${state}.png`);
    await saveRows(browser, await photograph(page, { sizes: SIZES, themes: ["light", "dark"], scale: 0.55 }), path);
    await page.setViewportSize(phone.viewport);
  });
  await page.close();
}
await Promise.all([browser.close(), site.stop()]);
