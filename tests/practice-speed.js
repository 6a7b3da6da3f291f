// Times the background review of fifty imported games, and the CPU's answers while it runs.
//
//   node tests/practice-speed.js GAMES.pgn

import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser/chromium.js";
import { chooseFile, otherPhone, sheet, showImport } from "./browser/library.js";
import { serve } from "./browser/server.js";

const GAMES = 50;
const ANSWERS = 15;

if (process.argv.length !== 3) throw new Error("usage: node tests/practice-speed.js GAMES.pgn");
const games = readFileSync(process.argv[2], "utf8").split(/^(?=\[Event )/m).slice(0, GAMES);
const pgn = games.join("").replaceAll(/^\[White ".*"\]/gm, '[White "Me"]');
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);

async function phoneWithGames() {
  const app = await otherPhone(browser, site.url);
  app.page.setDefaultTimeout(900_000);
  await app.open();
  await showImport(app);
  await chooseFile(app, pgn);
  await app.press("Add all to Games");
  await app.press("Me");
  const start = performance.now();
  await app.press("Practice", sheet(app.page));
  return { app, seconds: () => ((performance.now() - start) / 1000).toFixed(1) };
}

/** The median milliseconds until the CPU has answered 1. e4. */
async function answerTime(app) {
  const times = [];
  await app.playCpu();
  while (times.length < ANSWERS) {
    await app.tap("e2", "e4");
    const start = performance.now();
    await app.page.waitForFunction(() => / w .* 2$/.test(document.querySelector("[data-board]").dataset.fen));
    times.push(performance.now() - start);
    await app.press("Take back");
    await app.expectFen(/ w .* 1$/);
  }
  return Math.round(times.toSorted((a, b) => a - b)[ANSWERS >> 1]);
}

console.log(`Chromium ${browser.version()}, ${cpus().length} cores, load ${loadavg()[0].toFixed(1)}`);
const { app, seconds } = await phoneWithGames();
await app.control("My mistakes").and(app.page.locator(":not([aria-disabled])")).waitFor();
console.log(`The first puzzle: ${seconds()} s`);
await app.page.getByText(`of ${GAMES} games`).waitFor({ state: "detached" });
console.log(`All ${GAMES} games: ${seconds()} s`);
await app.press("Close");
console.log(`The CPU answers in ${await answerTime(app)} ms with nothing to review`);

const busy = (await phoneWithGames()).app;
await busy.press("Close");
console.log(`The CPU answers in ${await answerTime(busy)} ms during the review`);
await Promise.all([browser.close(), site.stop()]);
