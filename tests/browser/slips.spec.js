// A slip of the finger never decides anything.

import { START, expect, test } from "./support.js";

test.use({ guarded: true });

/** Two taps on one spot. Time stands still for the guard, so that a busy machine cannot outlast it. */
async function doubleTap(app, target) {
  await expect(target).toBeEnabled();
  await target.evaluate((element) => Promise.all(element.closest("dialog")?.getAnimations().map((it) => it.finished) ?? []));
  const { x, y, width, height } = await target.boundingBox();
  const setGuard = (length) => app.page.evaluate((it) => document.documentElement.style.setProperty("--guard", it), length);
  await setGuard("1000s");
  for (let tap = 0; tap < 2; tap++) await app.page.touchscreen.tap(x + width / 2, y + height / 2);
  await setGuard("1ms");
}

for (const seating of ["Pass the phone", "Face to face"]) {
  test(`${seating}: a double tap on an offer only asks`, async ({ app }) => {
    await app.open();
    await app.settings(seating);
    await app.startTimedGame();
    await app.play("e2e4 e7e5");
    await app.ready();
    const [fen, near] = [await app.fen(), seating === "Face to face" ? app.seat("white") : app.page];
    for (const [offer, harmless] of [["Offer draw", "Decline"], ["Take back", "Decline"], ["Resign", "Keep playing"]]) {
      await doubleTap(app, app.control(offer, near));
      await expect(app.control(harmless)).toBeFocused();
      await app.press(harmless);
      await app.expectFen(fen);
      await expect(app.result).toBeHidden();
    }
  });
}

test("a double tap on Start or Resume opens nothing, and one on Resign does not skip the result", async ({ app, page }) => {
  await app.open();
  await app.press("New game");
  await app.press("5 min");
  await doubleTap(app, app.control("Start"));
  await app.play("e2e4");
  await app.press("Pause");
  await doubleTap(app, app.control("Resume"));
  await expect(app.control("Keep playing")).toBeHidden();
  await app.press("Resign");
  await doubleTap(app, app.control("Resign"));
  await app.expectResult("1-0", "resignation");
  await expect(page.locator("[data-review]")).toHaveCount(0);
});

test("a double tap leaves the menu open, picks no promotion, and takes back one move", async ({ app, page }) => {
  await app.open({ fen: "7k/8/8/8/8/8/3p4/K7 b - - 0 1" });
  await doubleTap(app, app.control("Menu"));
  await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  await app.press("Close");
  await app.tap("d2");
  await doubleTap(app, app.square("d1"));
  await expect(app.control("Queen")).toBeVisible();

  await app.open({ fen: START });
  await app.playCpu();
  await app.play("e2e4");
  await app.play("a2a3");
  await app.expectFen(/ w .* 3$/);
  await doubleTap(app, app.control("Take back"));
  await app.expectFen(/ w .* 2$/);
});

test("a tap that lifts just over the edge belongs to the square where it began", async ({ app }) => {
  await app.open();
  const { x, y, width } = await app.square("e2").boundingBox();
  for (const roll of [1, 6]) {
    await app.fingers("touchStart", { x: x + width / 2, y: y + 1 });
    await app.fingers("touchMove", { x: x + width / 2, y: y - roll });
    await app.fingers("touchEnd");
    await app.expectMarked("selected", roll === 1 ? ["e2"] : []);
  }
  await app.expectFen(START);
});
