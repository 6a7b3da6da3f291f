import { expect, expectAccessible, test } from "./support.js";

test("the clock for a real board counts increments and moves, pauses, outlasts a reload and flags", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "wakeLock", { value: { request: async () => ((window.isAwake = true), { release: async () => (window.isAwake = false) }) } });
  });
  await app.openWithStoppedTime();
  await page.evaluate(() => (location.hash = "view=clock"));
  for (const control of ["Set the clock", "3 + 2", "Use these times"]) await app.press(control);
  await app.seat("black").tap();
  await page.clock.runFor(10_000);
  await app.seat("white").tap();
  await page.clock.runFor(5000);
  await app.reload();
  await expect(app.seat("white")).toContainText(/2:52.*1 move/);
  await expect(app.clock("black")).toHaveText("2:55");
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(true);

  await app.press("Pause");
  await app.press("Close");
  await page.clock.runFor(60_000);
  await app.choose("Chess clock");
  await app.press("Resume");
  await expect(app.clock("black")).toHaveText("2:55");
  await page.clock.runFor(176_000);
  await expect(app.seat("black")).toContainText("Out of time");
  await page.clock.resume();
  await expectAccessible(page);
  await app.press("Close");
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(false);
});
