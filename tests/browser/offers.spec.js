import { expect, test } from "./support.js";

const AFTER_E4 = /^rnbqkbnr\/pppppppp\/8\/8\/4P3.* b /;

for (const seating of ["Pass the phone", "Face to face", "Side by side"]) {
  test.describe(seating, () => {
    // Only face to face has buttons in each seat.
    const seat = (app, color) => (seating === "Face to face" ? app.seat(color) : app.page);

    test.beforeEach(async ({ app }) => {
      await app.open({ moves: "e2e4 e7e5" });
      await app.settings(seating);
    });

    test("a take-back names its move, and is declined and then allowed", async ({ app }) => {
      const before = await app.fen();
      await app.press("Take back", seat(app, "black"));
      await expect(app.page.getByText(/take back.*e5/i).first()).toBeVisible();
      await app.press("Decline", seat(app, "white"));
      await app.expectFen(before);
      await expect(app.control("Take back", seat(app, "black"))).toBeDisabled();

      await app.play("g1f3");
      await app.press("Take back", seat(app, "white"));
      await app.press("Allow", seat(app, "black"));
      await app.expectFen(before);
    });

    test("a draw is declined, waits for a move, and is then accepted", async ({ app }) => {
      await app.press("Offer draw", seat(app, "white"));
      await app.press("Decline", seat(app, "black"));
      await expect(app.control("Offer draw", seat(app, "white"))).toBeDisabled();
      await app.play("g1f3");
      await app.press("Offer draw", seat(app, "black"));
      await app.press("Accept", seat(app, "white"));
      await app.expectResult("1/2-1/2", "agreement");
    });

    test("resigning asks first", async ({ app }) => {
      await app.press("Resign", seat(app, "white"));
      await app.press("Keep playing", seat(app, "white"));
      await expect(app.result).toBeHidden();
      await app.press("Resign", seat(app, "white"));
      await app.press("Resign", seat(app, "white"));
      await app.expectResult("0-1", "resignation");
    });
  });
}

test("a take-back after the reply undoes both half-moves", async ({ app }) => {
  await app.open({ moves: "e2e4 e7e5 g1f3" });
  await app.settings("Face to face");
  await app.press("Take back", app.seat("black"));
  await app.press("Allow", app.seat("white"));
  await app.expectFen(AFTER_E4);
});

test("a take-back reopens a game that has just ended on the board", async ({ app }) => {
  await app.open({ moves: "f2f3 e7e5 g2g4" });
  await app.play("d8h4");
  await app.expectResult("0-1", "checkmate");
  await app.press("Take back");
  await app.press("Allow");
  await expect(app.result).toBeHidden();
});

test("looking back changes nothing, and one tap returns", async ({ app, page }) => {
  await app.open({ moves: "e2e4 e7e5" });
  const now = await app.fen();
  await page.keyboard.press("ArrowLeft");
  await app.expectFen(AFTER_E4);
  await app.tap("d7");
  await app.expectFen(now);
  await app.play("g1f3");
});

test("declining a draw leaves the warning that the next move could repeat", async ({ app }) => {
  await app.open({ moves: "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1" });
  await app.press("Offer draw");
  await app.press("Decline");
  await app.expectNotice("repetition-warning");
  await expect(app.bar).toContainText(/Draw declined.*third time/);
});

test("passing the phone, a draw offered after your own move is in your name", async ({ app }) => {
  await app.open();
  await app.play("e2e4");
  await app.ready();
  await app.press("Offer draw");
  await expect(app.bar).toContainText("Player 1 (White) offers a draw");
  await app.press("I’m Black");
  await expect(app.bar).toContainText("Player 2 (Black) offers a draw");
});

test("a castling that is refused by tapping the rook says that the rook is in hand", async ({ app }) => {
  await app.open({ fen: "4k3/8/8/8/8/8/8/4K2R w K - 0 1", moves: "e1f1 e8e7" });
  await app.tap("f1", "h1");
  await app.expectNotice("castle-king-moved");
  await expect(app.bar).toContainText("Your rook is now in hand.");
});

test("a careful player is asked before promoting into a draw", async ({ app, page }) => {
  await app.open({ fen: "8/P7/8/8/8/8/k7/4K3 w - - 0 301" });
  await app.choose("Settings");
  await page.locator("summary", { hasText: "Help for Player 1" }).click();
  await page.getByRole("checkbox", { name: /are you sure/ }).check();
  await app.press("Close");
  await app.play("a7a8n");
  await expect(app.bar).toContainText("Are you sure? Too few pieces");
  await expect(app.control("Think again")).toBeFocused();
});

test("face to face, a waiting player who taps Resign does not stop the other from moving", async ({ app }) => {
  await app.open();
  await app.settings("Face to face");
  await app.startTimedGame();
  await app.play("e2e4 e7e5");
  await app.press("Resign", app.seat("black"));
  await app.play("g1f3");
  await expect(app.control("Keep playing")).toHaveCount(0);
});
