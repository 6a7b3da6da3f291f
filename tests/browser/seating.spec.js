import { START, expect, test } from "./support.js";

/** Whether the element is drawn turned toward the far player. */
function upsideDown(locator) {
  return locator.evaluate((start) => {
    let turned = false;
    for (let element = start; element; element = element.parentElement) {
      const { transform, rotate } = getComputedStyle(element);
      if (new DOMMatrix(transform).d < 0) turned = !turned;
      if (Math.abs(parseFloat(rotate)) % 360 === 180) turned = !turned;
    }
    return turned;
  });
}

const expectFacing = (locator, side) => expect.poll(() => upsideDown(locator)).toBe(side === "far");
const piece = (app, square) => app.square(square).locator(".piece");

test.describe("passing the phone", () => {
  test.use({ reducedMotion: "no-preference" });

  test("the board turns after the move has finished, and ignores taps meanwhile", async ({ app, page }) => {
    await app.openWithStoppedTime();
    const pawn = await app.centre("e7");
    await app.play("e2e4");
    await expect(app.board).toHaveAttribute("aria-busy", "true");
    await page.clock.runFor(250);
    await expect(app.board).toHaveAttribute("data-bottom", "white");
    await page.touchscreen.tap(pawn.x, pawn.y);

    await page.clock.runFor(2000);
    await app.ready();
    await expect(app.board).toHaveAttribute("data-bottom", "black");
    await app.expectMarked("selected", []);
    await expect.poll(async () => (await app.centre("e7")).y).toBeGreaterThan(pawn.y * 1.5);
    await expectFacing(piece(app, "e7"), "near");
  });

  test("every piece stays upright through each turn, and then nothing moves", async ({ app, page }) => {
    await app.openWithStoppedTime();
    const tilts = () => {
      const board = document.querySelector("[data-board]");
      const angle = (element) => parseFloat(getComputedStyle(element).rotate);
      document.getAnimations().forEach((animation) => (animation.currentTime = 100));
      return { board: angle(board), pieces: [...board.querySelectorAll(".piece")].map(angle) };
    };
    // Held still, so that no turn is over before it is looked at.
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    for (const move of ["e2e4", "d7d5", "e4d5"]) {
      await app.play(move);
      await page.clock.runFor(500);
      const { board, pieces } = await page.evaluate(tilts);
      expect(board).toBeLessThan(-90);
      pieces.forEach((tilt) => expect(tilt + board).toBeCloseTo(0));
      await page.clock.runFor(500);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    }
  });
});

test("face to face, the far player's pieces, panel and messages face them", async ({ app }) => {
  await app.open();
  await app.settings("Face to face");
  await app.play("e2e4");
  await expect(app.board).toHaveAttribute("data-bottom", "white");
  await expectFacing(piece(app, "e7"), "far");
  await expectFacing(piece(app, "e4"), "near");
  for (const name of ["Take back", "Offer draw", "Resign"]) {
    await expectFacing(app.control(name, app.seat("black")), "far");
    await expectFacing(app.control(name, app.seat("white")), "near");
  }
  await app.tap("g8", "g6");
  await app.expectNotice("wrong-shape");
  await expectFacing(app.page.locator('[data-bar][data-notice="wrong-shape"]'), "far");
});

test("face to face, the promotion picker faces the far player", async ({ app }) => {
  await app.open();
  await app.settings("Face to face");
  await app.open({ fen: "7k/7p/8/8/8/8/1p6/6K1 w - - 0 1" });
  await app.play("g1g2");
  await app.tap("b2", "b1");
  await expectFacing(app.control("Queen").locator(".piece"), "far");
  await app.press("Rook");
  await app.expectFen(/\/1r6 w/);
});

test("face to face, both read the result, and a rematch swaps colours but not seats", async ({ app }) => {
  await app.open();
  await app.settings("Face to face");
  await app.play("f2f3 e7e5 g2g4 d8h4");
  await app.expectResult("0-1", "checkmate");
  await expectFacing(app.seat("white").getByRole("group", { name: "Result" }), "near");
  await expectFacing(app.seat("black").getByRole("group", { name: "Result" }), "far");

  await app.press("Play again");
  await app.expectFen(START);
  await expect(app.board).toHaveAttribute("data-bottom", "black");
  await expect(app.seat("black")).toContainText("Player 1");
});

test("side by side, the board stays put and upright until it is flipped", async ({ app }) => {
  await app.open();
  await app.settings("Side by side");
  await app.play("e2e4");
  await app.ready();
  await expect(app.board).toHaveAttribute("data-bottom", "white");
  await expectFacing(piece(app, "e7"), "near");
  await expectFacing(app.seat("black"), "near");
  await app.choose("Flip board");
  await expect(app.board).toHaveAttribute("data-bottom", "black");
  await app.play("e7e5");
});

test("face to face, the rule faces whoever asked for it", async ({ app, page }) => {
  await app.open();
  await app.settings("Face to face");
  await app.play("e2e4");
  await app.tap("g8", "g6");
  await app.press("Read the rule", app.seat("black"));
  await expectFacing(page.locator(".sought"), "far");
  const cell = page.locator('[data-cell]:has(.piece.white)').first();
  await cell.tap();
  await expect(cell).toHaveAttribute("data-marks", /selected/);
});
