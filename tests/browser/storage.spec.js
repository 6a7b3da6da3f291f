import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { cards, chooseFile, download, expectStored, oldGame, sheet, showImport, stored, storedMoves, toast } from "./library.js";
import { App, START, expect, test } from "./support.js";

async function secondTab(context, prepare) {
  const tab = new App(await context.newPage());
  if (prepare) await tab.page.addInitScript(prepare);
  await tab.open();
  return tab;
}

/** From now on the page's database takes only this many more characters, and refuses as a full disk does. */
async function fillStorage(page, room) {
  const sizes = Object.entries(await stored(page)).map(([key, value]) => [key, value.length]);
  await page.evaluate(([sizes, room]) => {
    let used = new Map(sizes);
    const total = (map) => [...map.values()].reduce((sum, size) => sum + size, 0);
    const limit = total(used) + room;
    const { put, delete: remove } = IDBObjectStore.prototype;
    const draft = ({ transaction }) => {
      if (!transaction.sizes) transaction.addEventListener("complete", () => (used = transaction.sizes));
      return (transaction.sizes ??= new Map(used));
    };
    IDBObjectStore.prototype.put = function (value, key) {
      if (total(draft(this).set(key, value.text.length)) > limit) throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, value, key);
    };
    IDBObjectStore.prototype.delete = function (key) {
      draft(this).delete(key);
      return remove.call(this, key);
    };
  }, [sizes, room]);
}

test("two tabs follow each other's moves", async ({ app, context, page }) => {
  await app.open({ moves: "e2e4" });
  await expectStored(page, ["e2e4"]);
  const other = await secondTab(context);
  await other.play("e7e5");
  await app.expectFen(await other.fen());
  await app.play("g1f3");
  await other.expectFen(await app.fen());
  await expectStored(page, ["e2e4 e7e5 g1f3"]);
});

test("with two tabs open, the CPU replies once", async ({ app, context, page }) => {
  await app.open();
  await app.playCpu();
  const other = await secondTab(context);
  await other.play("e2e4");
  await other.expectFen(/ w .* 2$/);
  await app.expectFen(await other.fen());
  await expectStored(page, [expect.stringMatching(/^e2e4 \w{4}$/)]);
});

test("a tab that missed a move keeps both versions of the game", async ({ app, context, page }) => {
  await app.open({ moves: "e2e4" });
  const deaf = await secondTab(context, () => {
    BroadcastChannel.prototype.addEventListener = () => {};
    addEventListener("focus", (event) => event.stopImmediatePropagation());
  });
  await app.play("e7e5");
  await expectStored(deaf.page, ["e2e4 e7e5"]);
  await deaf.play("c7c5");
  await expect(toast(deaf.page)).toContainText("Both versions are kept");
  await app.play("g1f3");
  await expectStored(page, ["e2e4 c7c5", "e2e4 e7e5 g1f3"]);
});

test("full storage is said once and then marked, drops nothing, and catches up when there is room", async ({ app, page }) => {
  await app.open({ moves: "d2d4 d7d5 c2c4" });
  await app.open({ moves: "e2e4" });
  await expectStored(page, ["d2d4 d7d5 c2c4", "e2e4"]);
  await fillStorage(page, 0);
  const before = await stored(page);
  await app.play("e7e5");
  await expect(toast(page)).toContainText("Storage is full");
  await app.press("Dismiss");
  await app.play("g1f3");
  await expect(toast(page)).toHaveCount(0);
  await expect(app.control("Not saved")).toBeVisible();
  expect(await stored(page)).toEqual(before);

  await app.choose("Games");
  await expect(page.getByText("Storage is full")).toBeVisible();
  expect((await download(app, "Back up")).text).toContain("1. e4 e5 2. Nf3 *");
  await app.press("Delete", cards(page).last());
  await expect(page.getByText("Storage is full")).toHaveCount(0);
  await expect(app.control("Not saved")).toBeHidden();
  await expectStored(page, ["e2e4 e7e5 g1f3"]);
});

test("adding more games than fit leaves room to play", async ({ app, page }) => {
  await app.open();
  await fillStorage(page, 330_000);
  await showImport(app);
  await chooseFile(app, Array.from({ length: 400 }, (_, round) => `[Round "${round}"] 1. d4 *`).join("\n"));
  await app.press("Add all to Games");
  await expect(sheet(page)).toContainText(/Added \d+ games\. Storage is nearly full/);
  await app.press("Close");
  await app.press("Close");
  await app.play("e2e4");
  await expect.poll(() => storedMoves(page)).toContain("e2e4");
});

test("with storage blocked, play goes on and the games can be backed up", async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  });
  await app.open();
  await app.play("e2e4");
  await expect(toast(page)).toContainText("blocks storage");
  await app.press("Dismiss");
  await app.play("e7e5");
  await app.startTimedGame();
  await app.play("d2d4");
  await expect(toast(page)).toHaveCount(0);
  await app.choose("Games");
  await expect(cards(page)).toHaveCount(2);
  expect((await download(app, "Back up")).text).toMatch(/1\. e4 e5 \*[^]*1\. d4/);
});

