// Photographs every screen, empty and full, onto a contact sheet for each size and theme.
//
//   node tests/gallery.js FOLDER

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { App } from "./browser/app.js";
import { lightLaunchOptions, phone } from "./browser/chromium.js";
import { fillDevice, visitEveryScreen } from "./browser/screens.js";
import { serve } from "./browser/server.js";
import { shortenGuard } from "./browser/support.js";
import { photograph, saveRows } from "./contact-sheet.js";

const SIZES = [[320, 568], [390, 844], [1440, 900]];
const THEMES = ["light", "dark"];

const folder = process.argv[2];
if (!folder) throw new Error("usage: node tests/gallery.js FOLDER");
mkdirSync(folder, { recursive: true });
const [site, browser] = await Promise.all([serve(), chromium.launch(lightLaunchOptions())]);

for (const device of ["empty", "full"]) {
  const page = await browser.newPage({ ...phone, baseURL: site.url, reducedMotion: "reduce", serviceWorkers: "block" });
  const [app, screens] = [new App(page), []];
  await page.addInitScript(shortenGuard);
  if (device === "full") await fillDevice(app);
  await visitEveryScreen(app, async () => {
    screens.push(await photograph(page, { sizes: SIZES, themes: THEMES, scale: 1 }));
    await page.setViewportSize(phone.viewport);
  });
  for (const [column, [width, height]] of SIZES.entries()) {
    for (const [row, theme] of THEMES.entries()) {
      const [pictures, across] = [screens.map((screen) => screen[row][column]), width > height ? 2 : 6];
      const rows = Array.from({ length: Math.ceil(pictures.length / across) }, () => pictures.splice(0, across));
      await saveRows(browser, rows, join(folder, `${device}-${width}x${height}-${theme}.png`));
    }
  }
  await page.close();
}
await Promise.all([browser.close(), site.stop()]);
