// Sound, the wake lock and the dark theme.

import { expect, test } from "./support.js";

test("the screen stays awake during play only", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return Object.assign(new EventTarget(), { release: async () => window.locks-- });
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await app.open();
  await app.play("f2f3 e7e5 g2g4");
  await expect.poll(locks).toBe(1);
  await app.play("d8h4");
  await expect.poll(locks).toBe(0);
});

test("a wake lock that was refused is asked for again at the next tap", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.wakeLock.request = async () => {
      if (++window.requests === 1) throw new DOMException("No gesture", "NotAllowedError");
      return new EventTarget();
    };
  });
  await app.open({ moves: "e2e4" });
  await app.play("e7e5 g1f3");
  expect(await page.evaluate(() => window.requests)).toBe(2);
});

test("a player who only drags hears moves, and their music plays on", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.audioSession = { type: "auto" };
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.sounding = this.context;
      start.apply(this, when);
    };
  });
  await app.open();
  await app.drag("e2", "e4");
  await expect.poll(() => page.evaluate(() => window.sounding?.state)).toBe("running");
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");
});

test("a dark system gets a real dark theme, so no browser recolours the pieces", async ({ app, page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await app.open();
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(background).not.toBe(light);
  await expect(page.locator("html")).toHaveCSS("color-scheme", /dark/);
});

test("audio that was stopped in the background resumes with the page", async ({ app, page }) => {
  await page.addInitScript(() => {
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.sounding = this.context;
      start.apply(this, when);
    };
  });
  await app.open();
  await app.play("e2e4");
  await page.waitForFunction(() => window.sounding?.currentTime > 0);
  await page.evaluate(() => window.sounding.suspend());
  await app.hide();
  await expect.poll(() => page.evaluate(() => window.sounding.state)).toBe("running");
});
