// Steps shared by the specs for Games, Import and Share.

import { rmSync } from "node:fs";
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App, START, expect, phone, shortenGuard } from "./support.js";

export const cards = (page) => page.locator("[data-game]");
export const sheet = (page) => page.getByRole("dialog");
export const toast = (page) => page.locator(".toast");

export async function showImport(app) {
  await app.choose("Games");
  await app.press("Import");
}

export async function paste(app, text) {
  await app.page.getByRole("textbox", { name: "PGN or FEN" }).fill(text);
  await app.press("Open");
}

const folders = [];
process.once("exit", () => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** The file is a real one, because Playwright takes many seconds to pass a large buffer. */
export async function chooseFile(app, contents) {
  const folder = await mkdtemp(join(tmpdir(), "kibitz-"));
  folders.push(folder);
  await writeFile(join(folder, "games.pgn"), Buffer.from(contents));
  const chooser = app.page.waitForEvent("filechooser");
  await app.press("Choose a file");
  await (await chooser).setFiles(join(folder, "games.pgn"));
}

/** Presses a control, and gives the name and text of the file that it downloads. */
export async function download(app, control, within) {
  const started = app.page.waitForEvent("download");
  await app.press(control, within);
  const file = await started;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** The text of every record in the page's database, by key, after putting `changes` there. */
export function stored(page, changes = {}) {
  return page.evaluate(async (changes) => {
    if (!(await indexedDB.databases()).some(({ name }) => name === "kibitz-library")) return {};
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("kibitz-library"));
    const store = database.transaction("records", "readwrite").objectStore("records");
    for (const [key, text] of Object.entries(changes)) store.put({ ...(await done(store.get(key))), text }, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index].text]));
  }, changes);
}

/** The value of each record whose key begins with `prefix`. */
export async function storedValues(page, prefix) {
  return Object.entries(await stored(page)).flatMap(([key, text]) => (key.startsWith(prefix) ? [JSON.parse(text).value] : []));
}

/** The moves of each listed game, sorted. */
export async function storedMoves(page) {
  return (await storedValues(page, "game/")).map((game) => game.play.tree.main.map((node) => node.move).join(" ")).sort();
}

/** Saving follows a move by a moment. */
export const expectStored = (page, moves) => expect.poll(() => storedMoves(page)).toEqual(moves);

/** A version 1 record. */
export function oldGame(moves, more = {}) {
  const blank = { version: 1, id: 0, fen: START, names: ["", ""], one_plays: "white", level: 0, time: [], odds: "", clocks: [] };
  return JSON.stringify({ ...blank, spent: 0, declared: "", score: [0, 0], run: 0, flipped: false, declined: 0, tags: [], review: "", moves, ...more });
}

/** A page in a browser profile of its own: another phone. */
export async function otherPhone(browser, baseURL, options = {}) {
  const context = await browser.newContext({ ...phone, baseURL, reducedMotion: "reduce", serviceWorkers: "block", ...options });
  await context.addInitScript(shortenGuard);
  return new App(await context.newPage());
}
