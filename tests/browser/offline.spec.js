import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheNames, cached, fetchUpdate, test, version } from "./host.js";
import { App, expect } from "./support.js";

const expectOffline = (page, state) => expect(page.locator("html")).toHaveAttribute("data-offline", state);
const hashedFolder = (folder, kind) => readdirSync(folder).find((name) => name.startsWith(`${kind}-`));

/** Replaces the site with a release in which every hashed address is new and the old ones are gone. */
function release(folder, oldVersion) {
  const hashed = readdirSync(folder).filter((name) => /-[0-9a-f]{12}$/.test(name));
  for (const name of hashed) renameSync(join(folder, name), join(folder, `${name}0`));
  const rewrite = (text) => [oldVersion, ...hashed].reduce((all, name) => all.replaceAll(name, `${name}0`), text);
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const [page, worker] = ["index.html", "service-worker.js"].map((name) => join(folder, name));
  const oldPage = readFileSync(page, "utf8");
  writeFileSync(page, rewrite(oldPage));
  writeFileSync(worker, rewrite(readFileSync(worker, "utf8")).replace(hash(oldPage), hash(rewrite(oldPage))));
  return `${oldVersion}0`;
}

/** Says which version this tab runs, as the loader does, and waits until the service worker has acted. */
async function tidy(page) {
  await page.evaluate(
    (version) =>
      new Promise((done) => {
        navigator.serviceWorker.onmessage = () => done();
        navigator.serviceWorker.controller.postMessage(`running ${version}`);
      }),
    await version(page),
  );
}

test("after one visit everything works with no network", async ({ app, page, host, context }) => {
  await app.open();
  await cached(page);
  await expectOffline(page, "ready");
  await host.stop();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");

  await app.reload();
  await expectOffline(page, "ready");
  const portrait = `${hashedFolder(host.folder, "art")}/portraits.svg#owl`;
  expect(await page.evaluate(async (address) => (await fetch(address)).text(), portrait)).toContain("<svg");
  await app.playCpu();
  await app.play("e2e4");
  await app.expectFen(/ w .* 2$/);
  await app.open({ moves: "f2f3 e7e5 g2g4 d8h4", view: "review" });
  await expect(page.locator("[data-review]")).toHaveAttribute("data-review", "done", { timeout: 90_000 });
});

test("a new version waits for the end of the game, which keeps its own engine", async ({ app, page, host }) => {
  await app.open();
  await cached(page);
  await app.playCpu();
  await app.play("e2e4");
  await app.expectFen(/ w .* 2$/);
  const old = await version(page);
  const next = release(host.folder, old);
  expect(await fetchUpdate(page)).toBe("installed");

  await app.reload();
  expect(await version(page)).toBe(old);
  await app.play("g1f3");
  await app.expectFen(/ w .* 3$/);
  await expect(app.control("Update")).toBeHidden();
  // A game's end fetches the other screens, and a worker with requests in hand is not replaced.
  await app.choose("Games");
  await app.control("Import").waitFor();
  await app.press("Close");

  await app.press("Resign");
  await app.press("Resign");
  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  expect(await version(page)).toBe(next);
  await app.expectResult("0-1", "resignation");
  await expect.poll(() => cacheNames(page)).toEqual([expect.stringContaining(next)]);
});

test("a new version is offered even if it is found before the games have been read", async ({ app, page, host }) => {
  await app.open();
  await cached(page);
  release(host.folder, await version(page));
  await fetchUpdate(page);
  await page.addInitScript(() => {
    let isFound = false;
    addEventListener("kibitz-update", () => (isFound = true));
    indexedDB.open("kibitz-library").onsuccess = ({ target }) => {
      const store = target.result.transaction("records", "readwrite").objectStore("records");
      const keepBusy = () => isFound || (store.count().onsuccess = keepBusy);
      keepBusy();
    };
  });
  await app.reload();
  await expect(app.control("Update")).toBeVisible();
});

test("an upgrade in one tab, and then a third tab, leave the first its own engine", async ({ app, page, host, context }) => {
  await app.open();
  await cached(page);
  const other = new App(await context.newPage());
  await other.open();
  const old = await version(page);
  release(host.folder, old);
  await fetchUpdate(other.page);
  await Promise.all([other.page.waitForEvent("load"), other.press("Update")]);
  await other.page.close();
  const third = new App(await context.newPage());
  await third.open();
  await tidy(third.page);
  await third.page.close();
  expect(await cacheNames(page)).toHaveLength(2);
  await app.press("Dismiss");

  await app.playCpu();
  await app.play("e2e4");
  await app.expectFen(/ w .* 2$/);
  expect(await version(page)).toBe(old);
});

test.describe("with a host halfway through an upload", () => {
  test.use({ expectedErrors: /every file of this version|integrity|Fetch API cannot load|404/ });

  test("the old version stays in charge", async ({ app, page, host }) => {
    await app.open();
    await cached(page);
    const old = await version(page);
    release(host.folder, old);
    rmSync(join(host.folder, hashedFolder(host.folder, "engine")), { recursive: true });
    expect(await fetchUpdate(page)).toBe("redundant");
    await app.reload();
    expect(await version(page)).toBe(old);
  });

  test("a wrong reply is not cached, and the install is tried again within the visit", async ({ app, page, host }) => {
    const address = `${hashedFolder(host.folder, "learn")}/learn.json`;
    const right = readFileSync(join(host.folder, address), "utf8");
    writeFileSync(join(host.folder, address), "<h1>Sign in to this network</h1>");
    await page.addInitScript(() => {
      window.states = [];
      addEventListener("kibitz-offline", () => window.states.push(document.documentElement.dataset.offline));
      const { serviceWorker } = navigator;
      const register = serviceWorker.register.bind(serviceWorker);
      window.tries = 0;
      serviceWorker.register = (script) => (window.tries++, register(script));
    });
    await app.open();
    await page.waitForFunction(() => window.tries > 1);
    await expectOffline(page, "pending");
    expect(await page.evaluate(async (address) => Boolean(await caches.match(address)), address)).toBe(false);

    writeFileSync(join(host.folder, address), right);
    await cached(page);
    await host.stop();
    expect(await page.evaluate(async (address) => (await fetch(address)).text(), address)).toBe(right);
    await expectOffline(page, "ready");
    expect(await page.evaluate(() => window.states)).toEqual(["pending", "ready"]);
  });
});

test("over plain http on a home network, the game and the CPU work", async ({ app, page, host }) => {
  await page.goto(host.url.replace("127.0.0.1", "kibitz.test"));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expectOffline(page, "unavailable");
  await app.playCpu();
  await app.play("e2e4");
  await app.expectFen(/ w .* 2$/);
});

test("the manifest is sound, and its icons exist", async ({ app, page, context }) => {
  await app.open();
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) await expect(await page.request.get(src)).toBeOK();
});
