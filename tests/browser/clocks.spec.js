// Time stands still in these tests, except where they move it.

import { expect, test } from "./support.js";

async function start(app, seating = "Face to face") {
  await app.openWithStoppedTime();
  await app.settings(seating);
  await app.startTimedGame();
}

async function expectClocks(app, white, black) {
  await expect(app.clock("white")).toHaveText(white);
  await expect(app.clock("black")).toHaveText(black);
}

test("a clock shows tenths at the end, and a fallen flag loses", async ({ app, page }) => {
  await start(app);
  await app.play("e2e4");
  // A jump fires timers late, as a throttled tab does.
  await page.clock.fastForward(290_500);
  await expectClocks(app, "5:00", "0:09.5");
  await page.clock.fastForward(10_000);
  await app.expectResult("1-0", "timeout");
});

test("the board's turning costs nobody time", async ({ app, page }) => {
  await start(app, "Pass the phone");
  await app.play("e2e4");
  while (await app.board.getAttribute("aria-busy")) await page.clock.runFor(100);
  await page.clock.fastForward(292_000);
  await expect(app.clock("black")).toHaveText(/0:0(7\.9|8\.0)/);
});

test("an open offer pauses the clocks, and a take-back restores both", async ({ app, page }) => {
  await start(app);
  for (const move of ["e2e4", "e7e5", "g1f3"]) {
    await app.play(move);
    await page.clock.runFor(10_000);
  }
  await app.press("Take back", app.seat("black"));
  await page.clock.fastForward(60_000);
  await expectClocks(app, "4:50", "4:40");
  await app.press("Allow", app.seat("white"));
  await expectClocks(app, "5:00", "5:00");
});

test("mate stops both clocks", async ({ app, page }) => {
  await start(app);
  await app.play("f2f3 e7e5 g2g4 d8h4");
  await page.clock.fastForward("10:00");
  await app.expectResult("0-1", "checkmate");
  await expectClocks(app, "5:00", "5:00");
});

test("the mover's clock runs until the promotion is chosen", async ({ app, page }) => {
  await start(app);
  await app.play("a2a4 b7b5 a4b5 h7h6 b5b6 h6h5 b6a7 h5h4");
  await app.tap("a7", "b8");
  await page.clock.runFor(10_000);
  await app.press("Queen");
  await expectClocks(app, "4:50", "5:00");
});

test("a hidden page and a reload both come back paused", async ({ app, page }) => {
  await start(app);
  await app.play("e2e4");
  await page.clock.runFor(10_000);
  await app.hide();
  await page.clock.fastForward("10:00");
  await app.press("Resume");
  await page.clock.runFor(10_000);
  await expectClocks(app, "5:00", "4:40");

  await app.reload();
  await page.clock.fastForward("10:00");
  await expectClocks(app, "5:00", "4:40");
  await app.press("Resume");
  await app.play("e7e5");
});

test("a sheet pauses the game, but the question about resigning does not", async ({ app, page }) => {
  await start(app);
  await app.play("e2e4");
  await app.press("Menu");
  await page.clock.fastForward("10:00");
  await app.press("Close");
  await app.press("Resume");
  await app.press("Resign", app.seat("black"));
  await page.clock.runFor(10_000);
  await expectClocks(app, "5:00", "4:50");
});

test("a clock's tick changes nothing but the clock", async ({ app, page }) => {
  await start(app);
  await app.play("e2e4");
  await app.settled();
  await page.evaluate(() => {
    window.changed = new Set();
    const note = ({ target }) => window.changed.add((target.parentElement ?? target).closest("[data-clock]") ? "clock" : target.nodeName);
    const options = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, options);
  });
  await page.clock.runFor(5000);
  await expectClocks(app, "5:00", "4:55");
  expect(await page.evaluate(() => [...window.changed])).toEqual(["clock"]);
});
