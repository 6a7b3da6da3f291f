// Photographs one state of the built app at several sizes, in both themes, onto one sheet.
//
//   node tests/screenshots.js OUT.png [--sizes 390x844,844x390] [--themes light] [STEP...]
//
// A step is a link ("#moves=e2e4", first), a square to tap ("e2"), a move to play ("e2e4"),
// "wait:SELECTOR", or the name of a control ("Settings"), which is also looked for under Menu.

import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { App } from "./browser/app.js";
import { launchOptions } from "./browser/chromium.js";
import { serve } from "./browser/server.js";
import { photograph, saveRows } from "./contact-sheet.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: "string", default: "320x568,390x844,844x390,1440x900" },
    themes: { type: "string", default: "light,dark" },
  },
});
const [out, ...steps] = positionals;
if (!out?.endsWith(".png")) throw new Error("Name the .png file to write first.");
const fragment = steps[0]?.startsWith("#") ? steps.shift() : "";

function perform(app, step) {
  if (/^[a-h][1-8]$/.test(step)) return app.tap(step);
  if (/^([a-h][1-8]){2}[qrbn]?$/.test(step)) return app.play(step);
  if (step.startsWith("wait:")) return app.page.locator(step.slice("wait:".length)).first().waitFor();
  return app.choose(step);
}

const site = await serve();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ hasTouch: true, reducedMotion: "reduce", serviceWorkers: "block" });
page.on("console", (message) => message.type() === "error" && console.error(message.text()));
const app = new App(page);
await page.setViewportSize({ width: 390, height: 844 });
await page.goto(site.url + fragment);
await app.ready();
for (const step of steps) await perform(app, step);

const sizes = values.sizes.split(",").map((size) => size.split("x").map(Number));
await saveRows(browser, await photograph(page, { sizes, themes: values.themes.split(","), scale: 1 }), out);
await browser.close();
await site.stop();