for (const [heading, record] of [
  ["Damaged game", '{"version":3,"value":{"id'],
  ["From a newer Kibitz", '{"version":99,"plies":[]}'],
]) {
  test(`${heading}: it is left untouched and exported, and the others open`, async ({ app, page }) => {
    await app.open({ moves: "d2d4" });
    const good = await app.fen();
    await app.open({ moves: "e2e4" });
    await expectStored(page, ["d2d4", "e2e4"]);
    const key = Object.keys(await stored(page)).find((key) => key.startsWith("game/"));
    await stored(page, { [key]: record });
    await app.reload();
    await app.expectFen(START);
    await expect(toast(page)).toContainText("can’t be opened");
    await app.press("Dismiss");

    await app.choose("Games");
    await expect(cards(page).first()).toContainText(heading);
    expect((await download(app, "Export")).text).toBe(record);
    await app.press("Resume");
    await app.expectFen(good);
    await app.play("d7d5");
    expect((await stored(page))[key]).toBe(record);
  });
}

for (const isGranted of [true, false]) test(`persistent storage is asked for after a game, and ${isGranted ? "not again" : "again after a refusal"}`, async ({ app, page }) => {
  await page.addInitScript((isGranted) => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked && isGranted;
  }, isGranted);
  await app.open();
  const asked = async () => {
    await app.play("f2f3 e7e5 g2g4");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await app.play("d8h4");
    return page.evaluate(() => window.asked);
  };
  expect(await asked()).toBe(1);
  await app.reload();
  await app.press("Play again");
  expect(await asked()).toBe(isGranted ? 0 : 1);
});

test("naming the next game's players leaves this game's names alone", async ({ app, page }) => {
  const name = page.getByRole("textbox").first();
  await app.open();
  await app.choose("New game");
  await name.fill("Ann");
  await app.press("Start");
  await app.play("e2e4");
  await expect(app.seat("white")).toContainText("Ann");
  await app.choose("New game");
  await name.fill("Cy");
  await app.press("Start");
  await expect(app.seat("white")).toContainText("Cy");
  await app.choose("Games");
  await expect(page.getByRole("listitem")).toContainText("Ann");
});

test("settings changed in two tabs are both kept", async ({ app, page, context }) => {
  const other = new App(await context.newPage());
  await app.open();
  await other.open();
  await other.settings("Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.settings("Face to face");
  await other.reload();
  await expect(other.page.locator('html[data-theme="dark"]')).toHaveAttribute("data-seating", "face");
});

test("a second tab gives back none of the time spent on the move in hand", async ({ app, context, page }) => {
  await app.openWithStoppedTime();
  await app.settings("Side by side");
  await app.startTimedGame();
  await app.play("e2e4");
  await page.clock.runFor(30_000);
  await expect.poll(async () => Object.values(await stored(page)).join()).toContain('"spent":30000');
  const other = await secondTab(context);
  await expect(other.clock("black")).toHaveText("4:30");
  await page.clock.runFor(10_000);
  await expect(other.clock("black")).toHaveText("4:20");
});

test("a browser that is killed comes back with every move", async ({ site }) => {
  const profile = mkdtempSync(join(tmpdir(), "kibitz-"));
  const launch = async () => {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), baseURL: site.url });
    const app = new App(context.pages()[0]);
    await app.open();
    return [context, app];
  };
  const moves = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6";
  const [first, app] = await launch();
  await app.play(moves);
  const fen = await app.fen();
  await expectStored(app.page, [moves]);
  const { processInfo } = await (await first.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const closed = first.waitForEvent("close");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await closed;

  const [second, back] = await launch();
  await back.expectFen(fen);
  await second.close();
});

test("a library that cannot be read is not called empty, and comes back by itself", async ({ app, page }) => {
  await app.open({ moves: "e2e4" });
  await expectStored(page, ["e2e4"]);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (!window.mended) this.close();
      return transaction.apply(this, args);
    };
  });
  await app.choose("Games");
  await expect(page.getByText("can’t read what is saved").first()).toBeVisible();
  await expect(page.getByText("No games yet")).toHaveCount(0);
  await page.evaluate(() => (window.mended = true));
  await expect(cards(page)).toHaveCount(1);
});

test("a page lets go of the database when another wants to change it", async ({ app, page }) => {
  await app.open({ moves: "e2e4" });
  await expectStored(page, ["e2e4"]);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("kibitz-library").onsuccess = resolve)));
  await app.play("e7e5");
  await expectStored(page, ["e2e4 e7e5"]);
});

test("what version 1 stored opens, and so does what its tab saves afterwards", async ({ app, context, page }) => {
  const old = await context.newPage();
  await old.route("**/old", (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }));
  await old.goto("./old");
  const put = (items) => old.evaluate((all) => Object.assign(localStorage, all) && undefined, items);
  await put({
    "kibitz.game.1": oldGame("d2d4"),
    "kibitz.game.2": oldGame("e2e4", { names: ["Ann", "Bo"], score: [2, 0] }),
    "kibitz.current": "kibitz.game.2",
  });
  await app.open();
  await expect(app.seat("white")).toContainText(/Ann.*Match 1–0/);
  await expectStored(page, ["d2d4", "e2e4"]);
  await put({ "kibitz.game.2": oldGame("e2e4 c7c5", { names: ["Ann", "Bo"] }) });
  await app.expectFen(/\/2p5\//);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage))).toEqual(["kibitz.look"]);
});
