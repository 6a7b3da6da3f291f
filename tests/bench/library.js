// What everyday steps cost as the library grows. Each size has a profile of its own, on disk.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { App } from "../browser/app.js";
import { launchOptions, phone } from "../browser/chromium.js";
import { quietGame } from "./games.js";

const MOVES = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6".split(" ");

/** Runs in the page: notes when each input, change to the page and write last happened. */
function probes() {
  const last = (window.last = {});
  for (const type of ["pointerup", "input"]) addEventListener(type, () => (last.input = performance.now()), true);
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    this.transaction.addEventListener("complete", () => (last.write = performance.now()));
    return put.apply(this, args);
  };
  window.until = (selector) =>
    new Promise((resolve) => {
      const look = () => document.querySelector(selector) && (observer.disconnect(), resolve(performance.now()));
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  window.started = window.until("[data-fen]");
}

const pgn = (number, moves) => `[White "Player ${number}"]\n[Black "Rival ${number % 97}"]\n\n${moves} 1-0\n\n`;

/** A file of this many games is within what one import takes. */
const GAMES_A_FILE = 25_000;

async function fill(app, size, folder) {
  const lines = Array.from({ length: 20 }, (_, seed) => quietGame(seed, 60).join(" "));
  const games = Array.from({ length: size - 1 }, (_, number) => pgn(number, lines[number % lines.length]));
  await app.choose("Games");
  for (let first = 0; first < games.length; first += GAMES_A_FILE) {
    writeFileSync(join(folder, "games.pgn"), games.slice(first, first + GAMES_A_FILE).join(""));
    await app.press("Import");
    const chooser = app.page.waitForEvent("filechooser");
    await app.press("Choose a file");
    await (await chooser).setFiles(join(folder, "games.pgn"));
    await app.control("Add all to Games").tap({ timeout: 0 });
    await app.page.getByText(/^Added \d/).waitFor({ timeout: 0 });
    await app.press("Close");
  }
  await app.page.locator(`[data-games="${size}"]`).waitFor();
  await sleep(3000);
}

/** From the last input of `act` until `selector` shows. */
async function untilShown(page, selector, act) {
  await page.evaluate((selector) => void (window.shown = window.until(selector)), selector);
  await act();
  return page.evaluate(async () => (await window.shown) - window.last.input);
}

/** From the last input of `act` until the last write that it causes is done. */
async function untilWritten(page, act) {
  await act();
  await sleep(1500);
  return page.evaluate(() => window.last.write - window.last.input);
}

async function round(app, number) {
  const { page } = app;
  const times = {};
  await app.open({ moves: quietGame(100 + number, 4).join(" ") });
  await app.choose("New game");
  await app.press("Start");
  await app.play(MOVES.slice(0, number).join(" ") || "d2d4");
  await sleep(1000);
  await app.open();
  times["Start-up"] = await page.evaluate(() => window.started);
  times["A move, until written"] = await untilWritten(page, () => app.play(number ? MOVES[number] : "d7d5"));
  await app.press("Menu");
  await sleep(1000);
  times["Opening Games"] = await untilShown(page, "[data-game]", () => app.press("Games"));
  await sleep(1000);
  const oldest = "[data-game]:only-of-type";
  times["A search for the oldest game"] = await untilShown(page, oldest, () => page.getByRole("searchbox").fill("Oldest"));
  const common = `[data-game]:nth-of-type(2)`;
  times["A search for a common name"] = await untilShown(page, common, () => page.getByRole("searchbox").fill("Rival 9"));
  await app.press("Import");
  await page.getByRole("textbox", { name: "PGN or FEN" }).fill(pgn(-number - 1, quietGame(200 + number, 60).join(" ")));
  times["One more import, until written"] = await untilWritten(page, () => app.press("Open"));
  return times;
}

/** For each size, the times of each step. The sizes take turns, so that all meet the same machine. */
export async function libraryCosts(browser, baseURL, sizes) {
  const profiles = [];
  for (const size of sizes) {
    const folder = mkdtempSync(join(tmpdir(), "kibitz-"));
    const context = await browser.browserType().launchPersistentContext(folder, { ...launchOptions(), ...phone, baseURL });
    await context.addInitScript(probes);
    const app = new App(context.pages()[0]);
    await app.page.goto("./#white=Oldest&moves=a2a3");
    await app.ready();
    await fill(app, size, folder);
    profiles.push({ folder, context, app, times: {} });
  }
  for (let number = 0; number < MOVES.length; number++) {
    for (const { app, times } of profiles) {
      for (const [what, time] of Object.entries(await round(app, number))) (times[what] ??= []).push(time);
    }
  }
  for (const { folder, context } of profiles) {
    await context.close();
    rmSync(folder, { recursive: true });
  }
  return profiles.map(({ times }) => times);
}
